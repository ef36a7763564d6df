package classic

import (
	"cmp"
	"slices"

	"quadrille/bots/courier/internal/scene"
	"quadrille/engine"
	"quadrille/engine/robots"
)

// After carefulPicks packages the rest of a load is taken in the order reached,
// since weighing a huge pile anew for each would take too long.
const carefulPicks = 32

// worthTaking reports whether a package fits and might be delivered in time.
func (e *errands) worthTaking(v *robots.View, p robots.Package, room int) bool {
	const pickAndDrop = 2
	return p.Weight > 0 && p.Weight <= room && e.land.At(p.Dest) &&
		v.At().Steps(p.At)+p.At.Steps(p.Dest)+pickAndDrop <= scene.TurnsLeft(v)
}

// chooseLoad takes, again and again, the package with the most weight for the
// distance from its destination to a place where the robot goes anyway.
func (e *errands) chooseLoad(v *robots.View, room, enough int) (ids []int) {
	type candidate struct {
		robots.Package
		detour int
	}
	var pile []candidate
	for _, p := range v.Here() {
		pile = append(pile, candidate{p, p.At.Steps(p.Dest)})
	}
	goesTo := func(stop engine.Point) {
		for i := range pile {
			pile[i].detour = min(pile[i].detour, stop.Steps(pile[i].Dest))
		}
	}
	rank := func() {
		slices.SortFunc(pile, func(a, b candidate) int {
			return cmp.Or(cmp.Compare(b.Weight*(a.detour+1), a.Weight*(b.detour+1)), cmp.Compare(a.ID, b.ID))
		})
	}
	for _, p := range v.Load() {
		goesTo(p.Dest)
	}
	for rank(); len(pile) > 0 && (room == v.Capacity || v.Capacity-room < enough); {
		p := pile[0].Package
		if pile = pile[1:]; !e.worthTaking(v, p, room) {
			continue
		}
		if ids, room = append(ids, p.ID), room-p.Weight; len(ids) < carefulPicks {
			goesTo(p.Dest)
			rank()
		}
	}
	slices.Sort(ids) // they all fit, and a link packs this order best
	return ids
}
