package bots_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"quadrille/bots"
	"quadrille/bots/roster"
	"quadrille/engine"
	"quadrille/engine/link"
	"quadrille/tracks"
	"quadrille/tracks/catalog"
)

// The sizes of links are tested here because they depend on how real players
// move. Run with -v to see them.

// appSeed has as many bits as the seeds that the app draws.
const appSeed = 1<<24 - 100

func entryOf(t *testing.T, game string) catalog.Entry {
	t.Helper()
	entry, err := catalog.Games().Find(game)
	if err != nil {
		t.Fatal(err)
	}
	return entry
}

// playFor lets bots of a level play every seat for at most n entries.
func playFor(t *testing.T, setup engine.Setup, level string, n int) *engine.Match {
	t.Helper()
	m, err := catalog.Games().Start(setup)
	players := make([]bots.Bot, len(setup.Seats))
	for seat := 0; seat < len(players) && err == nil; seat++ {
		seated := setup.Clone()
		seated.Seats[seat].Bot = level
		players[seat], err = roster.New(seated, seat)
	}
	for err == nil && m.Len() < n && !m.Over() {
		var moves []engine.Move
		for _, seat := range m.State().Due() {
			moves = append(moves, players[seat].Move(m.State().View(seat), bots.Budget{Steps: 20}))
		}
		_, err = m.Play(moves...)
	}
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// linkSize is the length of a match's payload. If claims is positive, it is
// that of a game with friends of whom so many have joined.
func linkSize(t *testing.T, m *engine.Match, claims int) int {
	t.Helper()
	r, err := link.NewRecord(1<<link.IDBits-1, m)
	if err != nil {
		t.Fatal(err)
	}
	if claims > 0 {
		r.Kind, r.Post.Claims = link.Friends, make([]link.Claim, len(r.Setup.Seats))
		for seat := range claims {
			r.Post.Claims[seat] = 1
		}
	}
	payload, err := link.Encode(r)
	if err != nil {
		t.Fatal(err)
	}
	return len(link.Hyphenate(payload))
}

func wantAtMost(t *testing.T, what string, got, limit int) {
	t.Helper()
	if t.Logf("%s: %d characters", what, got); got > limit {
		t.Errorf("%s: %d characters, want at most %d", what, got, limit)
	}
}

func TestRaceLinksAreSmall(t *testing.T) {
	const moves = 240
	entry := entryOf(t, "racetrack")
	for i, listing := range entry.Boards.List() {
		setup := entry.Setup(engine.Seat{Name: "Alice"}, engine.Seat{Name: "Boris"}, engine.Seat{Name: "Chloe"}, engine.Seat{Name: "Diego"})
		setup.Board, setup.Seed, setup.Options = listing.ID, appSeed, map[string]int{"laps": 9, "rotate": 1}
		if _, err := catalog.Games().Start(setup); err != nil {
			setup.Options["laps"] = 1 // a sprint
		}
		wantAtMost(t, listing.ID+", invitation", linkSize(t, playFor(t, setup, bots.Classic, 0), 1), 70)
		if i%4 == 0 {
			wantAtMost(t, listing.ID+" after 240 moves", linkSize(t, playFor(t, setup, bots.Classic, moves), 4), 200)
		}
	}
}

func TestARoomAddsLittle(t *testing.T) {
	record, err := link.NewRecord(1, playFor(t, entryOf(t, "racetrack").Setup(engine.Seat{}, engine.Seat{}), bots.Classic, 20))
	record.Kind, record.Post.Claims = link.Friends, []link.Claim{1, 2}
	without, err2 := link.Encode(record)
	record.Post.Room.Key = strings.Repeat("z", link.RoomKeyLen)
	with, err3 := link.Encode(record)
	if err := errors.Join(err, err2, err3); err != nil {
		t.Fatal(err)
	}
	wantAtMost(t, "a room", len(with)-len(without), 30)
}

// projectedSize is the size that a link would have after n entries, if a match
// that ended sooner went on as it began.
func projectedSize(t *testing.T, m *engine.Match, n int) int {
	played, full := m.Len(), linkSize(t, m, 0)
	m.Rewind(0)
	empty := linkSize(t, m, 0)
	return empty + (full-empty)*n/played
}

func TestLightCyclesLinksAreSmall(t *testing.T) {
	const ticks = 700
	for _, level := range []string{bots.Classic, bots.Champion} {
		setup := entryOf(t, "cycles").Setup(engine.Seat{Bot: level}, engine.Seat{Bot: level})
		setup.Seed = appSeed
		wantAtMost(t, level, projectedSize(t, playFor(t, setup, level, ticks), ticks), 400)
	}
}

func TestRobotsLinksAreSmall(t *testing.T) {
	const turns = 300
	for _, level := range []string{bots.Classic, bots.Champion} {
		seat := engine.Seat{Bot: level}
		setup := entryOf(t, "robots").Setup(seat, seat, seat, seat)
		// The map's own money would not last so long.
		setup.Board, setup.Seed, setup.Options = "warehouse", appSeed, map[string]int{"open": 1, "money": 1000}
		wantAtMost(t, level, projectedSize(t, playFor(t, setup, level, turns), turns), 1000)
	}
}

func TestDrawnTracksAddLittle(t *testing.T) {
	entry := entryOf(t, "racetrack")
	check := func(t *testing.T, setup engine.Setup, board engine.Board) {
		named := linkSize(t, playFor(t, setup, bots.Classic, 0), 0)
		setup.Board, setup.BoardText = "", entry.Boards.Write(board)
		wantAtMost(t, board.Name(), linkSize(t, playFor(t, setup, bots.Classic, 0), 0)-named, 400)
	}
	setup := entry.Setup(engine.Seat{})
	for _, listing := range entry.Boards.List() {
		setup.Board = listing.ID
		board, err := entry.Board(setup)
		if err != nil {
			t.Fatal(err)
		}
		if w, h := board.Size(); w*h <= 56*38 {
			check(t, setup, board)
		}
	}
	t.Run("harbour.track", func(t *testing.T) {
		corpus := os.Getenv("QUADRILLE_CORPUS")
		if corpus == "" {
			t.Skip("QUADRILLE_CORPUS is not set")
		}
		data, err := os.ReadFile(filepath.Join(corpus, "racetrack", "harbour.track"))
		if err != nil {
			t.Fatal(err)
		}
		board, err := entry.Boards.Read(tracks.File{Data: data})
		if err != nil {
			t.Fatal(err)
		}
		check(t, setup, board)
	})
}
