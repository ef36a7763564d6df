package catalog_test

import (
	"errors"
	"slices"
	"testing"
	"time"

	"quadrille/engine"
	"quadrille/engine/link"
	"quadrille/tracks"
	"quadrille/tracks/catalog"
	"quadrille/tracks/catalog/testdata/envelope"
)

// seedRecords has a game of each sort of board, and a link of each kind that holds games.
func seedRecords(entry catalog.Entry) []link.Record {
	r, setup := engine.NewRand(1), entry.Setup(engine.Seat{Name: "Ann"}, engine.Seat{})
	m := randomGame(setup, &r)
	game := must(link.NewRecord(1, m))
	byLink, firstTo := game, game
	byLink.Kind, byLink.Post = link.Friends, link.Post{
		Claims: []link.Claim{1, 0}, Plan: 10, Orders: []link.Order{{Seal: "abc"}, {}}, Keys: make([]string, 2),
	}
	firstTo.Kind, firstTo.Games, firstTo.Wins = link.FirstTo, 3, 2
	setup.Seed++
	firstTo.Logs = must(link.NewRecord(1, m, randomGame(setup, &r))).Logs
	records := []link.Record{
		game, byLink, firstTo, must(link.NewChallenge(1, link.Attempt{}, m)),
		link.NewBoard(entry.Game.Info(), entry.Boards.Write(m.Board())),
	}
	if lessons := entry.Lessons(); lessons != nil {
		last := lessons[len(lessons)-1] // in Racetrack it has checkpoints
		records = append(records, must(link.NewRecord(1, randomGame(last.Setup, &r))), link.NewBoard(entry.Game.Info(), last.BoardText))
	}
	if daily, ok := entry.Boards.(tracks.Daily); ok {
		records = append(records, must(link.NewRecord(1, randomGame(daily.Daily(time.Time{}), &r))))
	}
	return records
}

// FuzzOpen takes its input both as pasted text and as the body of a payload.
func FuzzOpen(f *testing.F) {
	for _, entry := range games() {
		for _, record := range seedRecords(entry) {
			payload := must(link.Encode(record))
			f.Add("See https://example.org/#" + link.Hyphenate(payload) + ".")
			f.Add(envelope.Body(payload))
		}
	}
	remembering := games().Remembering()
	reasons := []error{link.ErrNotLink, link.ErrCutOff, link.ErrAltered, link.ErrTooLarge, link.ErrNewer}
	f.Fuzz(func(t *testing.T, input string) {
		for _, text := range []string{input, envelope.Wrap(input)} {
			var matches []*engine.Match
			r, err := link.Find(text)
			if err == nil {
				matches, err = remembering.Open(r)
			}
			if err != nil {
				if !slices.ContainsFunc(reasons, func(reason error) bool { return errors.Is(err, reason) }) {
					t.Fatalf("%q gives no reason", err)
				}
				if errors.Is(err, link.ErrTooLarge) {
					wantReasons(t, err)
				}
				continue
			}
			for i, m := range matches {
				r.Logs[i] = must(remembering.Pack(m, nil))
			}
			wantSame(t, must(through(r)), matches...)
		}
	})
}
