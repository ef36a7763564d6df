package shelltest

import (
	"testing"

	"quadrille/app/internal/play/trial/trialtest"
	"quadrille/engine"
)

// Racing opens a new browser, and makes two moves of a race against bots.
func Racing(t testing.TB) *Tab { return Open(t, 1, "").Click("play").Press("KeyD", "KeyD") }

var raceKeys = map[engine.Move]string{
	"NW": "KeyQ", "N": "KeyW", "NE": "KeyE", "W": "KeyA", "0": "KeyS", "E": "KeyD", "SW": "KeyZ", "S": "KeyX", "SE": "KeyC",
}

// Drive takes the first car of the race that is shown to the finish, without help.
func (b *Tab) Drive() *Tab {
	b.t.Helper()
	for range 300 {
		_, m := b.Saved()
		if m.State().Standings()[0].Out {
			return b
		}
		b.Press(raceKeys[trialtest.Move(m, 0)])
	}
	b.t.Fatal("the race does not end")
	return b
}
