package shell

import (
	"context"
	"iter"
	"strings"
	"time"

	"quadrille/app/internal/platform/store"

	"quadrille/app/internal/platform/host"
	"quadrille/app/internal/screens"
	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/messages"
	"quadrille/engine/link"
)

// A job may hold the page for firstSlice, which most never need. From then on it
// gives way after each slice.
const (
	firstSlice = 80 * time.Millisecond
	slice      = 40 * time.Millisecond
)

// A wait is the screen of a long job. The job is a coroutine: it runs only while
// the loop waits for it, so the app stays single-threaded.
type wait struct {
	clock host.Clock
	then  func()
	done  float64

	deadline        time.Time
	resume          func() (done float64, more bool)
	stop, stopTimer func()
}

// Patiently implements [ui.Window].
func (s *Shell) Patiently(job func(link.Progress), then func()) { s.wait(firstSlice, job, then) }

// wait is Patiently for a job that may hold the page for a while at first.
func (s *Shell) wait(first time.Duration, job func(link.Progress), then func()) {
	w := &wait{clock: s.host, stopTimer: func() {}}
	w.then = func() {
		if then(); s.screen == w {
			dialog := s.dialog
			s.open(s.host.Fragment())
			s.dialog = dialog
		}
	}
	w.resume, w.stop = iter.Pull(func(yield func(float64) bool) {
		job(func(done float64) error {
			if w.clock.Now().Before(w.deadline) || yield(done) {
				return nil
			}
			return context.Canceled
		})
	})
	if w.work(first, slice) { // the pause is for the bar to be painted
		s.enter(func() screens.Screen { return w })
	}
}

// work runs the job for a while, and reports whether it will go on after a pause.
func (w *wait) work(d, pause time.Duration) (more bool) {
	w.deadline = w.clock.Now().Add(d)
	if w.done, more = w.resume(); more {
		w.stopTimer = w.clock.After(pause, func() { w.work(slice, 0) })
	} else {
		w.stopTimer = func() {}
		w.then()
	}
	return more
}

// Close implements [screens.Closer].
func (w *wait) Close() {
	w.stopTimer()
	w.stop()
}

// Draw implements [screens.Screen].
func (w *wait) Draw() ui.Page {
	title := messages.Say("shell.opening")
	bar := ui.El("progress", "").Int("max", 100).Int("value", int(100*w.done)).Label(title).Test("progress")
	return ui.Page{Title: title, Body: ui.Div("notice", ui.H(1, title), bar)}
}

// largePayload is the length from which a game can be slow to set out and draw. That
// cannot be done in slices, so its progress is shown from the start.
const largePayload = 8 << 10

// prepare does the long part of opening a fragment: it replays the game, or packs the
// board for Play. Both are remembered, so that the screen then opens at once. That
// screen also says what is wrong with them.
func (s *Shell) prepare(fragment string, then func()) {
	payload, first := fragment, firstSlice
	if key, ok := strings.CutPrefix(fragment, screens.GameAddress("")); ok {
		item, _ := s.store.Load(store.Game, key)
		payload = item.Payload
	} else if id, ok := strings.CutPrefix(fragment, "/play/"); ok && s.kits.Find(id) != nil {
		screens.WithBoard(s, s.setup().QuickBoard(s.kits.Find(id)), then)
		return
	}
	if len(payload) >= largePayload {
		first = 0
	}
	s.wait(first, func(progress link.Progress) {
		var board float64 // the share of the work that was the board's
		record, err := link.DecodeWith(payload, func(done float64) error {
			board = done / 2
			return progress(board)
		})
		if err == nil && progress(board) == nil {
			_, _ = s.kits.Catalog().OpenWith(record, func(done float64) error { return progress(board + (1-board)*done) })
		}
	}, then)
}
