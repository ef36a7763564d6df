package catalog_test

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"quadrille/engine"
	"quadrille/engine/link"
)

// through sends a record through a link.
func through(r link.Record) ([]*engine.Match, error) {
	return games().Open(must(link.Decode(must(link.Encode(r)))))
}

func wantSame(t *testing.T, got []*engine.Match, want ...*engine.Match) {
	t.Helper()
	same := func(a, b *engine.Match) bool {
		return reflect.DeepEqual(a.Setup(), b.Setup()) && slices.EqualFunc(a.Log(), b.Log(), engine.Entry.Equal) &&
			portrait(a.State()) == portrait(b.State())
	}
	if !slices.EqualFunc(got, want, same) {
		t.Fatal("the link holds other games than were put into it")
	}
}

func TestGamesSurviveTheLink(t *testing.T) {
	eachSetup(t, func(t *testing.T, setup engine.Setup, r *engine.Rand) {
		setup.Seats[0].Name = "<b>ليلى</b> 🏁"
		first, second := randomGame(setup, r), randomGame(setup, r)
		wantSame(t, must(through(must(link.NewRecord(1, first)))), first)

		challenge := must(link.NewChallenge(1, link.Attempt{Name: "Ann"}, first))
		replied := must(must(challenge.Reply(link.Attempt{}, first)).Reply(link.Attempt{Aids: link.UsedHints}, second))
		wantSame(t, must(through(challenge)), first)
		wantSame(t, must(through(replied)), first, second)

		setup.Seed++
		next := randomGame(setup, r)
		next.Rewind(r.IntN(next.Len()))
		wantSame(t, must(through(must(link.NewRecord(1, first, next)))), first, next)

		entry := must(games().Find(setup.Game))
		setup.Board, setup.BoardText = "", entry.Boards.Write(next.Board())
		drawn := randomGame(setup, r)
		wantSame(t, must(through(must(link.NewRecord(1, drawn)))), drawn)

		_, board, err := games().OpenBoard(must(link.Decode(must(link.Encode(link.NewBoard(entry.Game.Info(), setup.BoardText))))))
		if err != nil || entry.Boards.Write(board) != setup.BoardText {
			t.Fatalf("a link to the board gives another: %v", err)
		}
	})
}

func pebbleGame(seed uint64) *engine.Match {
	r := engine.NewRand(seed)
	return randomGame(must(games().Find("pebbles")).Setup(make([]engine.Seat, 2)...), &r)
}

func TestAPackerFollowsPlayAndUndo(t *testing.T) {
	m, r := pebbleGame(1), engine.NewRand(2)
	var packer link.Packer
	for range 200 {
		if m.Over() || r.IntN(10) == 0 {
			m.Rewind(r.IntN(max(m.Len(), 1)))
		}
		must(m.Append(randomEntry(m, &r)))
		if got, want := must(packer.Pack(m)), must(new(link.Packer).Pack(m)); got != want {
			t.Fatalf("got %s, want %s", got, want)
		}
	}
}

func TestSeedsCannotFillALog(t *testing.T) {
	m := must(games().Start(must(games().Find("robots")).Setup(engine.Seat{})))
	for range 2 {
		must(m.Append(engine.Entry{Kind: engine.Reseed}))
	}
	if _, err := through(must(link.NewRecord(1, m))); !errors.Is(err, link.ErrAltered) {
		t.Errorf("two seeds in a row give %v", err)
	}
}

func TestOpenSaysWhy(t *testing.T) {
	unfinished := pebbleGame(1)
	unfinished.Rewind(5)
	short := must(link.NewRecord(1, unfinished)).Logs[0]
	drawn := func(text string) func(*link.Record) {
		return func(r *link.Record) { r.Setup.Board, r.Setup.BoardText = "", text }
	}
	for name, tt := range map[string]struct {
		change func(*link.Record)
		want   error
	}{
		"an unknown game":     {func(r *link.Record) { r.Setup.Game = "chess" }, link.ErrNewer},
		"later rules":         {func(r *link.Record) { r.Setup.Rules++ }, link.ErrNewer},
		"an unknown board":    {func(r *link.Record) { r.Setup.Board = "dune" }, link.ErrNewer},
		"an unknown option":   {func(r *link.Record) { r.Setup.Options["wind"] = 1 }, link.ErrNewer},
		"too many seats":      {func(r *link.Record) { r.Setup.Seats = make([]engine.Seat, 4) }, link.ErrAltered},
		"a name of two lines": {func(r *link.Record) { r.Setup.Seats[0].Name = "a\nb" }, link.ErrAltered},
		"a broken board":      {drawn("oxo"), link.ErrAltered},
		"moves after the end": {drawn("ooo"), link.ErrAltered},
		"too large a board":   {drawn(strings.Repeat("o", link.MaxBoardSide+1)), link.ErrTooLarge},
		"too high a count":    {func(r *link.Record) { r.Logs[0] = "6" + short[1:] }, link.ErrAltered},
		"too low a count":     {func(r *link.Record) { r.Logs[0] = "4" + short[1:] }, link.ErrAltered},
		"an unfinished challenge": {func(r *link.Record) {
			r.Kind, r.Attempts, r.Logs[0] = link.Challenge, make([]link.Attempt, 1), short
		}, link.ErrAltered},
		"a game after the deciding one": {func(r *link.Record) {
			r.Kind, r.Games, r.Wins, r.Logs = link.FirstTo, 3, 1, append(r.Logs, "0")
		}, link.ErrAltered},
		"a round that skips ahead": {func(r *link.Record) { r.Kind, r.Games, r.Logs = link.Round, 2, []link.Log{short, short} }, link.ErrAltered},
	} {
		r := must(link.NewRecord(1, pebbleGame(1)))
		tt.change(&r)
		if _, err := through(r); !errors.Is(err, tt.want) {
			t.Errorf("%s: got %v, want %v", name, err, tt.want)
		}
	}
}

// A game wanders to and fro, and a catalog that remembers meets its versions in any order.
func TestRememberingChangesNoResult(t *testing.T) {
	for _, entry := range games() {
		setup, r := entry.Setup(make([]engine.Seat, 2)...), engine.NewRand(1)
		m, remembering := must(games().Start(setup)), games().Remembering()
		var versions []*engine.Match
		for range 40 {
			m = m.Fork(m.Len()-r.IntN(m.Len()+1)/4, setup.Seats)
			for n := r.IntN(60); n > 0 && !m.Over(); n-- {
				must(m.Append(randomEntry(m, &r)))
			}
			versions = append(versions, m)
			for _, version := range []*engine.Match{m, versions[r.IntN(len(versions))]} {
				record := must(link.NewRecord(1, version))
				if r.IntN(2) == 0 {
					wantSame(t, must(remembering.Open(record)), version)
				} else if got := must(remembering.Pack(version, nil)); got != record.Logs[0] {
					t.Fatalf("%s packs as %s, want %s", setup.Game, got, record.Logs[0])
				}
				record.Logs[0] = record.Logs[0][:len(record.Logs[0])/2]
				_, want := games().Open(record)
				if _, got := remembering.Open(record); fmt.Sprint(got) != fmt.Sprint(want) {
					t.Fatalf("half a log of %s gives %v, want %v", setup.Game, got, want)
				}
			}
		}
	}
}
