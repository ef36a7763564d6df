package engine_test

import (
	"slices"
	"strings"
	"testing"

	"quadrille/engine"
)

func TestSetupCheck(t *testing.T) {
	named := func(name string) func(*engine.Setup) { return func(s *engine.Setup) { s.Seats[0].Name = name } }
	for _, tt := range []struct {
		change func(*engine.Setup)
		want   string // in the error; "" for none
	}{
		{func(s *engine.Setup) { s.Rules = 2 }, ""},
		{func(s *engine.Setup) { s.Rules = 3 }, "no rules version 3"},
		{func(s *engine.Setup) { s.Rules = 0 }, "no rules version 0"},
		{func(s *engine.Setup) { s.Game = "chess" }, `for "chess"`},
		{func(s *engine.Setup) { s.Seats = s.Seats[:1] }, "seats, not 1"},
		{func(s *engine.Setup) { s.Options = map[string]int{"from": 9} }, ""},
		{func(s *engine.Setup) { s.Options = map[string]int{"from": 10} }, "from 1 to 9, not 10"},
		{named(strings.Repeat("🏁", 20)), ""},
		{named(strings.Repeat("a", 21)), "at most 20 characters"},
		{named("two\nlines"), "one line"},
		{named("\xff"), "one line"},
	} {
		setup := countSetup()
		tt.change(&setup)
		err := setup.Check(new(count).Info())
		if (err == nil) != (tt.want == "") || err != nil && !strings.Contains(err.Error(), tt.want) {
			t.Errorf("%+v: got %v, want %q", setup, err, tt.want)
		}
	}
}

func TestEqualResultsShareAPlace(t *testing.T) {
	times := []int{7, 5, 7, 9}
	got := engine.Places(len(times), func(a, b int) int { return times[a] - times[b] })
	if want := []int{2, 1, 2, 4}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
