package rider_test

import (
	"slices"
	"strings"
	"testing"

	"quadrille/bots"
	"quadrille/bots/rider"
	"quadrille/engine"
	"quadrille/engine/cycles"
	"quadrille/tracks/catalog"
)

// viewOf is seat 0's view of a drawing whose rows are parted by white space.
// headings has a letter for each seat.
func viewOf(t *testing.T, drawing, headings string) engine.View {
	t.Helper()
	header := "headings: " + strings.Join(strings.Split(headings, ""), " ")
	match, err := catalog.Games().Start(engine.Setup{
		Game: cycles.ID, Rules: 1, Seats: make([]engine.Seat, len(headings)),
		BoardText: strings.Join(append([]string{header}, strings.Fields(drawing)...), "\n"),
	})
	if err != nil {
		t.Fatal(err)
	}
	return match.State().View(0)
}

func TestClassic(t *testing.T) {
	for _, c := range []struct{ name, drawing, headings, want string }{
		{"goes straight on ties", "..... .1... ....2", "EW", "E"},
		{"takes the most room", "#.#.# #1.#2 ...#.", "NS", "E"},
		{"avoids a head-on", "..... .1.2. .....", "EW", "N"},
		{"risks one when behind", "#.#.. #1.2. ##...", "EW", "E"},
		{"goes straight when stuck", ".#. 1#2", "SW", "S"},
	} {
		if got := rider.New(bots.Classic, 0).Move(viewOf(t, c.drawing, c.headings), bots.Budget{}); string(got) != c.want {
			t.Errorf("%s: got %s, want %s", c.name, got, c.want)
		}
	}
}

func TestChampion(t *testing.T) {
	for _, c := range []struct {
		name, drawing, headings string
		steps                   int
		want                    string // any of these letters
	}{
		{"sees a dead end at a glance", "#.#... #1.... ###..2", "NW", 1, "E"},
		{"avoids a head-on at a glance", "..... .1.2. .....", "EW", 1, "NS"},
		{"avoids a bystander too", "......... ......... ..3.1.2.. .........", "NWE", 1, "N"},
		{"cannot turn back at the spawn", ".....1.#. ########2", "EN", 100, "E"},
		{"shuts the door", "....1..# ........ #####.## ###2..##", "EE", 200, "ES"},
		{"takes a draw when lost", "#.#..... #1.2.... ##.##### ........ ........", "EW", 200, "E"},
		{"prefers a corridor to a comb", "#######.#.#.### .....1.......#. ##############2", "NS", 200, "E"},
	} {
		got := rider.New(bots.Champion, 0).Move(viewOf(t, c.drawing, c.headings), bots.Budget{Steps: c.steps})
		if len(got) != 1 || !strings.Contains(c.want, string(got)) {
			t.Errorf("%s: got %s, want one of %s", c.name, got, c.want)
		}
	}
}

// Champion's caches must never lead it astray, however the views jump about.
func TestChampionAcrossUndo(t *testing.T) {
	for seats := cycles.MinSeats; seats <= engine.MaxSeats; seats++ {
		match := play(t, uint64(seats), small, bots.Budget{Steps: 20}, slices.Repeat([]string{bots.Champion}, seats)...)
		bot, r := rider.New(bots.Champion, 0), engine.NewRand(1)
		for range 100 {
			state := match.At(r.IntN(match.Len()))
			seat := state.Due()[0]
			var offered engine.Move
			move := bot.Move(state.View(seat), bots.Budget{Steps: r.Between(1, 50), Offer: func(m engine.Move) { offered = m }})
			if safe := state.Moves(seat); !slices.Contains(safe, move) || len(safe) > 1 && offered != move {
				t.Fatalf("seat %d offered %q and moved %s in\n%s", seat, offered, move, state)
			}
		}
	}
}

func TestStepsAreRepeatable(t *testing.T) {
	game := func() []engine.Entry {
		return play(t, 5, small, bots.Budget{Steps: 50}, bots.Champion, bots.Champion, bots.Rookie).Log()
	}
	if !slices.EqualFunc(game(), game(), engine.Entry.Equal) {
		t.Error("one setup gave two games")
	}
}
