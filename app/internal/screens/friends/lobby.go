package friends

import (
	"reflect"
	"slices"

	"quadrille/app/internal/play/saved"

	"quadrille/app/internal/games"
	"quadrille/app/internal/platform/store"
	"quadrille/app/internal/play/bylink"
	"quadrille/app/internal/play/room"
	"quadrille/app/internal/screens"
	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/messages"
	"quadrille/app/internal/ui/share"
	"quadrille/engine"
	"quadrille/engine/link"
	"quadrille/tracks/catalog"
)

// usualSpeed is the index of a kit's ticks that a room begins with.
const usualSpeed = 1

// OpenRoom makes a room for a game, and goes to its lobby.
func OpenRoom(n Needs, kit *games.Kit) {
	r, leave := n.Rooms.Enter(n.Rooms.New(), "")
	defer leave()
	if !ui.Report(n.Window, r.SetPlan(n.suggest(kit, nil), usualSpeed)) {
		n.Window.Go(invitation(kit, r))
	}
}

// suggest returns what a room is first offered of a game.
func (n Needs) suggest(kit *games.Kit, seats []engine.Seat) engine.Setup {
	setup := kit.SuggestForAll()
	setup.Seed, setup.Seats = games.NewSeed(n.Host), seats
	return setup
}

// invitation is the payload that leads to a room. It is also its lobby's address.
func invitation(kit *games.Kit, r *room.Room) string {
	payload, _ := link.Encode(link.NewInvitation(kit.Info(), r.Address)) // the address came from a link, or was checked
	return payload
}

func (n Needs) offerRoom(kit *games.Kit, r *room.Room) *share.Offer {
	return &share.Offer{Window: n.Window, Exchange: n.Host, Payload: invitation(kit, r), Message: messages.Say("friends.chat.live", "game", kit.Title())}
}

// seating returns a setup with as many of a room as its board takes, their claims,
// and a match to show. That has two seats even while there are too few people.
func seating(r *room.Room, kit *games.Kit, plan engine.Setup) (setup engine.Setup, claims []link.Claim, m *engine.Match, err error) {
	for most := mostSeats(kit); m == nil && most >= 2; most-- {
		setup, claims = r.Seating(plan, most)
		shown := setup
		shown.Seats = append(slices.Clone(setup.Seats), make([]engine.Seat, max(2-len(setup.Seats), 0))...)
		m, err = catalog.Catalog{kit.Entry}.Start(shown)
	}
	return setup, claims, m, err
}

func mostSeats(kit *games.Kit) int {
	if kit.Simultaneous() {
		return min(kit.Info().MaxSeats, link.MaxSealedSeats)
	}
	return kit.Info().MaxSeats
}

// start puts a game on a room's table, on the seed that the lobby showed or else a new one.
func (n Needs) start(r *room.Room, kit *games.Kit, plan engine.Setup) error {
	if _, chosen := r.Plan(); !chosen {
		plan.Seed = games.NewSeed(n.Host)
	}
	setup, claims, _, err := seating(r, kit, plan)
	if err != nil {
		return err
	}
	return r.Start(n.Kits.Catalog(), n.Store.Create(store.Game).ID(), setup, claims)
}

// A lobby is the screen of a room between games.
type lobby struct {
	Needs
	room  *room.Room
	leave func()
	kit   *games.Kit
	offer *share.Offer
	form  screens.NameForm

	choosing bool           // the leader has asked for the form
	setUp    screens.Screen // in place of the lobby, once the plan is known
	people   int            // who want a seat, at the last update

	plan   engine.Setup
	seated engine.Setup // the plan with those who would play it now
	claims []link.Claim
	match  *engine.Match // of that; nil until the plan is known
}

// Lobby returns the screen that an invitation leads to, or with choosing the form
// in which its leader changes the board.
func Lobby(n Needs, invited link.Record, choosing bool) screens.Screen {
	l := &lobby{Needs: n, choosing: choosing, kit: n.Kits.Find(invited.Setup.Game)}
	if l.kit == nil {
		return screens.LinkProblem(link.ErrNewer)
	}
	l.room, l.leave = n.Rooms.Enter(invited.Post.Room, "")
	l.form.Name = l.room.Me().Name
	return l
}

// Update implements [screens.Updater].
func (l *lobby) Update() {
	r := l.room
	if g := l.begun(); g != nil {
		l.Window.Swap(l.keep(g))
		return
	}
	if l.forgotten() && r.Leader().Me {
		l.choose(l.suggest(l.kit, nil))
	}
	plan, planned := r.Plan()
	if kit := l.Kits.Find(plan.Game); planned && kit != nil {
		l.seat(kit, plan)
	}
	if l.offer == nil || l.offer.Payload != invitation(l.kit, r) {
		l.offer = l.offerRoom(l.kit, r)
		l.offer.Coded = true
	}
	if l.choosing && l.setUp == nil && l.match != nil && r.Leader().Me {
		l.setUp = l.SetUp(l.kit, l.match.Setup(), l.chooseBoard)
	}
	if screen, ok := l.setUp.(screens.Updater); ok {
		screen.Update()
	}
}

// begun returns the game on the room's table, once a link to it has come.
func (l *lobby) begun() *bylink.Game {
	if records := l.room.Links(l.room.Playing()); records != nil {
		if g, err := bylink.Join(l.Kits.Catalog(), records[0]); err == nil {
			return g
		}
	}
	return nil
}

// forgotten reports whether nobody remembers what the room was opened for.
func (l *lobby) forgotten() bool {
	_, planned := l.room.Plan()
	return !planned && l.room.Playing() == "" && l.room.Status() == room.Online
}

// seat works out who would play a plan now.
func (l *lobby) seat(kit *games.Kit, plan engine.Setup) {
	wanting, _ := l.room.Seating(plan, room.MaxMembers)
	if reflect.DeepEqual(wanting, l.plan) {
		return
	}
	l.kit, l.plan = kit, wanting
	l.seated, l.claims, l.match, _ = seating(l.room, kit, plan)
	people := len(saved.People(l.seated.Seats))
	if people > max(l.people, 1) && l.room.Leader().Me {
		l.alert(messages.Say("friends.alert.joined"))
	}
	l.people = people
}

func (l *lobby) choose(plan engine.Setup) {
	speed := usualSpeed
	if l.plan.Game != "" {
		speed = l.room.Speed()
	}
	ui.Report(l.Window, l.room.SetPlan(plan, speed))
}

func (l *lobby) setBots(seats []engine.Seat) {
	plan := l.plan
	plan.Seats = seats
	l.choose(plan)
}

func (l *lobby) chooseBoard(setup engine.Setup) {
	setup.Seats = l.plan.Seats
	l.choose(setup)
	l.Window.Swap(l.offer.Payload)
}

func (l *lobby) begin() {
	if l.room.Playing() == "" {
		ui.Report(l.Window, l.start(l.room, l.kit, l.plan))
	}
}

// Close implements [screens.Closer].
func (l *lobby) Close() {
	if screen, ok := l.setUp.(screens.Closer); ok {
		screen.Close()
	}
	l.leave()
}
