package bylink

import (
	"fmt"
	"maps"
	"slices"

	"quadrille/engine"
	"quadrille/engine/link"
	"quadrille/tracks/catalog"
)

// A version is the game as one link tells it.
type version struct {
	id    link.ID
	post  link.Post
	match *engine.Match
	games catalog.Catalog
}

// firstVersion starts a game with every seat free, if it can be played by link.
// room is zero unless it is played live.
func firstVersion(games catalog.Catalog, id link.ID, setup engine.Setup, plan int, room link.Room) (*version, error) {
	entry, _ := games.Find(setup.Game) // Start reports an unknown game
	if game, ok := entry.Game.(engine.Discloser); ok {
		setup.Options = maps.Collect(maps.All(setup.Options)) // a copy, and never nil
		game.Disclose(setup.Options)
	}
	m, err := games.Start(setup)
	if err != nil {
		return nil, err
	}
	seats := len(setup.Seats)
	v := &version{games: games, id: id, match: m, post: link.Post{Room: room, Claims: make([]link.Claim, seats), Queues: make([][]engine.Move, seats)}}
	people := len(v.people())
	if _, ok := m.State().(engine.Planner); ok {
		if people < seats && !v.live() || seats > link.MaxSealedSeats {
			return nil, engine.Because("bylink.people", "", "most", link.MaxSealedSeats)
		}
		v.post.Plan, v.post.Orders, v.post.Keys = max(plan, 1), make([]link.Order, seats), make([]string, seats)
	}
	if people < 2 {
		return nil, engine.Because("bylink.alone", "")
	}
	return v, nil
}

// openVersion replays the record of a Friends or Seat link.
func openVersion(games catalog.Catalog, r link.Record) (*version, error) {
	if r.Kind != link.Friends && r.Kind != link.Seat {
		return nil, fmt.Errorf("%w: it is of another kind", link.ErrAltered)
	}
	matches, err := games.Open(r)
	if err != nil {
		return nil, err
	}
	v := &version{games: games, id: r.ID, post: r.Post.Clone(), match: matches[0]}
	if _, plans := v.match.State().(engine.Planner); plans != v.simultaneous() {
		return nil, fmt.Errorf("%w: its orders do not fit its game", link.ErrAltered)
	}
	if v.post.Queues == nil {
		v.post.Queues = make([][]engine.Move, len(v.seats()))
	}
	return v, nil
}

func parseVersion(games catalog.Catalog, payload string) (*version, error) {
	r, err := link.Decode(payload)
	if err != nil {
		return nil, err
	}
	return openVersion(games, r)
}

// payload fails once the game has outgrown the limits of a link.
func (v *version) payload() (string, error) {
	log, err := v.games.Pack(v.match, nil)
	if err != nil {
		return "", err
	}
	return link.Encode(link.Record{Kind: link.Friends, ID: v.id, Setup: v.match.Setup(), Logs: []link.Log{log}, Post: v.post})
}

// must is for what the rules have accepted before, and so cannot refuse.
func must[T any](value T, err error) T {
	if err != nil {
		panic("bylink: " + err.Error())
	}
	return value
}

// withPlayers returns a copy of v with other claims and names, which must be valid.
func (v *version) withPlayers(seats []engine.Seat, claims []link.Claim) *version {
	post := v.post.Clone()
	post.Claims = claims
	return &version{games: v.games, id: v.id, post: post, match: v.match.Fork(v.match.Len(), seats)}
}

// withPlayer is withPlayers for one seat.
func (v *version) withPlayer(seat int, name string, claim link.Claim) *version {
	seats, claims := slices.Clone(v.seats()), slices.Clone(v.post.Claims)
	seats[seat].Name, claims[seat] = name, claim
	return v.withPlayers(seats, claims)
}

func (v *version) log() []engine.Entry  { return v.match.Log() }
func (v *version) seats() []engine.Seat { return v.match.Setup().Seats }
func (v *version) simultaneous() bool   { return v.post.Plan > 0 }
func (v *version) live() bool           { return v.post.Room.Key != "" }
func (v *version) isBot(seat int) bool  { return v.seats()[seat].Bot != "" }
func (v *version) out(seat int) bool    { return v.match.State().Standings()[seat].Out }

// people lists the seats that are not bots'.
func (v *version) people() (seats []int) {
	for seat, who := range v.seats() {
		if who.Bot == "" {
			seats = append(seats, seat)
		}
	}
	return seats
}

// played is the length of the log without the resignations at its end. Those
// can be made at any time, so they alone do not put one version ahead of another.
func (v *version) played() int {
	n := v.match.Len()
	for n > 0 && v.log()[n-1].Kind == engine.Resign {
		n--
	}
	return n
}

// late is the resignations at the end of the log.
func (v *version) late() []engine.Entry { return v.log()[v.played():] }

// hasDecided reports whether a seat's player has moved, given an order or a
// queue, or taken a seat out of the game.
func (v *version) hasDecided(seat int) bool {
	return v.movesGiven(seat) > 0 || v.progress(seat) != notGiven || v.resignationsBy(seat) > 0
}

// resigned reports whether a seat was taken out of the game, by anyone's word.
func (v *version) resigned(seat int) bool {
	return slices.ContainsFunc(v.log(), func(e engine.Entry) bool { return e.Kind == engine.Resign && e.Seat == seat })
}

func (v *version) resignationsBy(seat int) int {
	return count(v.log(), func(e engine.Entry) bool { return e.Kind == engine.Resign && e.By == seat })
}

func movesOf(log []engine.Entry, seat int) (moves []engine.Move) {
	for _, e := range log {
		if e.Kind == engine.Play && e.Moves[seat] != "" {
			moves = append(moves, e.Moves[seat])
		}
	}
	return moves
}

func count[E any](list []E, counts func(E) bool) (n int) {
	for _, e := range list {
		if counts(e) {
			n++
		}
	}
	return n
}

// upTo returns a copy of v with the first n entries of its log.
func (v *version) upTo(n int) *version {
	return &version{games: v.games, id: v.id, post: v.post.Clone(), match: v.match.Fork(n, v.seats())}
}
