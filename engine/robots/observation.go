package robots

import (
	"slices"

	"quadrille/engine"
)

// Observation returns the obs of a Python bot, which docs/obs.md describes.
// It counts as the protocol does: robots from 1, and cells from (1,1) in the
// south-west.
func (v *View) Observation() any {
	robots := make([]any, len(v.Robots))
	for seat, r := range v.Robots {
		robots[seat] = map[string]any{"id": seat + 1, "at": v.pair(r.At), "alive": r.Alive, "score": r.Score}
	}
	packages := make([]any, len(v.Parcels))
	for i, p := range v.Parcels {
		entry := map[string]any{"id": p.ID, "at": v.pair(p.At), "carrier": nil, "weight": nil, "dest": nil}
		if p.Carrier != Nobody {
			entry["carrier"] = p.Carrier + 1
		}
		if p.Known {
			entry["weight"], entry["dest"] = p.Weight, v.pair(p.Dest)
		}
		packages[i] = entry
	}
	rows, unexplored := make([]string, v.Cells.H), []any{}
	row := make([]byte, v.Cells.W)
	for p, cell := range v.Cells.All() {
		if row[p.X] = cell.Symbol(); p.X == len(row)-1 {
			rows[len(rows)-1-p.Y] = string(row)
		}
		if cell == Base && !v.Open && !slices.Contains(v.Explored, p) {
			unexplored = append(unexplored, v.pair(p))
		}
	}
	return map[string]any{
		"game":       ID,
		"turn":       v.Turn,
		"max_turns":  v.TurnCap,
		"width":      v.Cells.W,
		"height":     v.Cells.H,
		"rows":       rows,
		"you":        v.Seat + 1,
		"at":         v.pair(v.At()),
		"money":      v.Money,
		"capacity":   v.Capacity,
		"robots":     robots,
		"packages":   packages,
		"unexplored": unexplored,
	}
}

func (v *View) pair(p engine.Point) [2]int {
	x, y := ToContest(p, v.Cells.H)
	return [2]int{x, y}
}
