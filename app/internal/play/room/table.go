package room

import (
	"cmp"
	"maps"
	"slices"
	"strconv"

	"quadrille/app/internal/platform/host"
	"quadrille/app/internal/play/bylink"
	"quadrille/engine"
	"quadrille/engine/link"
	"quadrille/tracks/catalog"
)

// A table is what a room is playing, or about to. Whoever leads changes it, and
// every device takes over the latest that it hears of.
type table struct {
	Rev  int        `json:"rev"`
	By   link.Claim `json:"by"`
	Host link.Claim `json:"host"`

	// Plan is the setup of the next game, with only the bots' seats, as a Board link.
	// It gives way to Game, the code of the one that has begun.
	Plan  string `json:"plan,omitempty"`
	Game  string `json:"game,omitempty"`
	Speed int    `json:"speed,omitempty"`

	// These are of the games before. Last is the latest one's final link, for a
	// player who left before its end.
	Played int            `json:"played,omitempty"`
	Wins   map[string]int `json:"wins,omitempty"`
	Last   string         `json:"last,omitempty"`
}

func (t table) after(u table) bool {
	return cmp.Or(cmp.Compare(t.Rev, u.Rev), cmp.Compare(t.By, u.By)) > 0
}

// maxPlan leaves a card room for two games' links on that board, and for their moves.
const maxPlan = host.MaxMessage / 4

// lastGame stands for the table in the inbox.
const lastGame = "last"

func (r *Room) setTable(t table) {
	if t.Last != r.me.Table.Last {
		r.inbox[lastGame] = t.Last
	}
	if t.Game != r.me.Table.Game {
		r.me.Link, r.me.Ready = "", false
	}
	r.me.Table = t
}

// change makes the next revision of the table. first is the link of a game that it begins.
func (r *Room) change(t table, first string) {
	t.Rev, t.By, t.Host = t.Rev+1, r.me.Claim, cmp.Or(t.Host, r.me.Claim)
	r.setTable(t)
	r.me.Link = first
	r.say()
}

// Leader is the member who sets up and starts the games: the host, or while they
// are away whoever came first.
func (r *Room) Leader() Member {
	members := r.Members()
	return members[max(slices.IndexFunc(members, func(m Member) bool { return m.Claim == r.me.Table.Host }), 0)]
}

// Plan returns the setup of the next game, with only the bots' seats. ok is false
// while a game is on the table, and until the table has been heard of.
func (r *Room) Plan() (setup engine.Setup, ok bool) {
	record, err := link.Decode(r.me.Table.Plan)
	return record.Setup, err == nil
}

// Playing is the code of the game on the table, or "".
func (r *Room) Playing() string { return r.me.Table.Game }

// Played counts the games before that.
func (r *Room) Played() int { return r.me.Table.Played }

// Speed is the pace of games in real time; see games.Kit.
func (r *Room) Speed() int { return r.me.Table.Speed }

// SetPlan says what is to be played next. The people in its seats do not count.
func (r *Room) SetPlan(setup engine.Setup, speed int) error {
	setup.Seats = slices.DeleteFunc(slices.Clone(setup.Seats), func(seat engine.Seat) bool { return seat.Bot == "" })
	plan, err := link.Encode(link.Record{Kind: link.Board, Setup: setup})
	if len(plan) > maxPlan {
		err = engine.Because("room.largeBoard", "")
	}
	if err == nil {
		t := r.me.Table
		t.Plan, t.Game, t.Speed = plan, "", speed
		r.change(t, "")
	}
	return err
}

// Tally adds the game on the table, which has ended, to the room's score. Call it
// just before [Room.SetPlan] or [Room.Start].
func (r *Room) Tally(g *bylink.Game) {
	t := &r.me.Table
	if t.Game != g.ID().String() || t.Last == g.Link() {
		return
	}
	wins := maps.Collect(maps.All(t.Wins)) // a copy, and never nil
	for seat, won := range r.Score(g) {
		wins[scoreKey(g, seat)] = won
	}
	t.Played, t.Wins, t.Last = t.Played+1, wins, g.Link()
}

// Score counts, by seat, the games that its player has won in the room, with g.
func (r *Room) Score(g *bylink.Game) []int {
	t, m := r.me.Table, g.Match()
	won := link.Record{Setup: m.Setup()}.Won([]*engine.Match{m})
	for seat := range won {
		if t.Game != g.ID().String() || t.Last == g.Link() {
			won[seat] = 0
		}
		won[seat] += t.Wins[scoreKey(g, seat)]
	}
	return won
}

// Wins counts the games that a member had won before the one on the table.
func (r *Room) Wins(m Member) int { return r.me.Table.Wins[strconv.Itoa(int(m.Claim))] }

// scoreKey knows a person by their claim, and a bot as the first, second or third of its level.
func scoreKey(g *bylink.Game, seat int) string {
	seats := g.Match().Setup().Seats
	key := seats[seat].Bot
	if key == "" {
		return strconv.Itoa(int(g.Claims()[seat]))
	}
	for _, before := range seats[:seat] {
		if before.Bot == seats[seat].Bot {
			key += "+"
		}
	}
	return key
}

// Seating returns a setup with the members who want a seat, and then as many of its
// bots as there is room for. With each game the people move up a seat.
func (r *Room) Seating(setup engine.Setup, most int) (engine.Setup, []link.Claim) {
	people := slices.DeleteFunc(r.Members(), func(m Member) bool { return m.Name == "" || m.Watching })
	people = people[:min(len(people), most)]
	var seats []engine.Seat
	var claims []link.Claim
	for i := range people {
		m := people[(i+r.Played())%len(people)]
		seats, claims = append(seats, engine.Seat{Name: m.Name}), append(claims, m.Claim)
	}
	for _, seat := range setup.Seats {
		if seat.Bot != "" && len(seats) < most {
			seats, claims = append(seats, seat), append(claims, 0)
		}
	}
	setup.Seats = seats
	return setup, claims
}

// Start puts a new game on the table, with the seats of [Room.Seating].
func (r *Room) Start(games catalog.Catalog, id link.ID, setup engine.Setup, claims []link.Claim) error {
	first, err := bylink.FirstLink(games, id, setup, claims, r.Address)
	if err == nil {
		t := r.me.Table
		t.Plan, t.Game = "", id.String()
		r.change(t, first)
	}
	return err
}
