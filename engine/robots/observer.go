package robots

import (
	"cmp"
	"slices"

	"quadrille/engine"
)

// An Observer builds a seat's [View] from what the contest's protocol tells a
// client. The client first calls Place for each robot. Then, every turn, it
// calls See with the line of packages, takes the View, and passes the reply
// to Step, Pick, Drop and Place in the order given, and finally to EndTurn.
//
// The view equals that of the server's [State], with two exceptions. The
// protocol does not tell the turn cap. And a rival that dies on dry land seems
// alive until the first reply that leaves it out.
//
// Seats are the client's own numbering of the robots from 0, and may exceed
// [engine.MaxSeats]. Every seat but Place's must have been placed.
type Observer struct{ view View }

// NewObserver returns the observer for a seat.
func NewObserver(cells engine.Grid[Cell], seat, capacity, money int) *Observer {
	return &Observer{View{
		Cells:    cells,
		Seat:     seat,
		TurnCap:  MaxAmount,
		Capacity: capacity,
		Funds:    money,
		Money:    money,
		Robots:   make([]Sighting, seat+1),
	}}
}

// Place puts a robot on a cell, and adds it if it is new. One that is put
// anywhere but on floor is dead.
func (o *Observer) Place(seat int, at engine.Point) {
	v := &o.view
	for len(v.Robots) <= seat {
		v.Robots = append(v.Robots, Sighting{})
	}
	v.Robots[seat].At, v.Robots[seat].Alive = at, v.Cells.At(at).Floor()
}

// Step moves a robot by one cell.
func (o *Observer) Step(seat int, d engine.Dir) {
	o.Place(seat, o.view.Robots[seat].At.Add(d.Step()))
	o.view.Robots[seat].Step = d.Step()
}

// See records all the packages on the robot's own cell. Their At is ignored.
func (o *Observer) See(here []Package) {
	v := &o.view
	v.Explored = explore(v.Explored, v.Cells, v.At())
	v.Parcels = slices.DeleteFunc(v.Parcels, func(p Parcel) bool { return p.Carrier == Nobody && p.At == v.At() })
	for _, p := range here {
		p.At = v.At()
		v.Parcels[o.track(p.ID)] = Parcel{Package: p, Carrier: Nobody, Known: true}
	}
}

// Pick records that a robot took a package.
func (o *Observer) Pick(seat, id int) {
	i := o.track(id)
	o.view.Parcels[i].Carrier = seat
}

// Drop records that a robot let go of a package.
func (o *Observer) Drop(seat, id int) {
	v, i := &o.view, o.track(id)
	p, r := &v.Parcels[i], &v.Robots[seat]
	p.Carrier, p.At = Nobody, r.At
	if p.Known && p.Dest == r.At {
		r.Score += int64(p.Weight)
		v.Parcels = slices.Delete(v.Parcels, i, i+1)
	}
}

// track returns the index of a package, which it adds if it is new.
func (o *Observer) track(id int) int {
	v := &o.view
	i, ok := slices.BinarySearchFunc(v.Parcels, id, func(p Parcel, id int) int { return cmp.Compare(p.ID, id) })
	if !ok {
		v.Parcels = slices.Insert(v.Parcels, i, Parcel{Package: Package{ID: id}})
	}
	return i
}

// EndTurn closes a turn in which the seat sent a move, and the reply listed
// some seats. All other robots are dead.
func (o *Observer) EndTurn(sent engine.Move, listed []int) {
	v := &o.view
	v.Turn++
	if c, err := ParseCommand(string(sent)); err == nil && c.affords(v.Money) {
		v.Money -= c.price()
	}
	for seat := range v.Robots {
		v.Robots[seat].Alive = v.Robots[seat].Alive && slices.Contains(listed, seat)
	}
	v.Parcels = slices.DeleteFunc(v.Parcels, func(p Parcel) bool {
		return p.Carrier != Nobody && !v.Robots[p.Carrier].Alive
	})
}

// View returns what the seat knows now. Later calls do not change it.
func (o *Observer) View() *View {
	v := o.view
	v.Robots, v.Parcels, v.Explored = slices.Clone(v.Robots), slices.Clone(v.Parcels), slices.Clip(v.Explored)
	for i, p := range v.Parcels {
		if p.Carrier != Nobody {
			v.Parcels[i].At = v.Robots[p.Carrier].At
		}
	}
	return &v
}
