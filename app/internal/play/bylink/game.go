// Package bylink is what one device knows of a game that friends play by link,
// and all that it decides: what an incoming link changes, what its player is to
// do now, and whom the next link is for. docs/protocols.md explains how.
//
// A version is the game as one link tells it. A device has a current version,
// a public one without what it has not sent, and branches that contradict them.
//
// Where all seats move at once, the game goes in stretches of several turns. A
// plan is one seat's moves for a stretch. It is a draft while its player draws
// it, and an order once it is in the link, first sealed and then opened.
//
// A queue is a seat's moves given in advance, unsealed: a line that was driven
// ahead, the next few ticks of a game in real time, or a bot's next move.
package bylink

import (
	"slices"

	"quadrille/engine"
	"quadrille/engine/link"
	"quadrille/tracks/catalog"
)

// Nobody stands where a seat's number would, if no seat is meant.
const Nobody = -1

// DefaultPlan is the usual number of turns that a plan covers.
const DefaultPlan = 10

// A Game is one device's knowledge of a game by link. A method that fails
// leaves it as it was.
type Game struct {
	games   catalog.Catalog
	saved   saved
	current *version // saved.Link, replayed
	draft   *Draft   // saved.Draft, replayed when it is first asked for

	ahead   *engine.Match // see [Game.Ahead]
	aheadOf position
	broken  *engine.Match // saved.Broken, replayed when it is first asked for
}

// Create starts a game with this device's player in the seat host. A person's
// seat without a name is open to anyone. plan is the least number of turns that
// a plan covers, if the game is simultaneous.
func Create(games catalog.Catalog, id link.ID, setup engine.Setup, host, plan int) (*Game, error) {
	v, err := firstVersion(games, id, setup, plan, link.Room{})
	if err != nil {
		return nil, err
	}
	g := &Game{games: games, current: v, saved: saved{Format: format, player: player{Seat: Nobody, Host: true, Owed: true}}}
	return g, g.Claim(host, "")
}

// Join starts to follow a game that this device has not seen before, from one
// or more of its Friends or Seat links.
func Join(games catalog.Catalog, records ...link.Record) (*Game, error) {
	v, err := openVersion(games, records[0])
	if err != nil {
		return nil, err
	}
	payload, err := v.payload()
	g := &Game{games: games, current: v, saved: saved{Format: format, Link: payload, Public: payload, player: player{Seat: Nobody}}}
	if err == nil && (records[0].Kind == link.Seat || len(records) > 1) {
		_, err = g.Receive(records...)
	}
	return g, err
}

// rematchSeeds keeps the seed of a rematch short in its links.
const rematchSeeds = 1 << 24

// Rematch starts the next game between the same names. The people move up a
// seat, so that someone else goes first. Its id and seed follow from this
// game's, so all who ask for a rematch get the same one, in any release.
func (g *Game) Rematch() (*Game, error) {
	setup, people, host := g.Match().Setup().Clone(), g.current.people(), Nobody
	rand := engine.NewRand(setup.Seed<<link.IDBits ^ uint64(g.ID()))
	id := link.ID(rand.Uint64() % (1 << link.IDBits))
	setup.Seed = rand.Uint64() % rematchSeeds
	for i, seat := range people {
		from := people[(i+1)%len(people)]
		if setup.Seats[seat] = g.current.seats()[from]; from == g.Seat() {
			host = seat
		}
	}
	return Create(g.games, id, setup, host, g.current.post.Plan)
}

// ID names the game.
func (g *Game) ID() link.ID { return g.current.id }

// Match is the game so far, unsent moves included. It is for reading only, and
// any change to the Game may replace it.
func (g *Game) Match() *engine.Match { return g.current.match }

// Link is the payload to send. It is safe for anyone to see.
func (g *Game) Link() string { return g.saved.Link }

// Seen is the length of the log that the player has been shown.
func (g *Game) Seen() int { return min(max(g.saved.Seen, 0), g.Match().Len()) }

// CatchUp notes that the player has been shown the whole log.
func (g *Game) CatchUp() { g.saved.Seen = g.Match().Len() }

// A Step is the one thing that a device's player is to do now.
type Step string

// The steps.
const (
	Choose   Step = "choose" // between this version and the last of [Game.Branches]
	Pick     Step = "pick"   // one of [Game.FreeSeats], or only to watch
	Watch    Step = "watch"  // the device has no seat
	BotMoves Step = "bots"   // the device makes a bot's move
	Move     Step = "move"   // in a turn-based game
	Plan     Step = "plan"   // draw [Game.Draft] and seal it
	Send     Step = "send"   // [Game.Link]
	Wait     Step = "wait"   // for a link
	Over     Step = "over"   // the game has ended, and nobody is owed a link
)

// A Next says what is to happen now.
type Next struct {
	Step       Step
	Seat       int   // the seat that the game waits for, or Nobody once it is over
	Opens      bool  // that seat's order is sealed, and has only to be opened
	To         []int // who needs the link: that seat, or else all other people
	Invitation bool  // the game was created here, and no link has left yet
}

// Next says what the player is to do now, and whom the link is for.
func (g *Game) Next() Next {
	v, s := g.current, &g.saved
	due := v.waitsFor()
	n := Next{Step: g.step(due), Seat: due, To: []int{due}, Invitation: s.Host && !s.Invited}
	n.Opens = due != Nobody && v.progress(due) == sealed
	if due == Nobody || due == s.Seat || n.Invitation {
		n.To = slices.DeleteFunc(v.people(), func(seat int) bool { return seat == s.Seat })
	}
	return n
}

func (g *Game) step(due int) Step {
	switch s, seated := &g.saved, g.Seat() != Nobody; {
	case s.Asking:
		return Choose
	case !seated && !s.Watching && len(g.FreeSeats()) > 0:
		return Pick
	case !seated && due != Nobody:
		return Watch
	case !seated:
		return Over
	case g.Simultaneous() && (due == s.Seat || g.mayOrderEarly()):
		return Plan
	case due == s.Seat:
		return Move
	case due != Nobody && g.current.isBot(due):
		return BotMoves
	case g.Unsent():
		return Send
	case due != Nobody:
		return Wait
	}
	return Over
}
