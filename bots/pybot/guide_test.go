package pybot_test

import (
	"encoding/json"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"quadrille/bots/pybot"
	"quadrille/engine"
	"quadrille/tracks/catalog"
)

func firstView(t *testing.T, game catalog.Entry) engine.View {
	t.Helper()
	match, err := catalog.Games().Start(game.Setup(make([]engine.Seat, 2)...))
	if err != nil {
		t.Fatal(err)
	}
	return match.State().View(0)
}

// The starters are played by the arena's tests.
func TestGuidesExplainEveryKey(t *testing.T) {
	for _, game := range catalog.Games() {
		id := game.Game.Info().ID
		guide, err := pybot.GuideFor(id)
		if err != nil {
			t.Fatal(err)
		}
		var explained []string
		for _, field := range guide.Fields {
			explained = append(explained, field.Key)
		}
		slices.Sort(explained)

		var obs map[string]any
		text, _ := json.Marshal(firstView(t, game).Observation())
		if err := json.Unmarshal(text, &obs); err != nil {
			t.Fatal(err)
		}
		if keys := slices.Sorted(maps.Keys(obs)); !slices.Equal(explained, keys) {
			t.Errorf("%s: the guide explains %v, and obs has %v", id, explained, keys)
		}
	}
}

func TestJudge(t *testing.T) {
	game, err := catalog.Games().Find("cycles")
	if err != nil {
		t.Fatal(err)
	}
	view := firstView(t, game)
	heading, _ := engine.ParseDir(string(view.Default()))
	turn := heading.Left().String()
	for reply, want := range map[pybot.Reply]pybot.Fault{
		{Answer: " " + turn, MS: 100}: "",
		{Answer: turn, MS: 100.1}:     pybot.Late,
		{Answer: "None"}:              pybot.Invalid,
		{Error: "KeyError: 1"}:        pybot.Failed,
	} {
		wantMove := view.Default()
		if want == "" {
			wantMove = engine.Move(turn)
		}
		move, fault, why := reply.Judge(view, 100*time.Millisecond)
		if move != wantMove || fault != want || (why == "") != (want == "") {
			t.Errorf("%+v gives %q, %q, %q; want %q, %q", reply, move, fault, why, wantMove, want)
		}
	}
}

func TestManualAgreesWithTheGuides(t *testing.T) {
	manual, err := os.ReadFile("../../docs/obs.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, game := range catalog.Games() {
		guide, _ := pybot.GuideFor(game.Game.Info().ID)
		wants := []string{guide.Answer, guide.Default}
		for _, field := range guide.Fields {
			wants = append(wants, "\n`"+field.Key+"` | "+field.Meaning+"\n")
		}
		for _, want := range wants {
			if !strings.Contains(string(manual), want) {
				t.Errorf("the manual lacks %q", want)
			}
		}
	}
}
