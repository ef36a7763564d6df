package runner

import "quadrille/engine"

// At is the number of entries that are shown.
func (r *Runner) At() int { return r.cursor }

// Live reports whether the end of the log is shown. Only then does the game
// go on.
func (r *Runner) Live() bool { return r.cursor == r.match.Len() }

// State is the position that is shown.
func (r *Runner) State() engine.State {
	if r.Live() {
		return r.match.State()
	}
	return r.past
}

// Stepped reports whether the position was reached by going forward from the
// one shown before, so that the step is worth animating.
func (r *Runner) Stepped() bool { return r.stepped }

// Replaying reports whether the log is being played back.
func (r *Runner) Replaying() bool { return r.playback }

// Seek shows the position after n entries.
func (r *Runner) Seek(n int) {
	n = min(max(n, 0), r.match.Len())
	if n == r.cursor && !r.playback {
		return
	}
	r.interrupt()
	r.clock.paused = true
	if n == r.cursor+1 {
		r.forward()
		r.config.Shown(n-1, n)
	} else {
		r.show(n)
	}
	r.advance()
}

// Replay plays the log back from the cursor, a turn to a beat. At the end of
// the log it starts over.
func (r *Runner) Replay() {
	if r.match.Len() == 0 {
		return
	}
	r.interrupt()
	if r.Live() {
		r.show(0)
	}
	r.playback, r.clock.paused = true, true
	r.after(r.config.Pace().Beat/2, r.replayTurn)
}

func (r *Runner) replayTurn() {
	from, turn := r.cursor, r.State().Turn()
	for !r.Live() && r.State().Turn() == turn {
		r.forward()
	}
	r.config.Shown(from, r.cursor)
	if r.playback = !r.Live(); r.playback {
		r.after(r.config.Pace().Beat, r.replayTurn)
	}
	r.advance()
}

// show jumps to a position.
func (r *Runner) show(n int) {
	r.cursor, r.stepped = n, false
	if !r.Live() {
		r.past = r.match.At(n)
	}
	r.config.Shown(n, n)
}

// showEnd leaves a replay. At the end already, the step that led there stands.
func (r *Runner) showEnd() {
	if !r.Live() {
		r.show(r.match.Len())
	}
}

// forward steps over one entry.
func (r *Runner) forward() {
	if _, err := r.match.Log()[r.cursor].ApplyTo(r.past); err != nil {
		panic("runner: a logged entry does not replay: " + err.Error())
	}
	r.cursor++
	r.stepped = true
}
