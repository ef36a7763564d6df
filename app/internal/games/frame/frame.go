// Package frame is the screen around a game in play: the board's camera, the
// status, the seats, the replay bar and the result. It is the same for every
// game and every way of playing. A screen embeds a Frame, says where each
// seat's moves come from, and adds parts of its own.
package frame

import (
	"fmt"
	"slices"

	"quadrille/app/internal/games"
	"quadrille/app/internal/platform/host"
	"quadrille/app/internal/platform/prefs"
	"quadrille/app/internal/platform/sound"
	"quadrille/app/internal/play/runner"
	"quadrille/app/internal/play/source"
	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/camera"
	"quadrille/app/internal/ui/input"
	"quadrille/bots/remote"
	"quadrille/engine"
	"quadrille/engine/link"
)

// Needs is what a frame uses.
type Needs struct {
	Window ui.Window
	Host   host.Host
	Prefs  *prefs.Prefs
	Solver *remote.Client
}

// A Config says how a match is played. With only the match, it is just shown.
type Config struct {
	Match *engine.Match
	// Own lists the seats whose knowledge this device may show.
	Own []int
	// Source says where a seat's moves come from: [Frame.People], bots, or away.
	Source func(seat int) source.Source
	// Given is what [source.People.Given] said when the game was last left.
	Given []engine.Move

	// Append plays an entry, if that takes more than Match.Append. Changed
	// follows every change to the log.
	Append  func(engine.Entry) error
	Changed func()
	// Over reports whether the game has ended, if that is not Match.Over.
	Over func() bool
	// Series is set if the match is the latest game of one.
	Series *Series

	// Await holds the clock of a new game back until a person here gives a move.
	Await bool
	// Stepwise keeps the clock of a real-time game off, and Instant plays each
	// turn as soon as its moves are known.
	Stepwise, Instant bool
	// Lockstep is set if other devices keep the same clock.
	Lockstep *Lockstep
	// Ahead is set if the person here may give moves in advance.
	Ahead *Ahead
	// Withheld, if set, returns the aids that are not on offer while people here play.
	Withheld func() link.Aids
	// Named calls nobody "you".
	Named bool
	// Surveying, if set, reports whether the whole board is to be in view for now.
	Surveying func() bool

	// These are passed on to the controller; see [games.Scene].
	Ghosts   []Ghost
	Aids     func() link.Aids
	Retried  bool
	Hinted   func()
	PlayFrom func(n int)
	Retract  func(n int)
	Taught   func(seat int) (engine.Move, bool)
}

// A Series is several games with one result.
type Series struct {
	Over      func() bool
	Standings func() []engine.Standing
	Next      func() // begins its next game; nil unless it is played here
}

// A Lockstep is a clock that several devices keep.
type Lockstep struct {
	Speed int         // an index of the kit's Ticks
	Held  func() bool // others are not ready
}

// An Ahead is the moves that the person here gives in advance, as matches without rivals.
type Ahead struct {
	// Lead and Broken return nil if there is none; see [games.Scene].
	Lead, Broken func() *engine.Match
	// Give takes moves that go on from the lead, while Open. Both are nil if a clock takes them.
	Open func() bool
	Give func(moves []engine.Move)
}

// A Ghost is one seat's run in a finished match of the same setup.
type Ghost struct {
	Name  string
	Match *engine.Match
	Seat  int
}

// A Frame shows one match at a time.
type Frame struct {
	Kit *games.Kit

	// These are of the match that is shown.
	Runner *runner.Runner
	People *source.People
	Scene  *games.Scene

	needs      Needs
	parts      func() Parts
	camera     *camera.Camera
	config     Config
	controller games.Controller

	seen         moment // that the scene's sight is of
	lead, broken aside
	recent       []told // the entries that are still news
	news         string
	holder       int  // the seat whose person has said that they hold the device
	mover        int  // the last of those, who may undo while it is passed on
	replayBar    bool // on a phone, where it is otherwise hidden during play
	counted      int  // the number of the countdown that was last sounded
}

// New returns a frame for a game. parts returns what the screen adds, and only
// draws. Call [Frame.Show] before anything else.
func New(needs Needs, kit *games.Kit, parts func() Parts) *Frame {
	sound.Prepare(needs.Host, needs.Prefs)
	return &Frame{Kit: kit, needs: needs, parts: parts, camera: camera.New(needs.Host)}
}

// Show puts a match in the frame, in place of any other, and sets it going.
func (f *Frame) Show(c Config) {
	f.closeMatch()
	m := c.Match
	if c.Source == nil {
		c.Source, c.Stepwise = func(int) source.Source { return source.Away{} }, true
	}
	if c.Over == nil {
		c.Over = m.Over
	}
	f.config, f.People, f.recent, f.holder, f.mover, f.seen = c, new(source.People), nil, games.Nobody, games.Nobody, moment{changes: -1}
	f.People.Restore(m, c.Given)
	f.Runner = runner.New(runner.Config{Match: m, Clock: f.needs.Host, Pace: f.pace, Source: c.Source, Append: f.append, Shown: f.shown})
	f.Scene = f.newScene()
	f.controller = f.Kit.NewController(f.Scene)

	f.camera.Reset()
	f.camera.Tap, f.camera.Hover, f.camera.Grab = f.controller.Tap, nil, nil
	if controller, ok := f.controller.(games.Hoverer); ok {
		f.camera.Hover = controller.Hover
	}
	if controller, ok := f.controller.(games.Grabber); ok {
		f.camera.Grab = controller.Grab
	}
	f.look()
	f.Runner.Refresh()
	f.look()
}

func (f *Frame) pace() runner.Pace {
	if f.config.Instant {
		return runner.Pace{}
	}
	pace := f.controller.Pace()
	if f.config.Stepwise {
		pace.Tick = 0
	}
	if len(f.Scene.Playing) > 0 {
		pace.Countdown, pace.Await = 3, f.config.Await
	}
	if lockstep := f.config.Lockstep; lockstep != nil {
		pace.Lockstep, pace.Held = true, lockstep.Held()
	}
	return pace
}

func (f *Frame) append(e engine.Entry) (err error) {
	if f.config.Append != nil {
		err = f.config.Append(e)
	} else {
		_, err = f.config.Match.Append(e)
	}
	if err == nil && f.config.Changed != nil {
		f.config.Changed()
	}
	return err
}

// Update implements [screens.Updater].
func (f *Frame) Update() {
	f.look()
	w, h := f.config.Match.Board().Size()
	aim := f.controller.Update()
	aim.Whole = f.config.Surveying != nil && f.config.Surveying()
	f.camera.Update(w, h, aim)
	if count := f.Scene.Clock.Countdown; count != f.counted {
		if f.counted = count; count > 0 {
			sound.Count.Play(f.needs.Host, f.needs.Prefs)
		}
	}
}

// Mode implements [screens.Modal].
func (f *Frame) Mode() input.Mode {
	s, phase := f.Scene, f.phase()
	if inPlay(phase) {
		phase = "play"
	}
	return input.Mode{Name: fmt.Sprint(phase, len(s.Playing) > 0, f.holder, f.People.Piloted(s.Followed)), Harmless: !s.Live}
}

// inPlay reports whether a phase is one of ordinary play.
func inPlay(phase string) bool {
	return slices.Contains([]string{"ready", "countdown", "running", "move", "waiting"}, phase)
}

// phase names what the game is waiting for, for styles and tests.
func (f *Frame) phase() string {
	switch s := f.Scene; {
	case !s.Live:
		return "replay"
	case s.Over:
		return "over"
	case s.Clock.Paused:
		return "paused"
	case s.Clock.Ready:
		return "ready"
	case s.Clock.Countdown > 0:
		return "countdown"
	case s.Clock.Running:
		return "running"
	case s.Veiled:
		return "veiled"
	case s.Acting != games.Nobody:
		return "move"
	}
	return "waiting"
}

// midSeries reports whether a series that is played here goes on after what is shown.
func (f *Frame) midSeries() bool {
	series := f.config.Series
	return series != nil && series.Next != nil && f.Scene.Live && !series.Over()
}

// standings ranks the seats in what has ended: the series, or else the game.
func (f *Frame) standings() []engine.Standing {
	if series := f.config.Series; series != nil && f.Scene.Over && series.Over() {
		return series.Standings()
	}
	return f.Scene.Standings
}

// SetOff starts a clock that waits for the people here. Several get a countdown.
func (f *Frame) SetOff() { f.Runner.Start(len(f.Scene.Playing) > 1) }

// undoer is whose decision an undo takes back. Where moves are secret, people
// can take back only their own.
func (f *Frame) undoer() int {
	if f.passesRound() {
		return f.mover
	}
	return source.Anyone
}

// CanUndo reports whether there is a decision to take back.
func (f *Frame) CanUndo() bool {
	_, ok := f.People.UndoPoint(f.config.Match, f.undoer())
	return ok && f.Scene.Live && !f.Withholds(link.UsedUndo) && (!f.passesRound() || f.mover != games.Nobody)
}

// Undo takes back the last decision, and reports whether it had been played.
func (f *Frame) Undo() (played bool) {
	if !f.CanUndo() {
		return false
	}
	m := f.config.Match
	n, _ := f.People.UndoPoint(m, f.undoer())
	played = n < m.Len()
	f.People.TakeBack(m, f.undoer(), n)
	if f.Runner.Rewind(n); played && f.config.Changed != nil {
		f.config.Changed()
	}
	return played
}

// Pause implements [screens.Pauser].
func (f *Frame) Pause() { f.Runner.Pause() }

// Close implements [screens.Closer].
func (f *Frame) Close() {
	f.closeMatch()
	f.camera.Close()
}

func (f *Frame) closeMatch() {
	if f.Runner != nil {
		f.Runner.Close()
	}
	if controller, ok := f.controller.(games.Closer); ok {
		controller.Close()
	}
}
