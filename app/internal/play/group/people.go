package group

import (
	"cmp"
	"slices"

	"quadrille/app/internal/platform/store"
	"quadrille/app/internal/play/bylink"

	"quadrille/engine"
	"quadrille/engine/link"
)

// A Ruling is the organiser's word on a person. The latest stands.
type Ruling struct {
	Time    int64  `json:"time"` // in Unix milliseconds
	Name    string `json:"name,omitempty"`
	Removed bool   `json:"removed,omitempty"`
}

// adopt takes in rulings, and reports whether any was new.
func (g *Group) adopt(rulings map[link.ID]Ruling) (changed bool) {
	for id, r := range rulings {
		if r.Time > g.known.Rulings[id].Time && engine.CheckName(r.Name) == nil {
			if g.known.Rulings == nil {
				g.known.Rulings = map[link.ID]Ruling{}
			}
			g.known.Rulings[id], changed = r, true
		}
	}
	return changed
}

func (g *Group) rule(id link.ID, r Ruling) {
	r.Time = max(g.groups.Clock.Now().UnixMilli(), g.known.Rulings[id].Time+1)
	g.adopt(map[link.ID]Ruling{id: r})
	g.save()
}

// Rename gives a person another name in the table.
func (g *Group) Rename(id link.ID, name string) error {
	if err := checkName(name); err != nil {
		return err
	}
	g.rule(id, Ruling{Name: name, Removed: g.known.Rulings[id].Removed})
	return nil
}

// SetRemoved takes a person out of the table, whatever else they send, or puts them back.
func (g *Group) SetRemoved(id link.ID, removed bool) {
	g.rule(id, Ruling{Name: g.known.Rulings[id].Name, Removed: removed})
}

// Name is what the table calls a person.
func (g *Group) Name(p Person) string { return cmp.Or(g.known.Rulings[p.ID].Name, p.Name) }

// Listed reports whether a person has not been removed.
func (g *Group) Listed(id link.ID) bool { return !g.known.Rulings[id].Removed }

// everyone lists those who have an entry, in the order in which they came.
func (g *Group) everyone() (people []Person) {
	seen := map[link.ID]bool{}
	for _, e := range g.known.Entries {
		if !seen[e.Who.ID] {
			seen[e.Who.ID], people = true, append(people, Person{e.Who.ID, g.Name(e.Who)})
		}
	}
	return people
}

func (g *Group) people() []Person {
	return slices.DeleteFunc(g.everyone(), func(p Person) bool { return !g.Listed(p.ID) })
}

// Removed lists those who were taken out of the table.
func (g *Group) Removed() []Person {
	return slices.DeleteFunc(g.everyone(), func(p Person) bool { return g.Listed(p.ID) })
}

// checkName is [engine.CheckName] for a person, who must have one.
func checkName(name string) error {
	if name == "" {
		return bylink.ErrNoName
	}
	return engine.CheckName(name)
}

// Me returns whoever plays at this device, if anyone has joined here.
func (g *Group) Me() (Person, bool) {
	if len(g.known.Own) == 0 {
		return Person{}, false
	}
	return g.known.Own[len(g.known.Own)-1], true
}

// Own reports whether a person has played at this device.
func (g *Group) Own(id link.ID) bool {
	return slices.ContainsFunc(g.known.Own, func(p Person) bool { return p.ID == id })
}

// Join hands the device to a person. One who has had it before is known by their name.
func (g *Group) Join(name string) error {
	if err := checkName(name); err != nil {
		return err
	}
	p, own := Person{g.groups.Store.Create(store.Group).ID(), name}, g.known.Own
	if i := slices.IndexFunc(own, func(p Person) bool { return p.Name == name }); i >= 0 {
		p = own[i]
		own = slices.Delete(own, i, i+1)
	}
	g.known.Own = append(own, p)
	g.save()
	return nil
}
