package catalog_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"quadrille/engine"
	"quadrille/tracks/catalog"
	"quadrille/tracks/catalog/testdata/pebbles"
)

// games is the built-in games, and a fourth that nothing here knows.
func games() catalog.Catalog { return append(catalog.Games(), pebbles.Entry()) }

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// eachSetup runs a test for every game, on every built-in board, with the
// fewest seats and with a seeded number of them.
func eachSetup(t *testing.T, test func(t *testing.T, setup engine.Setup, r *engine.Rand)) {
	for _, entry := range games() {
		info := entry.Game.Info()
		for i, listing := range entry.Boards.List() {
			r := engine.NewRand(uint64(i))
			for _, seats := range []int{info.MinSeats, r.Between(info.MinSeats+1, info.MaxSeats)} {
				setup := entry.Setup(make([]engine.Seat, seats)...)
				setup.Board, setup.Seed = listing.ID, r.Uint64()>>40
				// A board may have room for fewer than the game allows.
				for _, err := games().Start(setup); err != nil && len(setup.Seats) > info.MinSeats; _, err = games().Start(setup) {
					setup.Seats = setup.Seats[1:]
				}
				t.Run(fmt.Sprintf("%s/%s/%d", info.ID, listing.ID, len(setup.Seats)), func(t *testing.T) { test(t, setup, &r) })
			}
		}
	}
}

// randomEntries is how long random play goes on before the seats resign.
const randomEntries = 70

// randomEntry returns a legal entry of any kind for a match that is not over.
func randomEntry(m *engine.Match, r *engine.Rand) engine.Entry {
	state, seats := m.State(), len(m.Setup().Seats)
	if seat := r.IntN(seats); !state.Standings()[seat].Out && (m.Len() >= randomEntries || r.IntN(2*randomEntries) == 0) {
		return engine.Entry{Kind: engine.Resign, Seat: seat, By: r.IntN(seats)}
	}
	if _, draws := state.(engine.Reseeder); draws && m.Len()%20 == 0 {
		return engine.Entry{Kind: engine.Reseed, Seed: r.Uint64()}
	}
	e := engine.Entry{Moves: make([]engine.Move, seats)}
	for _, seat := range state.Due() {
		moves := state.Moves(seat)
		if e.Moves[seat] = moves[r.IntN(len(moves))]; r.IntN(25) == 0 {
			e.Moves[seat] = state.View(seat).Default()
		}
		// Where a game has words, try moves that it does not list.
		variant := []string{"2" + string(e.Moves[seat][1:]), string(e.Moves[seat]) + " 7"}[r.IntN(2)]
		if move, err := state.View(seat).Read(variant); err == nil && r.IntN(6) == 0 {
			e.Moves[seat] = move
		}
	}
	return e
}

func randomGame(setup engine.Setup, r *engine.Rand) *engine.Match {
	m := must(games().Start(setup))
	for !m.Over() {
		must(m.Append(randomEntry(m, r)))
	}
	return m
}

// portrait is all that the contract shows of a state.
func portrait(s engine.State) string {
	text := fmt.Sprintln(s.String(), s.Turn(), s.Due(), s.Standings())
	for _, seat := range s.Due() {
		text += fmt.Sprintln(s.Moves(seat))
	}
	return text
}

func TestContract(t *testing.T) {
	eachSetup(t, func(t *testing.T, setup engine.Setup, r *engine.Rand) {
		m := must(games().Start(setup))
		portraits := []string{portrait(m.State())}
		for !m.Over() {
			state, before := m.State(), portraits[m.Len()]
			checkPosition(t, state, len(setup.Seats))
			entry, turn := randomEntry(m, r), state.Turn()
			view := state.View(state.Due()[0])
			observed := must(json.Marshal(view.Observation()))

			clone := state.Clone()
			cloneEvents := must(entry.ApplyTo(clone))
			checkRefusals(t, m, entry)
			if portrait(state) != before {
				t.Fatalf("entry %d: a clone or a refused entry has changed the state", m.Len())
			}

			events := must(m.Append(entry))
			portraits = append(portraits, portrait(state))
			if !slices.Equal(events, cloneEvents) || portrait(clone) != portraits[m.Len()] {
				t.Fatalf("entry %d plays differently on a clone", m.Len())
			}
			if !slices.Equal(observed, must(json.Marshal(view.Observation()))) {
				t.Fatalf("entry %d has changed an earlier view", m.Len())
			}
			if state.Turn() < turn {
				t.Fatalf("entry %d goes back from turn %d to %d", m.Len(), turn, state.Turn())
			}
			resigned := func(e engine.Event) bool { return e.Kind == engine.Resigned && e.Seat == entry.Seat }
			if entry.Kind == engine.Resign && !(state.Standings()[entry.Seat].Out && slices.ContainsFunc(events, resigned)) {
				t.Fatalf("seat %d resigns with the events %v and the standings %v", entry.Seat, events, state.Standings())
			}
		}
		checkPosition(t, m.State(), len(setup.Seats))
		checkHistory(t, m, portraits)
	})
}

func checkPosition(t *testing.T, state engine.State, seats int) {
	t.Helper()
	due, standings := state.Due(), state.Standings()
	first := func(s engine.Standing) bool { return s.Place == 1 }
	if !slices.IsSorted(due) || len(standings) != seats || !slices.ContainsFunc(standings, first) {
		t.Fatalf("due %v, standings %v", due, standings)
	}
	for _, seat := range due {
		moves, view := state.Moves(seat), state.View(seat)
		distinct := slices.Compact(slices.Sorted(slices.Values(moves)))
		if standings[seat].Out || len(moves) == 0 || len(distinct) < len(moves) {
			t.Fatalf("seat %d is due with the moves %q and the standing %+v", seat, moves, standings[seat])
		}
		for _, move := range append(moves, view.Default()) {
			if got, err := view.Read(" " + strings.ToLower(string(move)) + "\r\n"); got != move || err != nil {
				t.Fatalf("%q is read as %q, %v", move, got, err)
			}
		}
		for _, nonsense := range []string{"", "\xff", "sideways"} {
			if move, err := view.Read(nonsense); err == nil {
				t.Fatalf("%q is read as %q", nonsense, move)
			}
		}
	}
}

// checkRefusals spoils the last move of an entry, when any others have passed.
func checkRefusals(t *testing.T, m *engine.Match, entry engine.Entry) {
	t.Helper()
	if entry.Kind != engine.Play {
		return
	}
	due := m.State().Due()
	last := due[len(due)-1]
	for _, bad := range []engine.Move{"", "sideways", entry.Moves[last] + " "} {
		moves := slices.Clone(entry.Moves)
		moves[last] = bad
		if _, err := m.Append(engine.Entry{Moves: moves}); err == nil {
			t.Fatalf("the move %q is accepted", bad)
		}
	}
}

// checkHistory replays a finished match, and undoes it to its start.
func checkHistory(t *testing.T, m *engine.Match, portraits []string) {
	t.Helper()
	if _, err := m.Append(m.Log()[0]); err != engine.ErrOver {
		t.Fatalf("an entry after the end gives %v", err)
	}
	for n := m.Len(); n >= 0; n -= 7 {
		if got := portrait(m.At(n)); got != portraits[n] {
			t.Fatalf("after %d entries, a replay shows\n%s\nand the game showed\n%s", n, got, portraits[n])
		}
	}
	for n := m.LastDecision(); n >= 0; n = m.LastDecision() {
		if m.Rewind(n); portrait(m.State()) != portraits[n] {
			t.Fatalf("undoing to entry %d gives another position", n)
		}
	}
	if slices.ContainsFunc(m.Log(), func(e engine.Entry) bool { return e.Kind != engine.Reseed }) {
		t.Fatalf("undo stops at %v", m.Log())
	}
}

func TestGamesRefuseEachOthersBoards(t *testing.T) {
	setupOf := func(e catalog.Entry) engine.Setup { return e.Setup(make([]engine.Seat, e.Game.Info().MinSeats)...) }
	for i, entry := range games() {
		for j, other := range games() {
			_, err := engine.NewMatch(entry.Game, must(other.Board(setupOf(other))), setupOf(entry))
			if (err == nil) != (i == j) {
				t.Errorf("%s on a board of %s: %v", entry.Game.Info().ID, other.Game.Info().ID, err)
			}
		}
	}
}
