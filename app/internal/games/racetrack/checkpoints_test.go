package racetrack

import (
	"slices"
	"strings"
	"testing"

	"quadrille/app/internal/games/draft"
	"quadrille/engine"
	rules "quadrille/engine/racetrack"
)

func TestCheckpointsAreShownAndTold(t *testing.T) {
	r := race(t, "b.1a....F", 1, "")
	if detail := r.Check().Find("detail").Words(); !r.has("collects") || !strings.Contains(detail, "needs 2 checkpoints") {
		t.Errorf("no target collects, or the detail is %q", detail)
	}
	r.want("checkpoint-a", "A").click("pad-E").want("checkpoint-a", "").want("checkpoint-b", "B")
	if r.has("collects") {
		t.Error("a target collects what the car holds")
	}
	now := r.match.State().(*rules.State).Race()
	if got, want := nextCheckpoint(now, now.Cars[0].Motion), "meets B first: 3 west"; !strings.Contains(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestLayingCheckpoints(t *testing.T) {
	d := draft.Draft{Cells: engine.Grid[byte]{W: 5, H: 3, Cells: []byte("~~~~~..........")}}
	for _, step := range []struct {
		stroke draft.Stroke
		want   string
	}{
		{draft.Stroke{{X: 1.5, Y: 1.5}}, "~~~~~ .a... .a..."},
		{draft.Stroke{{X: 3.5, Y: 1.5}, {X: 3.5, Y: 0.5}}, "~~~~~ .a.b. .a..."},
		{draft.Stroke{{X: 3.5, Y: 1.5}, {X: 4.5, Y: 1.5}}, "~~~~~ .a.bb .a..."},
		{draft.Stroke{{X: 1.5, Y: 2.5}}, "~~~~~ ...bb ....."},
	} {
		layCheckpoint(&d, step.stroke, 0)
		if got := strings.Join(strings.Fields(d.Rows()), " "); got != step.want {
			t.Fatalf("got %s, want %s", got, step.want)
		}
	}
}

func TestTheWallToolPaintsScenery(t *testing.T) {
	c := craft()
	wall := c.Tools[slices.IndexFunc(c.Tools, func(tool draft.Tool) bool { return tool.ID == "Wall" })]
	d := draft.Draft{Cells: engine.Grid[byte]{W: 6, H: 1, Cells: []byte("....::")}}
	for look := range wall.Amount.Max + 1 {
		c.Use(&d, wall, draft.Stroke{{X: float64(look) + 0.5, Y: 0.5}}, look, false)
	}
	if c.Use(&d, wall, draft.Stroke{{X: 5.5, Y: 0.5}}, 1, true); d.Rows() != "#~;%~~\n" {
		t.Errorf("got %s", d.Rows())
	}
}
