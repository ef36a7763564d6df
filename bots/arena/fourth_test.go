package main

import (
	"reflect"
	"testing"

	"quadrille/tracks/catalog"
	"quadrille/tracks/catalog/testdata/pebbles"
)

// The test changes the list of games, so it must not run in parallel.
func TestAFourthGameNeedsOnlyALineInTheList(t *testing.T) {
	knownGames = append(catalog.Games(), pebbles.Entry())
	t.Cleanup(func() { knownGames = catalog.Games() })
	t.Chdir(t.TempDir())
	write(t, ".", "half.py", "def get_move(obs: dict) -> str:\n    return '3' if obs['left'] > 5 else '2'\n")
	write(t, ".", "one.py", "def get_move(obs: dict) -> str:\n    return '1'\n")
	write(t, ".", "heap.txt", "oooo")
	const play = "play -game pebbles -limit 1m py:half.py py:one.py "

	expectIn(t, arena(t, "boards").out, "heap", "pebbles")

	// The heap of 10 goes 3, 1, 3, 1, 2.
	played := arena(t, play+"-option least=10 -replays out -json").games(t)[0]
	if played.Turns != 5 || *played.Seats[0].Score != 8 || *played.Seats[1].Score != 2 || played.Seats[1].Place != 2 {
		t.Errorf("played %+v", played)
	}
	shown := arena(t, "show -json out/sim_0.link").games(t)[0]
	if shown.Turns != played.Turns || !reflect.DeepEqual(shown.Seats[0].Score, played.Seats[0].Score) {
		t.Errorf("played %+v, and the link shows %+v", played, shown)
	}
	expectIn(t, arena(t, play+"-board heap.txt").out, "Pebbles on a board of 4×1, seed 0: 3 takes", "Link: #")

	if got := arena(t, "league -game pebbles -limit 1m -out out -json .").league(t); got.Ranking[0].Name != "half" || got.Ranking[0].Wins != 2 {
		t.Errorf("the league gives %+v", got.Ranking)
	}
}
