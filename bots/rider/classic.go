package rider

import (
	"quadrille/bots"
	"quadrille/bots/rider/internal/bitboard"
	"quadrille/engine"
	"quadrille/engine/cycles"
)

// classic takes the move that leaves it the most room, and goes straight on
// ties. It keeps off a cell that a rival may enter too, unless that would put
// it behind the rival on room.
type classic struct{}

func (classic) Move(view engine.View, _ bots.Budget) engine.Move {
	s := sceneOf(view)
	best, bestRoom := s.heading, 0
	safest, safestRoom := s.heading, 0
	rivalRoom := 0
	rooms := s.rooms(s.head)
	for _, d := range s.moves {
		contested := false
		for _, rival := range s.rivals {
			if to := s.head.Next(d); rival.Next(rival.Toward(to)) == to {
				r := s.rooms(rival)
				contested, rivalRoom = true, max(rivalRoom, r[0], r[1], r[2], r[3])
			}
		}
		if rooms[d] > bestRoom {
			best, bestRoom = d, rooms[d]
		}
		if rooms[d] > safestRoom && !contested {
			safest, safestRoom = d, rooms[d]
		}
	}
	if safestRoom < rivalRoom {
		return cycles.Move(best)
	}
	return cycles.Move(safest)
}

// rooms counts, by direction, the free cells that a step from head leads to.
func (s *scene) rooms(head bitboard.Cell) (rooms [4]int) {
	var region bitboard.Set
	for d := range engine.Dir(4) {
		if to := head.Next(d); s.free.Has(to) {
			if !region.Has(to) {
				region = s.free.Region(to)
			}
			rooms[d] = region.Len()
		}
	}
	return rooms
}
