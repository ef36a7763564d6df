package catalog_test

import (
	_ "embed"
	"fmt"
	"hash/crc32"
	"slices"
	"strings"
	"testing"

	"quadrille/engine"
	"quadrille/engine/link"
	"quadrille/tracks/catalog"
)

// golden has a line for each link: its payload, a tab and its summary. Links
// are kept for good, so a line never changes; a new rule or board adds one.
//
//go:embed testdata/golden.txt
var golden string

// summary says what a link holds and how its games stand, with a checksum of
// every event on the way. It leaves out all wording, which is free to change.
func summary(r link.Record, matches []*engine.Match) string {
	text := fmt.Sprintf("kind %d %s %s/%s seed %d %q", r.Kind, r.ID, r.Setup.Game, r.Setup.Board, r.Setup.Seed, r.Setup.Seats)
	if r.Setup.Board == "" {
		text += fmt.Sprintf(" text %08x", crc32.ChecksumIEEE([]byte(r.Setup.BoardText)))
	}
	if r.Aids != 0 || r.Attempts != nil {
		text += fmt.Sprintf(" aids %d %v", r.Aids, r.Attempts)
	}
	if r.Kind == link.FirstTo {
		text += fmt.Sprintf(" first to %d of %d: %v", r.Wins, r.Games, r.Won(matches))
	}
	if p := r.Post; p.Claims != nil {
		text += fmt.Sprintf(" post {%v %v %v %v %v} %s", p.Claims, p.Plan, p.Lead, p.Orders, p.Keys, r.Secret)
	}
	if p := r.Post; p.Room.Key != "" || slices.Concat(p.Queues...) != nil {
		text += fmt.Sprintf(" room %v brief %v queues %v", p.Room, p.Brief, p.Queues)
	}
	for _, m := range matches {
		events := crc32.NewIEEE()
		for i := range m.Len() {
			for _, e := range m.Events(i) {
				fmt.Fprintln(events, e.Kind, e.Seat, e.From, e.To, e.Other, e.Value)
			}
		}
		text += fmt.Sprintf("; turn %d events %08x", m.State().Turn(), events.Sum32())
		for _, s := range m.State().Standings() {
			text += fmt.Sprintf(" %d:%d/%d", s.Place, s.Score.Num, s.Score.Den)
		}
	}
	return text
}

// make test runs this under GOOS=js too.
func TestGoldenLinks(t *testing.T) {
	covered := map[string]bool{}
	for line := range strings.Lines(golden) {
		payload, want, _ := strings.Cut(strings.TrimSpace(line), "\t")
		r, err := link.Decode(payload)
		var matches []*engine.Match
		if err == nil {
			matches, err = catalog.Games().Open(r)
		}
		if got := summary(r, matches); err != nil || got != want {
			t.Errorf("%s\ngot  %s, %v\nwant %s", payload, got, err, want)
		}
		covered[r.Setup.Game+"/"+r.Setup.Board] = true
	}
	for _, entry := range catalog.Games() {
		for _, listing := range entry.Boards.List() {
			if id := entry.Game.Info().ID + "/" + listing.ID; !covered[id] {
				setup := entry.Setup(make([]engine.Seat, 2)...)
				setup.Board = listing.ID
				m := randomGame(setup, new(engine.NewRand(1)))
				r := must(link.NewRecord(1, m))
				t.Errorf("no golden link freezes %s; add one such as\n%s\t%s", id, must(link.Encode(r)), summary(r, []*engine.Match{m}))
			}
		}
	}
}
