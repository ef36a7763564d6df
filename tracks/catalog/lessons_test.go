package catalog_test

import (
	_ "embed"
	"fmt"
	"hash/crc32"
	"strings"
	"testing"

	"quadrille/engine"
	"quadrille/engine/link"
	"quadrille/tracks/catalog"
)

// frozenLessons has a line for each lesson, with a checksum of all that bears on a
// result. Links and stored attempts name lessons, so a line never changes.
//
//go:embed testdata/lessons.txt
var frozenLessons string

func TestLessonsAreFrozen(t *testing.T) {
	unmet := map[string]bool{}
	for line := range strings.Lines(frozenLessons) {
		unmet[line] = true
	}
	for _, entry := range catalog.Games() {
		for _, l := range entry.Lessons() {
			s := l.Setup
			sum := crc32.ChecksumIEEE(fmt.Append(nil, s.Rules, s.Seed, s.Seats, s.Options, l.BoardText, l.Opening, l.Goals))
			line := fmt.Sprintf("%s %s %08x\n", s.Game, l.Name, sum)
			if !unmet[line] {
				t.Errorf("this lesson has changed, shares its name, or is new and needs the line\n%s", line)
			}
			delete(unmet, line)
		}
	}
	for line := range unmet {
		t.Errorf("no lesson is as this line froze it: %s", line)
	}
}

func TestALessonTravelsInAShortLink(t *testing.T) {
	games := catalog.Games()
	for _, entry := range games {
		for _, l := range entry.Lessons() {
			m := must(games.Begin(engine.Setup{Game: l.Setup.Game, Board: l.Setup.Board}))
			payload := must(link.Encode(must(link.NewRecord(1, m))))
			opened := must(games.Open(must(link.Decode(payload))))[0]
			if opening, ok := l.PlayedIn(opened); !ok || opening != m.Len() || len(payload) > 100 {
				t.Errorf("%s: %s opens as the lesson: %v, after %d of %d entries", l.Name, payload, ok, opening, m.Len())
			}
		}
	}
}
