package scene

import (
	"quadrille/engine"
	"quadrille/engine/robots"
)

// A Watch follows where robots pick and drop, which is all that closed manifests
// show of their errands. Like [Patience], it starts afresh after an undo or a
// reload.
type Watch struct {
	Stops [engine.MaxSeats]engine.Point // by seat: where its load last changed
	Taken map[engine.Point]int          // by cell: the packages picked, less those dropped

	turn  int
	loads [engine.MaxSeats]int
}

// See records a view. Seeing it again changes nothing.
func (w *Watch) See(v *robots.View) {
	if w.Taken == nil || v.Turn < w.turn || v.Turn > w.turn+1 {
		*w = Watch{Taken: map[engine.Point]int{}}
	}
	var loads [engine.MaxSeats]int
	for _, p := range v.Parcels {
		if p.Carrier != robots.Nobody {
			loads[p.Carrier]++
		}
	}
	for seat, r := range v.Robots {
		if gain := loads[seat] - w.loads[seat]; gain != 0 {
			w.Stops[seat] = r.At
			w.Taken[r.At] += gain
		}
	}
	w.turn, w.loads = v.Turn, loads
}
