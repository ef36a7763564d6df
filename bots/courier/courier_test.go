package courier_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"quadrille/bots"
	"quadrille/bots/courier"
	"quadrille/engine"
	"quadrille/engine/robots"
	"quadrille/tracks"
	"quadrille/tracks/catalog"
)

var quick = bots.Budget{Steps: 1000}

// idler is a seat that only waits.
const idler = "idler"

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func entry() catalog.Entry { return must(catalog.Games().Find(robots.ID)) }

func setupFor(seed uint64, open int, levels ...string) engine.Setup {
	setup := entry().Setup()
	setup.Seed, setup.Options["open"] = seed, open
	for _, level := range levels {
		setup.Seats = append(setup.Seats, engine.Seat{Bot: level})
	}
	return setup
}

// drawn starts a match on a map in the own form, with "/" between its lines.
func drawn(text string, setup engine.Setup) *engine.Match {
	setup.Board, setup.BoardText = "", strings.ReplaceAll(text, "/", "\n")
	return must(catalog.Games().Start(setup))
}

func corpusBoard(t testing.TB, name string) engine.Board {
	dir := os.Getenv("QUADRILLE_CORPUS")
	if dir == "" {
		t.Skip("QUADRILLE_CORPUS is not set")
	}
	file := func(ext string) tracks.File {
		return tracks.File{Data: must(os.ReadFile(filepath.Join(dir, "robots", name+ext)))}
	}
	return must(entry().Boards.Read(file(".map"), file(".packs")))
}

// finish plays a match to its end. No bot may ever kill itself.
func finish(t testing.TB, m *engine.Match, budget bots.Budget) []robots.Robot {
	t.Helper()
	var players []bots.Bot
	for seat, who := range m.Setup().Seats {
		players = append(players, courier.New(who.Bot, bots.Seed(m.Setup(), seat)))
	}
	for !m.Over() {
		var moves []engine.Move
		for _, seat := range m.State().Due() {
			if m.Setup().Seats[seat].Bot == idler {
				moves = append(moves, robots.Wait)
			} else {
				moves = append(moves, players[seat].Move(m.State().View(seat), budget))
			}
		}
		for _, e := range must(m.Play(moves...)) {
			if e.Kind == robots.Died && e.Other == e.Seat && robots.Fate(e.Value) != robots.Broke {
				t.Fatalf("%+v, turn %d: robot %d %v", m.Setup(), m.Len(), e.Seat+1, robots.Fate(e.Value))
			}
		}
	}
	return m.State().(*robots.State).Robots()
}

func TestAloneOnTheContestMaps(t *testing.T) {
	for _, c := range []struct {
		board, level string
		seed         uint64
		score        int64
		turns        int
	}{
		{"cross", bots.Classic, 0, 440, 220},
		{"cross", bots.Champion, 0, 440, 214},
		{"maze", bots.Champion, 1003, 200, 1000}, // a part load on the first trip loses a package
	} {
		m := must(engine.NewMatch(robots.Game{}, corpusBoard(t, c.board), setupFor(c.seed, 0, c.level)))
		if r := finish(t, m, bots.Budget{Steps: 5000})[0]; r.Score != c.score || m.Len() > c.turns {
			t.Errorf("%s delivers %d on %s in %d turns, want %d in %d", c.level, r.Score, c.board, m.Len(), c.score, c.turns)
		}
	}
}

func TestAloneEveryLevelClearsEveryMap(t *testing.T) {
	for i, listing := range entry().Boards.List() {
		for _, level := range bots.Levels() {
			setup := setupFor(1, i%2, level)
			setup.Board, setup.Options["money"] = listing.ID, 2000
			m := must(catalog.Games().Start(setup))
			finish(t, m, bots.Budget{Steps: 1})
			if left := m.State().(*robots.State).Parcels(); len(left) > 0 || m.State().Standings()[0].Out {
				t.Errorf("%s leaves %d packages on %s", level, len(left), listing.ID)
			}
		}
	}
}

func TestEachLevelBeatsTheOneBelow(t *testing.T) {
	for _, pair := range [][2]string{{bots.Classic, bots.Rookie}, {bots.Champion, bots.Classic}} {
		wins, games := 0, 0
		for i, listing := range entry().Boards.List() {
			for seat := range 2 {
				setup := setupFor(uint64(i), (i+seat)%2, pair[seat], pair[1-seat])
				setup.Board = listing.ID
				result := finish(t, must(catalog.Games().Start(setup)), bots.Budget{Steps: 1})
				if games++; result[seat].Score > result[1-seat].Score {
					wins++
				}
			}
		}
		if 4*wins < 3*games {
			t.Errorf("%s beats %s in only %d of %d games", pair[0], pair[1], wins, games)
		}
	}
}

// A rival that waits for ever in a dead end cannot be pushed off the best pile.
func TestNoBotPushesInVainUntilItsMoneyIsGone(t *testing.T) {
	const board = "capacity: 9/money: 80/starts: 2,1 1,1/@......@./" +
		"package: 1,1 to 3,1 weight 9/package: 8,1 to 9,1 weight 1"
	for _, level := range bots.Levels() {
		for seed := range uint64(3) {
			m := drawn(board, setupFor(seed, 1, level, idler))
			result, pushes := finish(t, m, quick), 0
			for i := range m.Len() {
				if slices.ContainsFunc(m.Events(i), func(e engine.Event) bool { return e.Kind == robots.Pushed }) {
					pushes++
				}
			}
			if result[0].Score != 1 || pushes > m.Len()/2 {
				t.Errorf("%s, seed %d: scores %d, and pushes on %d of %d turns", level, seed, result[0].Score, pushes, m.Len())
			}
		}
	}
}

func TestRobotsGetPastEachOtherInACorridor(t *testing.T) {
	const board = "capacity: 5/money: 200/starts: 1,2 9,2/...###.../@.......@/...###.../" +
		"package: 1,2 to 9,3 weight 5/package: 9,2 to 1,1 weight 5"
	for _, level := range bots.Levels() {
		for seed := range uint64(20) {
			if r := finish(t, drawn(board, setupFor(seed, 1, level, level)), bots.Budget{Steps: 1}); r[0].Score+r[1].Score != 10 {
				t.Errorf("%s, seed %d: the game ends with %+v", level, seed, r)
			}
		}
	}
}

// A bot may be made afresh for any move, and mirrored robots meet head on.
func TestClassicsWithoutMemoryDoNotDanceForEver(t *testing.T) {
	setup := setupFor(0, 1, bots.Classic, bots.Classic, bots.Classic, bots.Classic)
	setup.Board = "moat"
	m := must(catalog.Games().Start(setup))
	for !m.Over() {
		var moves []engine.Move
		for _, seat := range m.State().Due() {
			moves = append(moves, courier.New(bots.Classic, uint64(seat)).Move(m.State().View(seat), quick))
		}
		must(m.Play(moves...))
	}
	if left := len(m.State().(*robots.State).Parcels()); left > 12 {
		t.Errorf("%d of 24 packages are left", left)
	}
}

func TestAtTheWatersEdge(t *testing.T) {
	const rest = "/capacity: 9/money: 90/package: 1,1 to 4,1 weight 9/package: 1,1 to 4,3 weight 9"
	for _, c := range []struct {
		name, rows string
		good       func(robots.Command) bool
	}{
		{"outbids to drown", "..../.12~/@...", func(c robots.Command) bool {
			return c.Verb == robots.Move && c.Dir == engine.East && c.Bid > 1
		}},
		{"outbids to live", "..../.21~/@...", func(c robots.Command) bool { return c.Verb == robots.Move && c.Bid > 1 }},
		{"does not step first into danger", "##1./#2.~/@...", func(c robots.Command) bool {
			return c.Verb != robots.Move || c.Dir != engine.South || c.Bid < 0
		}},
	} {
		for _, level := range []string{bots.Classic, bots.Champion} {
			view := drawn(c.rows+rest, setupFor(0, 1, level, idler)).State().View(0)
			if move := courier.New(level, 0).Move(view, quick); !c.good(must(robots.ParseCommand(string(move)))) {
				t.Errorf("%s %s: got %q", level, c.name, move)
			}
		}
	}
}

func TestChampionsPlans(t *testing.T) {
	for _, c := range []struct {
		name, board string
		score       int64
		turns       int
	}{
		{
			"fills the robot exactly",
			"capacity: 10/money: 12/1@.....##/package: 2,1 to 7,1 weight 6/package: 2,1 to 7,1 weight 5/package: 2,1 to 7,1 weight 5",
			10, 12,
		}, {
			"leaves what the money cannot deliver",
			"capacity: 9/money: 8/.1@#./##.#./##.../package: 3,3 to 5,3 weight 9/package: 3,3 to 1,3 weight 2",
			2, 8,
		}, {
			"collects from two bases for one trip",
			"capacity: 9/money: 99/1@@....../package: 2,1 to 9,1 weight 4/package: 3,1 to 9,1 weight 4",
			8, 11,
		},
	} {
		m := drawn(c.board, setupFor(0, 1, bots.Champion))
		if r := finish(t, m, quick)[0]; r.Score != c.score || m.Len() > c.turns {
			t.Errorf("%s: %d in %d turns, want %d in %d", c.name, r.Score, m.Len(), c.score, c.turns)
		}
	}
}

func TestTheSameQuestionGetsTheSameAnswer(t *testing.T) {
	for _, level := range bots.Levels() {
		m := must(catalog.Games().Start(setupFor(3, 1, level, level)))
		players := []bots.Bot{courier.New(level, 1), courier.New(level, 2)}
		for !m.Over() {
			var moves []engine.Move
			for _, seat := range m.State().Due() {
				move := players[seat].Move(m.State().View(seat), quick)
				if again := players[seat].Move(m.State().View(seat), quick); again != move {
					t.Fatalf("%s, turn %d: first %q, then %q", level, m.Len(), move, again)
				}
				moves = append(moves, move)
			}
			must(m.Play(moves...))
		}
	}
}

// Past 256×256 cells, routes are kept from turn to turn and mended near rivals.
func TestALargeMapIsCrossedWithoutDetours(t *testing.T) {
	board := largeBoard(300, 1, 1)
	p := board.Packages[0]
	m := must(engine.NewMatch(robots.Game{}, board, setupFor(0, 0, bots.Champion, idler)))
	direct := board.Starts[0].Steps(p.At) + p.At.Steps(p.Dest)
	if r := finish(t, m, quick)[0]; r.Score != int64(p.Weight) || m.Len() > direct*13/10 {
		t.Errorf("delivered %d in %d turns, over a distance of %d", r.Score, m.Len(), direct)
	}
}
