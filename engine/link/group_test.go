package link

import (
	"reflect"
	"testing"

	"quadrille/engine"
)

const groupPayload = "Qk21Ho1V0000Q57QW69XAI76ILzBtdGbLL8gleT7QqDzOTBwlOpgyYgz3B9b2AA6MHfAL21aL22bL23ciANEA"

func TestGroupsKeepTheirForm(t *testing.T) {
	named := engine.Setup{Game: "cycles", Rules: 1, Board: "pocket", Seed: 5, Seats: []engine.Seat{{}, {Bot: "rookie"}}, Options: map[string]int{}}
	drawn := engine.Setup{Game: "racetrack", Rules: 1, BoardText: "1..F\n", Seats: []engine.Seat{{}}, Options: map[string]int{"laps": 1}}
	want := Record{Kind: Group, ID: 7, Logs: []Log{"1a", "2b", "3c"}, Contest: Contest{
		Title: "9b", Trials: []engine.Setup{named, drawn}, Barred: UsedHints, First: true,
		Runs: []Run{{1, "Zoë", 0, 0}, {1, "Zoë", 1, UsedUndo}, {2, "Zoë", 1, 0}},
	}}
	if got, err := Encode(want); got != groupPayload {
		t.Errorf("got %s, %v", got, err)
	}
	if got, err := Decode(groupPayload); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("it reads as %+v, %v", got, err)
	}
}
