// Package friends is the screen of a game that people play on several devices, and
// the lobby of a room. Package bylink decides what is to happen, and package room
// carries links; this one stores the game, shows it and words it.
package friends

import (
	"errors"
	"maps"
	"slices"

	"quadrille/app/internal/games"
	"quadrille/app/internal/games/frame"
	"quadrille/app/internal/platform/store"
	"quadrille/app/internal/play/bylink"
	"quadrille/app/internal/play/room"
	"quadrille/app/internal/play/source"
	"quadrille/app/internal/screens"
	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/messages"
	"quadrille/engine"
	"quadrille/engine/link"
)

// Needs is what the screen uses.
type Needs struct {
	frame.Needs
	Store *store.Store
	Kits  games.List
	Bots  source.Source // must move alike on every device
	Rooms *room.Rooms

	// SetUp returns the form that chooses a room's board and options.
	SetUp func(kit *games.Kit, now engine.Setup, choose func(engine.Setup)) screens.Screen
}

// Create starts a game, in which the person at this device has the seat host.
func Create(n Needs, setup engine.Setup, host, plan int) {
	n.launch(bylink.Create(n.Kits.Catalog(), n.Store.Create(store.Game).ID(), setup, host, plan))
}

// launch goes to a new game.
func (n Needs) launch(g *bylink.Game, err error) {
	if !ui.Report(n.Window, err) {
		n.Window.Go(n.keep(g))
	}
}

func (n Needs) load(item store.Item) (*bylink.Game, error) {
	return bylink.Load(n.Kits.Catalog(), item.Private)
}

// put stores a game in its item, if it has changed.
func (n Needs) put(item *store.Item, g *bylink.Game) store.News {
	if g.Text() == item.Private {
		return store.News{}
	}
	g.Put(item)
	return n.Store.Save(item)
}

// keep stores a game, unless it is here already, as a rematch can be. It returns
// the game's address.
func (n Needs) keep(g *bylink.Game) string {
	item, known := n.Store.Load(store.Game, g.ID().String())
	if !known {
		n.put(&item, g)
	}
	return screens.GameAddress(item.Key)
}

// Resume returns the screen of a stored game.
func Resume(n Needs, item store.Item) screens.Screen {
	g, err := n.load(item)
	if err != nil {
		return screens.Problem(messages.Say("friends.unreadable"), messages.Sentences(messages.Explain(err), messages.Say("friends.unreadable.advice")))
	}
	s := newScreen(n, item, g)
	s.save()
	return s
}

// Open merges Friends and Seat links into what this device knows, and returns
// the screen of the last one's game.
func Open(n Needs, records []link.Record) screens.Screen {
	id, byGame := records[len(records)-1].ID, map[link.ID][]link.Record{}
	for _, r := range records {
		byGame[r.ID] = append(byGame[r.ID], r)
	}
	for _, other := range slices.Sorted(maps.Keys(byGame)) {
		if other != id {
			n.follow(byGame[other])
		}
	}
	return n.open(byGame[id])
}

// follow merges the links of one game out of sight, if this device has that game.
func (n Needs) follow(records []link.Record) {
	item, _ := n.Store.Load(store.Game, records[0].ID.String())
	if g, err := n.load(item); err == nil {
		if _, err := g.Receive(records...); !ui.Report(n.Window, err) {
			n.put(&item, g)
		}
	}
}

// open merges the links of one game, and returns its screen.
func (n Needs) open(records []link.Record) screens.Screen {
	item, stored := n.Store.Load(store.Game, records[0].ID.String())
	g, err := n.load(item)
	if err != nil {
		return n.join(item, stored, records)
	}
	seat := g.Seat()
	news, err := g.Receive(records...)
	switch {
	case errors.Is(err, bylink.ErrOtherSeat):
		address := screens.GameAddress(item.Key)
		n.Window.Readdress(address)
		return screens.Problem(messages.Say("friends.otherSeat"), messages.Say("friends.otherSeat.advice"),
			ui.Primary(messages.Say("friends.otherSeat.go"), func() { n.Window.Swap(address) }))
	case err != nil:
		return screens.LinkProblem(err)
	}
	return n.arrive(item, g, news, seat)
}

// join is open for a game that this device lacks. taken says that its item holds something else.
func (n Needs) join(item store.Item, taken bool, records []link.Record) screens.Screen {
	g, err := bylink.Join(n.Kits.Catalog(), records...)
	switch {
	case err != nil:
		return screens.LinkProblem(err)
	case taken:
		replace := ui.Primary(messages.Say("friends.inTheWay.replace"), func() {
			n.Store.Delete(store.Game, item.Key)
			n.Window.Swap(n.Host.Fragment())
		})
		return screens.Problem(messages.Say("friends.inTheWay"), messages.Say("friends.inTheWay.advice"), replace.Test("replace"))
	}
	return n.arrive(item, g, bylink.News{Age: bylink.Newer}, bylink.Nobody)
}

// arrive returns the screen of a game that a link has brought news of. seat is the one
// that the device had before.
func (n Needs) arrive(item store.Item, g *bylink.Game, news bylink.News, seat int) screens.Screen {
	s := newScreen(n, item, g)
	if s.notice = s.tell(news, seat); s.room != nil && news.Age == bylink.Newer {
		s.room.ByHand = true
	}
	n.Window.Readdress(screens.GameAddress(item.Key))
	s.save()
	return s
}
