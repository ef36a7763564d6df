package robots_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"testing"

	"quadrille/engine"
	"quadrille/engine/robots"
)

func knowledge(s *robots.State, seat int) string {
	v := s.View(seat).(*robots.View)
	told := fmt.Sprint("score ", v.Robots[0].Score)
	for _, p := range v.Parcels {
		told += fmt.Sprintf("; %d weighs %d, column %d, carrier %d", p.ID, p.Weight, p.At.X, p.Carrier)
	}
	return told
}

func TestASeatLearnsOnlyWhereItStands(t *testing.T) {
	s := begin(t, drawnBoard("a.2/...", along(1, 5, 0, 1), along(2, 3, 0, 1)), 0, nil)
	for _, step := range []struct{ turn, want string }{
		{"1 Drop|1 Drop", "score 0"},
		{"1 Pick 1|1 Drop", "score 0; 1 weighs 0, column 0, carrier 0"},
		{"1 Move E|1 Drop", "score 0; 1 weighs 0, column 1, carrier 0"},
		{"1 Drop 1|1 Drop", "score 0; 1 weighs 0, column 1, carrier -1"}, // delivered, for all it knows
		{"2 Move S|1 Move W", "score 0"},
		{"1 Drop|1 Move W", "score 0; 2 weighs 3, column 0, carrier -1"},
	} {
		playTurns(t, s, step.turn)
		if got := knowledge(s, 1); got != step.want {
			t.Fatalf("after %q the second seat knows %q, want %q", step.turn, got, step.want)
		}
	}
}

func TestOpenManifestsShowAll(t *testing.T) {
	s := begin(t, drawnBoard("a.2", along(1, 5, 0, 0), along(2, 3, 0, 1)), 0, map[string]int{"open": 1})
	playTurns(t, s, "1 Pick 1|1 Drop", "1 Drop 1|1 Drop")
	if got, want := knowledge(s, 1), "score 5; 2 weighs 3, column 0, carrier -1"; got != want {
		t.Errorf("the second seat knows %q, want %q", got, want)
	}
}

func TestBidsNeverReachAView(t *testing.T) {
	var views []string
	for _, turn := range []string{"1 Move E|1 Drop", "-7 Move E|1 Drop"} {
		s := begin(t, drawnBoard("a.2", along(1, 5, 0, 1)), 0, map[string]int{"open": 1})
		playTurns(t, s, turn)
		views = append(views, fmt.Sprintf("%+v", s.View(1)))
	}
	if views[0] != views[1] {
		t.Errorf("a rival's bid changed the view:\n%s\n%s", views[0], views[1])
	}
}

func TestObservationCountsAsTheProtocolDoes(t *testing.T) {
	s := begin(t, drawnBoard("b.@/1#~", along(7, 5, 0, 1)), 0, nil)
	playTurns(t, s, "1 Drop|1 Pick 7")
	got, err := json.Marshal(s.View(0).Observation())
	want := `{"at":[1,1],"capacity":10,"game":"robots","height":2,"max_turns":10000,"money":19,` +
		`"packages":[{"at":[1,2],"carrier":2,"dest":null,"id":7,"weight":null}],` +
		`"robots":[{"alive":true,"at":[1,1],"id":1,"score":0},{"alive":true,"at":[1,2],"id":2,"score":0}],` +
		`"rows":[".#~","@.@"],"turn":1,"unexplored":[[1,2],[3,2]],"width":3,"you":1}`
	if err != nil || string(got) != want {
		t.Errorf("got %s, %v\nwant %s", got, err, want)
	}
}

func TestReadForgivesCaseAndSpace(t *testing.T) {
	v := begin(t, drawnBoard("a.", along(1, 5, 0, 1)), 0, nil).View(0)
	for answer, want := range map[string]engine.Move{
		" 1 move n\n": "1 Move N", "+2  PICK 01 3": "2 Pick 1 3", "0 drop": "0 Drop", "N": "", "1 Move up": "", "": "",
	} {
		if got, err := v.Read(answer); got != want || (err == nil) != (want != "") {
			t.Errorf("Read(%q) = %q, %v; want %q", answer, got, err, want)
		}
	}
}

// relay passes a turn to an observer as the protocol's reply does: robot by
// robot, and with deliveries as plain drops.
func relay(o *robots.Observer, sent engine.Move, listed []int, events []engine.Event) {
	for _, seat := range listed {
		for _, e := range events {
			switch {
			case e.Seat != seat:
			case e.Kind == engine.Moved:
				dirs := engine.Dirs()
				o.Step(seat, dirs[slices.IndexFunc(dirs[:], func(d engine.Dir) bool { return e.From.Add(d.Step()) == e.To })])
			case e.Kind == robots.Picked:
				o.Pick(seat, int(e.Value))
			case e.Kind == robots.Dropped || e.Kind == robots.Delivered:
				o.Drop(seat, int(e.Value))
			}
		}
	}
	o.EndTurn(sent, listed)
}
