package bylink

import (
	"slices"

	"quadrille/engine"
)

// An ending is the rest of a game whose places are beyond doubt; see
// [engine.Ender]. The device that plays a stretch adds it to the log, where it
// looks like any other moves. The others know it by working it out again. A
// live game has none, since playing on costs no links there.

func (v *version) ending(state engine.State) []engine.Entry {
	if ender, ok := state.(engine.Ender); ok && !v.live() {
		return ender.Ending()
	}
	return nil
}

// playEnding ends the game, if the stretch just played has left no doubt.
func (v *version) playEnding() {
	for _, e := range v.ending(v.match.State()) {
		must(v.match.Append(e))
	}
}

// endsFrom reports whether the log is an ending from entry n on.
func (v *version) endsFrom(n int) bool {
	return v.match.Over() && n < v.match.Len() && slices.EqualFunc(v.log()[n:], v.ending(v.match.At(n)), engine.Entry.Equal)
}

// stretchEnd is the length of the log after the stretch that starts at entry n.
func (v *version) stretchEnd(n int) int {
	turns, _ := v.match.At(n).(engine.Planner).Horizon(v.post.Plan)
	for ; turns > 0 && n < v.match.Len(); n++ {
		if v.log()[n].Kind == engine.Play {
			turns--
		}
	}
	return n
}

// withoutEnding returns a later version as far as v's orders account for it, if
// the rest is an ending. Players can plan the very moves of an ending, but then
// the link has the keys of that further stretch.
func (v *version) withoutEnding(later *version) *version {
	keyFits := func(seat int) bool { return v.unlock(seat, later.post.Keys[seat]).Opened() }
	if later.match.Over() && slices.ContainsFunc(v.people(), keyFits) {
		if n := later.stretchEnd(v.played()); later.endsFrom(n) {
			return later.upTo(n)
		}
	}
	return later
}

// yieldEnding returns v without its ending, if another version has come to the
// same position and goes on from there, as the first release does.
func (v *version) yieldEnding(other *version) *version {
	n := engine.SharedPrefix(v.log(), other.log())
	goesOn := other.played() > n || other.played() == n && slices.Equal(v.post.Keys, other.post.Keys)
	if n > 0 && goesOn && v.endsFrom(n) {
		return v.upTo(n)
	}
	return v
}

// EndedEarly reports whether the game's last moves were nobody's plan, but were
// played because its places were beyond doubt. It replays the whole game.
func (g *Game) EndedEarly() bool {
	v, last := g.current, 0
	if !v.simultaneous() || v.live() || !v.match.Over() {
		return false
	}
	for n := 0; n < v.played(); n = v.stretchEnd(n) {
		last = n
	}
	return last > 0 && v.endsFrom(last)
}
