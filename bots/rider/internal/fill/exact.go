package fill

import (
	"quadrille/bots/rider/internal/bitboard"
	"quadrille/engine"
)

// tryAll tries every way to continue the draft through free that might beat the
// plan, and adopts those that do. It reports whether the budget sufficed.
func (p *Planner) tryAll(free *bitboard.Set) bool {
	head := p.draft[len(p.draft)-1]
	switch free.Exits(head) {
	case 0:
		if len(p.draft) > len(p.plan) {
			p.adopt(p.draft)
		}
		return true
	case 1: // there is no choice to weigh
	default:
		if !p.meter.Spend(1) {
			return false
		}
		if len(p.draft)+p.chambers.Limit(free, head) <= len(p.plan) {
			return true
		}
	}
	for _, d := range engine.Dirs() {
		next := head.Next(d)
		if !free.Has(next) {
			continue
		}
		free.Remove(next)
		p.draft = append(p.draft, next)
		finished := p.tryAll(free)
		p.draft = p.draft[:len(p.draft)-1]
		free.Add(next)
		if !finished {
			return false
		}
	}
	return true
}
