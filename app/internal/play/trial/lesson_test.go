package trial_test

import (
	"testing"

	"quadrille/app/internal/play/trial"
	. "quadrille/app/internal/play/trial/trialtest"
	"quadrille/engine"
	"quadrille/tracks"
	"quadrille/tracks/catalog"
)

const gold = 3

func TestEverySolutionEarnsGoldAndNoMistakeDoes(t *testing.T) {
	for _, entry := range catalog.Games() {
		for _, l := range entry.Lessons() {
			t.Run(l.Setup.Game+" "+l.Name, func(t *testing.T) {
				d, m := newDevice(), Follow(t, &l, l.Solution)
				tr, a := d.keep(m, 0)
				if tr.Stars(a) != gold {
					t.Errorf("the solution earns %d stars with %+v:\n%s", tr.Stars(a), a.Result(), m.State())
				}
				if moves := len(l.Solution[tr.Seat()]); moves != MovesMade(m, tr.Seat()) {
					t.Errorf("the solution has %d moves, and its game %d", moves, MovesMade(m, tr.Seat()))
				}
				if len(l.Mistakes) == 0 {
					t.Error("there is no mistake")
				}
				for i, mistake := range l.Mistakes {
					if tr, a := d.keep(Follow(t, &l, mistake), 0); tr.Lesson == nil || tr.Stars(a) == gold {
						t.Errorf("mistake %d earns gold, or is no attempt at the lesson", i+1)
					}
				}
			})
		}
	}
}

func TestGoldIsWithoutHelp(t *testing.T) {
	l := Lesson("racetrack", "brake")
	solved := Follow(t, l, l.Solution)
	for aids, want := range map[trial.Aids]int{0: gold, trial.Undo: 2, trial.Hints: 2, trial.Borrowed: 0} {
		d := newDevice()
		if d.keep(solved, aids); d.Report("racetrack").Won != want {
			t.Errorf("with the aids %b there are %d stars, want %d", aids, d.Report("racetrack").Won, want)
		}
	}
}

func TestTheBestMedalOutlastsLaterAttempts(t *testing.T) {
	d, l := newDevice(), Lesson("racetrack", "brake")
	bronze := Follow(t, l, l.Mistakes[0])
	d.keep(bronze, 0)
	d.keep(Follow(t, l, l.Solution), trial.Undo)
	for range 5 {
		d.keep(bronze, 0)
	}
	if r := d.Report("racetrack"); r.Stars[l.Number-1] != 2 || r.Won != 2 || r.Most != 63 {
		t.Errorf("%d of %d stars: %v", r.Won, r.Most, r.Stars)
	}
}

func TestOnlyTheLessonItselfEarnsItsMedals(t *testing.T) {
	d, l := newDevice(), Lesson("racetrack", "late-braking")
	for name, c := range map[string]struct {
		change  func(*engine.Setup)
		opening string
		want    bool
	}{
		"as it is":        {func(*engine.Setup) {}, "N N N N", true},
		"under a name":    {func(s *engine.Setup) { s.Seats[0].Name = "Ann" }, "N N N N", true},
		"another seed":    {func(s *engine.Setup) { s.Seed++ }, "N N N N", false},
		"an option":       {func(s *engine.Setup) { s.Options["rotate"] = 1 }, "N N N N", false},
		"another opening": {func(*engine.Setup) {}, "N N N 0", false},
		"half an opening": {func(*engine.Setup) {}, "N N", false},
	} {
		setup := l.Setup.Clone()
		c.change(&setup)
		if tr, _ := d.Trial(Play(t, setup, c.opening)); (tr.Lesson != nil) != c.want {
			t.Errorf("%s: it is the lesson: %v", name, !c.want)
		}
	}
}

func TestTheNextLesson(t *testing.T) {
	lessons := []tracks.Lesson{{Number: 1}, {Number: 2}, {Number: 3}}
	for _, c := range []struct {
		stars []int
		want  int
	}{{[]int{0, 0, 0}, 1}, {[]int{1, 0, 3}, 2}, {[]int{3, 2, 1}, 3}, {[]int{3, 3, 3}, 0}} {
		r, got := trial.Report{Lessons: lessons, Stars: c.stars, Most: 9}, 0
		for _, stars := range c.stars {
			r.Won += stars
		}
		if next := r.Next(); next != nil {
			got = next.Number
		}
		if got != c.want {
			t.Errorf("after %v comes lesson %d, want %d", c.stars, got, c.want)
		}
	}
}
