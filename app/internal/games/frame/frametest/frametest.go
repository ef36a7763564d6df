// Package frametest puts a game in the frame on a test host, with no screen or
// shell around it.
package frametest

import (
	"strings"
	"testing"

	"quadrille/app/internal/games"
	"quadrille/app/internal/games/frame"
	"quadrille/app/internal/platform/host"
	"quadrille/app/internal/platform/host/hosttest"
	"quadrille/app/internal/platform/prefs"
	"quadrille/app/internal/play/source"
	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/uitest"
	"quadrille/bots/remote"
	"quadrille/engine"
)

// A Rig is a frame and all around it. Tests read and set its fields freely.
type Rig struct {
	*frame.Frame
	Host       *hosttest.Host
	Prefs      *prefs.Prefs
	Window     *uitest.Window
	Bots       source.Thinker   // the built-in ones at first
	Controller games.Controller // of the match that is shown
	Painter    uitest.Painter
	T          testing.TB
}

// New returns a rig with no match yet.
func New(t testing.TB, kit *games.Kit) *Rig {
	h, watched := hosttest.New(1), *kit
	r := &Rig{Host: h, Prefs: prefs.New(h), Window: new(uitest.Window), Bots: remote.NewClient(h), T: t}
	watched.NewController = func(s *games.Scene) games.Controller {
		r.Controller = kit.NewController(s)
		return r.Controller
	}
	needs := frame.Needs{Window: r.Window, Host: h, Prefs: r.Prefs, Solver: remote.NewClient(h)}
	r.Frame = frame.New(needs, &watched, func() frame.Parts { return frame.Parts{} })
	h.Update = r.Update
	return r
}

// Play shows a match whose people are all here. change may alter the config.
func (r *Rig) Play(m *engine.Match, change ...func(*frame.Config)) *Rig {
	config := frame.Config{Match: m, Source: func(seat int) source.Source {
		if m.Setup().Seats[seat].Bot == "" {
			return r.People
		}
		return source.Bots{Thinker: r.Bots, Clock: r.Host}
	}}
	for seat, who := range m.Setup().Seats {
		if who.Bot == "" {
			config.Own = append(config.Own, seat)
		}
	}
	for _, change := range change {
		change(&config)
	}
	r.Show(config)
	r.Update()
	return r
}

// Plan shows the first seat's sketch of a match as a plan of some steps, and
// returns the match that it is drawn on.
func (r *Rig) Plan(real *engine.Match, steps int) *engine.Match {
	m := Resume(r.T, real, real.State().(engine.Planner).Sketch(0))
	r.Play(m, func(c *frame.Config) {
		c.Own, c.Stepwise, c.Instant, c.Over = []int{0}, true, true, real.Over
		c.Retract = func(n int) { r.Runner.Rewind(n) }
		c.Source = func(int) source.Source {
			if m.Len() < steps {
				return r.People
			}
			return source.Away{}
		}
	})
	return m
}

// Resume returns a match like another, which starts from a state with an empty log.
func Resume(t testing.TB, like *engine.Match, from engine.State) *engine.Match {
	m, err := engine.NewMatch(resumed{like.Game(), from}, like.Board(), like.Setup())
	if err != nil {
		t.Fatal(err)
	}
	return m
}

type resumed struct {
	engine.Game
	from engine.State
}

func (g resumed) Start(engine.Board, engine.Setup) (engine.State, error) { return g.from.Clone(), nil }

// Page updates the frame and draws it.
func (r *Rig) Page() *ui.Node {
	r.Update()
	return r.Draw().Body
}

// Check is Page, and fails the test if drawing did more than draw.
func (r *Rig) Check() *ui.Node {
	r.T.Helper()
	r.Update()
	return r.Painter.Draw(r.T, r.Frame, func() *ui.Node { return r.Draw().Body })
}

// Press presses one key, by its code, perhaps after "Shift+".
func (r *Rig) Press(code string) {
	code, shift := strings.CutPrefix(code, "Shift+")
	r.Key(host.Key{Code: code, Text: code, Shift: shift, Time: r.Host.Now()})
	r.Update()
}
