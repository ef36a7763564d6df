package runner

import (
	"errors"
	"slices"
	"testing"
	"time"

	"quadrille/app/internal/platform/host/hosttest"
	"quadrille/app/internal/play/source"
	"quadrille/app/internal/play/trial/trialtest"
	"quadrille/bots"
	"quadrille/bots/remote"
	"quadrille/engine"
	"quadrille/engine/robots"
)

var (
	person  = engine.Seat{}
	classic = engine.Seat{Bot: bots.Classic}
)

const (
	beat = 400 * time.Millisecond
	tick = 100 * time.Millisecond
)

// A rig is a runner with people and built-in bots.
type rig struct {
	*Runner
	people *source.People
	bots   source.Thinker
}

// start sets a game going. change may alter its config.
func start(t *testing.T, game string, change func(*Config), seats ...engine.Seat) (*rig, *hosttest.Host) {
	t.Helper()
	m, h := trialtest.Start(t, game, seats...), hosttest.New(1)
	r := &rig{people: new(source.People), bots: remote.NewClient(h)}
	config := Config{
		Match: m, Clock: h, Pace: func() Pace { return Pace{Beat: beat} }, Shown: func(int, int) {},
		Append: func(e engine.Entry) error {
			_, err := m.Append(e)
			return err
		},
		Source: func(seat int) source.Source {
			if seats[seat] == person {
				return r.people
			}
			return source.Bots{Thinker: r.bots, Clock: h}
		},
	}
	if change != nil {
		change(&config)
	}
	r.Runner = New(config)
	r.Refresh()
	return r, h
}

func (r *rig) undo(by int) bool {
	n, ok := r.people.UndoPoint(r.match, by)
	if ok {
		r.people.TakeBack(r.match, by, n)
		r.Rewind(n)
	}
	return ok
}

func withClock(c *Config) {
	c.Pace = func() Pace { return Pace{Tick: tick, Countdown: 3, Beat: tick} }
}

func submit(t *testing.T, r *rig, seat int) {
	t.Helper()
	if err := r.people.Give(seat, r.State().Moves(seat)[0]); err != nil {
		t.Fatal(err)
	}
}

func wantLen(t *testing.T, r *rig, want int, when string) {
	t.Helper()
	if got := r.Match().Len(); got != want {
		t.Fatalf("%s: %d entries, want %d", when, got, want)
	}
}

func TestBotsAnswerAPersonAtOnceAndUndoTakesBothBack(t *testing.T) {
	r, h := start(t, "racetrack", nil, person, classic, classic)
	h.Wait(time.Minute)
	wantLen(t, r, 0, "before the person's move")
	submit(t, r, 0)
	h.Wait(paintFirst + 10*time.Millisecond)
	wantLen(t, r, 3, "after it")
	if !h.Idle() || !slices.Equal(r.people.Waiting(), []int{0}) {
		t.Errorf("idle %v, waiting for %v", h.Idle(), r.people.Waiting())
	}
	r.undo(source.Anyone)
	wantLen(t, r, 0, "after undo")
}

func TestARowOfQuickBotsMovesInOneDrawing(t *testing.T) {
	r, h := start(t, "racetrack", nil, person, classic, classic, classic)
	var drawn []int
	h.Update = func() { drawn = append(drawn, r.Match().Len()) }
	submit(t, r, 0)
	h.Wait(time.Minute)
	if want := []int{1, 4}; !slices.Equal(slices.Compact(drawn), want) {
		t.Errorf("drawn after %v entries, want %v", drawn, want)
	}
}

func TestAnAnswerToAnUndonePositionIsDropped(t *testing.T) {
	r, h := start(t, "racetrack", nil, person, classic)
	submit(t, r, 0)
	h.Wait(paintFirst + time.Millisecond) // the worker has the question
	r.undo(source.Anyone)
	h.Wait(time.Minute)
	wantLen(t, r, 0, "after undo")
}

func TestBotsAloneMoveARoundABeatUnlessHurried(t *testing.T) {
	r, h := start(t, "racetrack", nil, classic, classic)
	h.Wait(2*beat + beat/2)
	wantLen(t, r, 6, "in the third beat")
	r.Hurry()
	if h.Wait(beat); !r.Match().Over() {
		t.Error("a hurried race should be over within a beat")
	}
}

func TestSimultaneousMovesWaitForEveryone(t *testing.T) {
	r, h := start(t, "robots", nil, person, person, classic)
	submit(t, r, 0)
	h.Wait(time.Minute)
	wantLen(t, r, 0, "with one move of two")
	if r.undo(source.Anyone); !slices.Equal(r.people.Waiting(), []int{0, 1}) {
		t.Errorf("after undo, waiting for %v", r.people.Waiting())
	}
	submit(t, r, 0)
	submit(t, r, 1)
	h.Wait(paintFirst + 10*time.Millisecond)
	wantLen(t, r, 1, "with both")
}

func TestReplay(t *testing.T) {
	r, h := start(t, "racetrack", nil, person, classic)
	for range 3 {
		submit(t, r, 0)
		h.Wait(time.Second)
	}
	r.Seek(2)
	if r.State().String() != r.Match().At(2).String() || r.people.Waiting() != nil {
		t.Errorf("at entry 2: waiting for %v on\n%s", r.people.Waiting(), r.State())
	}
	r.Replay()
	if h.Wait(beat); r.At() != 4 {
		t.Errorf("a beat later, at %d", r.At())
	}
	if h.Wait(time.Minute); !r.Live() || r.Replaying() || len(r.people.Waiting()) != 1 {
		t.Error("a replay should end in the live game")
	}
}

func TestClock(t *testing.T) {
	r, h := start(t, "cycles", withClock, person, classic)
	if h.Wait(countStep + 1); r.Countdown() != 2 {
		t.Errorf("countdown at %d", r.Countdown())
	}
	h.Wait(2*countStep + 2*tick)
	wantLen(t, r, 3, "two ticks after the countdown")
	r.Pause()
	h.Wait(time.Minute)
	wantLen(t, r, 3, "paused")
	r.Resume()
	h.Wait(3 * countStep)
	wantLen(t, r, 4, "after another countdown")
	if r.Late() != 0 {
		t.Errorf("%d late moves", r.Late())
	}
}

func TestTheClockDoesNotWaitForABot(t *testing.T) {
	r, h := start(t, "cycles", withClock, person, classic)
	h.Wait(countStep)
	h.WorkerDelay = 10 * tick
	h.Wait(2 * countStep)
	straight := r.State().View(1).Default()
	h.Wait(2 * tick)
	wantLen(t, r, 3, "with a slow worker")
	if got := r.Match().Log()[2].Moves[1]; got != straight || r.Late() != 2 {
		t.Errorf("the late bot played %s, and %d were late", got, r.Late())
	}
}

type brokenBots struct{ clock *hosttest.Host }

func (b brokenBots) Think(_ *engine.Match, _ []int, _ time.Duration, _ func(int, engine.Move), done func(error)) func() {
	return b.clock.After(0, func() { done(remote.ErrWorker) })
}

func TestTroubleStopsTheGameUntilItIsTakenUpAgain(t *testing.T) {
	r, h := start(t, "racetrack", nil, person, classic)
	working := r.bots
	r.bots = brokenBots{h}
	submit(t, r, 0)
	if h.Wait(time.Minute); !errors.Is(r.Trouble(), remote.ErrWorker) {
		t.Fatalf("trouble: %v", r.Trouble())
	}
	r.bots = working
	r.Resume()
	h.Wait(time.Second)
	wantLen(t, r, 2, "with working bots")
}

func TestASeatThatIsAwayIsWaitedFor(t *testing.T) {
	r, h := start(t, "robots", func(c *Config) {
		here := c.Source
		c.Source = func(seat int) source.Source { return []source.Source{here(0), source.Away{}}[seat] }
	}, person, person)
	submit(t, r, 0)
	h.Wait(time.Hour)
	if wantLen(t, r, 0, "an hour later"); !h.Idle() || r.people.Given(r.match)[0] == "" {
		t.Errorf("idle %v, given %v", h.Idle(), r.people.Given(r.match))
	}
}

// waitFor is a pilot that waits until a turn.
func waitFor(turn int) source.Pilot {
	return func(m *engine.Match) engine.Move {
		if m.Len() >= turn {
			return ""
		}
		return robots.Wait
	}
}

func TestAPilotsMovesKeepTheBeatAndAreUndoneAsOne(t *testing.T) {
	r, h := start(t, "robots", nil, person)
	submit(t, r, 0)
	_ = r.people.Delegate(0, waitFor(5))
	h.Wait(beat + beat/2)
	wantLen(t, r, 3, "a beat after setting off")
	h.Wait(time.Minute)
	wantLen(t, r, 5, "at the end")
	r.undo(source.Anyone)
	h.Wait(time.Minute)
	wantLen(t, r, 1, "after undo")
}

func TestOnePersonsUndoCancelsNothingOfAnothers(t *testing.T) {
	r, h := start(t, "robots", nil, person, person)
	submit(t, r, 0)
	submit(t, r, 1)
	_ = r.people.Delegate(0, waitFor(9))
	if r.undo(1) {
		t.Error("an undo went back over the start of the other's journey")
	}
	submit(t, r, 1)
	submit(t, r, 1)
	if !r.undo(1) || !r.people.Piloted(0) {
		t.Error("an undo within the other's journey is refused, or ends it")
	}
	submit(t, r, 1)
	h.Wait(time.Minute)
	wantLen(t, r, 3, "after moving again")
}
