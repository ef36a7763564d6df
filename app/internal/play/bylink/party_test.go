package bylink

import (
	"testing"
	"testing/cryptotest"

	"quadrille/engine"
	"quadrille/engine/cycles"
	"quadrille/engine/link"
	"quadrille/engine/racetrack"
	"quadrille/engine/robots"
	"quadrille/tracks"
	"quadrille/tracks/catalog"
)

// oneBoard is a shelf with one small board, so that games are short.
type oneBoard struct {
	tracks.Shelf
	board engine.Board
}

func (oneBoard) List() []tracks.Listing                    { return []tracks.Listing{{ID: "small"}} }
func (s oneBoard) Open(engine.Setup) (engine.Board, error) { return s.board, nil }

func at(x, y int) engine.Point { return engine.Point{X: x, Y: y} }

var games = func() catalog.Catalog {
	road := engine.NewGrid[racetrack.Cell](12, 4)
	for p := range road.All() {
		if road.Set(p, racetrack.Road); p.X == road.W-1 {
			road.Set(p, racetrack.Goal)
		}
	}
	track := must(racetrack.NewTrack(racetrack.Layout{Cells: road, Starts: []engine.Point{at(0, 0), at(0, 1), at(0, 2), at(0, 3)}}))

	arena := must(cycles.NewBoard("", 9, 9, nil, []cycles.Spawn{
		{At: at(1, 1), Heading: engine.East}, {At: at(7, 7), Heading: engine.West},
		{At: at(7, 1), Heading: engine.South}, {At: at(1, 7), Heading: engine.North},
	}))

	depot := &robots.Board{
		Cells: engine.NewGrid[robots.Cell](5, 2), Capacity: 3, Money: 16,
		Starts: []engine.Point{at(0, 0), at(1, 0), at(0, 1), at(1, 1)},
	}
	for p := range depot.Cells.All() {
		depot.Cells.Set(p, robots.Base)
		depot.Packages = append(depot.Packages, robots.Package{ID: len(depot.Packages), Weight: 1, At: at(p.X%2, p.Y), Dest: at(2, 1)})
	}
	depot.Cells.Set(at(4, 0), robots.Water)

	return catalog.Catalog{
		{Game: racetrack.Game{}, Boards: oneBoard{board: track}},
		{Game: cycles.Game{}, Boards: oneBoard{board: arena}},
		{Game: robots.Game{}, Boards: oneBoard{board: depot}},
	}
}()

const testPlan = 3

// A device holds its game only as stored text, as a browser does between visits.
type device struct {
	t    *testing.T
	text string
}

func (d *device) game() *Game { return must(Load(games, d.text)) }

func (d *device) do(change func(*Game) error) {
	d.t.Helper()
	g := d.game()
	if err := change(g); err != nil {
		d.t.Fatal(err)
	}
	d.text = g.Text()
}

// host creates a game on a new device, and seeds all the secrets that follow.
func host(t *testing.T, game string, names ...string) *device {
	return hostFrom(t, 1, game, names...)
}

func hostFrom(t *testing.T, seed uint64, game string, names ...string) *device {
	cryptotest.SetGlobalRandom(t, seed)
	return &device{t, create(game, names...).Text()}
}

// create makes a game. The name "bot" seats one.
func create(game string, names ...string) *Game {
	setup := must(games.Find(game)).Setup()
	for _, name := range names {
		seat := engine.Seat{Name: name}
		if name == "bot" {
			seat = engine.Seat{Bot: "classic"}
		}
		setup.Seats = append(setup.Seats, seat)
	}
	if game == "racetrack" {
		setup.Options["rotate"] = 1
	}
	return must(Create(games, 42, setup, 0, testPlan))
}

// visit opens a link on a new device.
func visit(t *testing.T, payload string) *device {
	return &device{t, must(Join(games, must(link.Decode(payload)))).Text()}
}

// join opens a link on a new device and takes a seat.
func join(t *testing.T, payload string, seat int, name string) *device {
	d := visit(t, payload)
	d.do(func(g *Game) error { return g.Claim(seat, name) })
	return d
}

func (d *device) open(payload string) (news News) {
	d.t.Helper()
	d.do(func(g *Game) (err error) {
		news, err = g.Receive(must(link.Decode(payload)))
		return err
	})
	return news
}

func (d *device) play(moves ...engine.Move) *device {
	d.t.Helper()
	for _, move := range moves {
		d.do(func(g *Game) error { return g.Play(g.Seat(), move) })
	}
	return d
}

func (d *device) seal(moves ...engine.Move) *device {
	d.t.Helper()
	d.play(moves...).do((*Game).Seal)
	return d
}

func (d *device) retire(seat int) *device {
	d.t.Helper()
	d.do(func(g *Game) error { return g.Retire(seat) })
	return d
}

// takeUp switches to the first version that was kept aside.
func (d *device) takeUp() {
	d.t.Helper()
	d.do(func(g *Game) error { return g.Switch(0) })
}

func (d *device) seatLink() (private string) {
	d.t.Helper()
	d.do(func(g *Game) (err error) {
		private, err = g.SeatLink()
		return err
	})
	return private
}

func (d *device) send() string {
	g := d.game()
	g.Sent()
	d.text = g.Text()
	return g.Link()
}

// twin is the device of a cheat, who has kept a copy of their storage.
func (d *device) twin() *device { return new(*d) }

// want checks the step, and the seat that the game waits for.
func (d *device) want(step Step, seat int) {
	d.t.Helper()
	if g := d.game(); g.Next().Step != step || g.Next().Seat != seat {
		d.t.Fatalf("next is %+v, want step %v and seat %v; branches %+v", g.Next(), step, seat, g.Branches())
	}
}

// wantConflict opens a link that must contradict the game and leave it as it is.
func (d *device) wantConflict(payload string, cause Cause, turn, seat int) {
	d.t.Helper()
	before := d.game().Link()
	news, g := d.open(payload), d.game()
	if news.Age != Contrary || g.Next().Step != Choose || g.Link() != before {
		d.t.Fatalf("got %+v and %+v, want a conflict", news, g.Next())
	}
	if got := g.Branches()[len(g.Branches())-1]; got.Cause != cause || got.Turn != turn || got.Seat != seat {
		d.t.Fatalf("got %+v, want %s in turn %d of seat %d", got.Conflict, cause, turn, seat)
	}
}

// forge returns a link that has been changed and then encoded properly.
func forge(payload string, change func(*version)) string {
	v := must(parseVersion(games, payload))
	change(v)
	return must(v.payload())
}
