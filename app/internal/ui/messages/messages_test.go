package messages

import (
	"errors"
	"fmt"
	"testing"
	"testing/fstest"

	"quadrille/engine"
)

func TestSay(t *testing.T) {
	defer Use(Use(Open("en", Folder(fstest.MapFS{"t.json": {Data: []byte(`{
		"met": "{{name}} met {{other}}", "met_you": "You met {{other}}",
		"laps_one": "{{count}} lap", "laps_other": "{{count}} laps", "laps_you_other": "your {{count}} laps",
		"failed": "No start: {{why}}", "long": "At most {{most}}."}`)}}))))
	long := engine.Because("t.long", "", "most", 20)
	for _, c := range [][2]string{
		{Say("t.met", "name", "{{other}}", "other", "Bob"), "{{other}} met Bob"},
		{Say("t.met", "context", "you", "other", "Bob"), "You met Bob"},
		{Say("t.met", "context", "", "name", "Zoë’s", "other", "a\u202eb"), "Zoë’s met \u2068a\u202eb\u2069"},
		{Say("t.met", "name", "小雨（2）", "other", "ليلى"), "小雨（2） met \u2068ليلى\u2069"},
		{Say("t.laps", "count", 1), "1 lap"},
		{Say("t.laps", "count", 0), "0 laps"},
		{Say("t.laps", "count", 2, "context", "you"), "your 2 laps"},
		{Say("t.laps", "count", 2, "context", "robots"), "2 laps"},
		{Commas(Say("ui.place", "place", 1), Say("ui.place", "place", 12), Say("ui.place", "place", 23)), "1st, 12th, 23rd"},
		{Say("t.none"), "t.none"},
		{Optional("none.none"), ""},
		{Say("t.failed", "why", fmt.Errorf("seat 2: %w", long)), "No start: At most 20."},
		{Explain(errors.New("odd")), "Something went wrong: odd"},
		{List("Ann", "Bob", "Cy"), "Ann, Bob and Cy"},
		{Dotted("", List("Ann"), Offset(engine.Point{X: 4, Y: -2})), "Ann · 4 east, 2 north"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}
