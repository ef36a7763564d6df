package frame

import (
	"slices"

	"quadrille/app/internal/games"
	"quadrille/app/internal/platform/sound"
	"quadrille/app/internal/ui/messages"
)

// told is an entry of the log that has been shown, and the turn that it led to.
type told struct{ entry, turn int }

// shown sounds the entries that the runner has just gone over, and makes them news.
func (f *Frame) shown(from, to int) {
	for entry := from; entry < to; entry++ {
		f.recent = append(f.recent, told{entry, f.Runner.State().Turn()})
	}
	if f.look(); f.Scene.Over {
		f.camera.Reset()
	}
	loudest := sound.None
	for entry := from; entry < to && !f.Runner.Hurried(); entry++ {
		for _, event := range f.Scene.Events(entry) {
			_, cue := f.controller.Tell(event)
			loudest = max(loudest, cue)
		}
	}
	if f.celebrating() {
		loudest = sound.Win
	}
	loudest.Play(f.needs.Host, f.needs.Prefs)
}

// tell words the news afresh, since whoever is looking may have changed.
func (f *Frame) tell() {
	const mostNews = 3
	s, turns := f.Scene, 1
	if s.Clock.RealTime {
		turns = 40
	}
	f.recent = slices.DeleteFunc(f.recent, func(t told) bool { return !s.Stepped || s.Turn-t.turn > turns })
	var sentences []string
	var weights []int // the least makes room first
	for _, t := range f.recent {
		for _, event := range s.Events(t.entry) {
			if text, cue := f.controller.Tell(event); text != "" {
				sentences, weights = append(sentences, text), append(weights, weight(cue, s.Local(event.Seat)))
			}
		}
	}
	for len(sentences) > mostNews {
		i := slices.Index(weights, slices.Min(weights))
		sentences, weights = slices.Delete(sentences, i, i+1), slices.Delete(weights, i, i+1)
	}
	f.news = messages.Sentences(sentences...)
}

// weight ranks news by its sound, and what befell the people here above the rest.
func weight(cue sound.Cue, local bool) int {
	switch {
	case cue < sound.Scuff:
		return 0
	case local:
		return int(sound.Win + cue)
	}
	return int(cue)
}

// celebrating reports whether a person here has just won, or has won a medal where
// the screen is the judge.
func (f *Frame) celebrating() bool {
	s := f.Scene
	if !s.Over || !s.Stepped || s.Next != nil {
		return false
	}
	if parts := f.parts(); parts.Judged {
		return parts.Medal != games.NoMedal
	}
	winners := games.Winners(f.standings())
	return len(winners) == 1 && s.Local(winners[0])
}
