// Package sound is the app's sounds, as tones to synthesise, and the vibrations
// that go with them.
package sound

import (
	"math"
	"time"

	"quadrille/app/internal/platform/host"
	"quadrille/app/internal/platform/prefs"
)

// A Cue is a sound with a meaning. Of several at once, the greatest is played.
type Cue uint16

// The cues, from the least important. Between two of them lie the first's [Cue.Up].
const (
	None   Cue = iota * rungs
	Tick       // a choice is looked at
	Step       // a move
	Count      // a number of a countdown
	Load       // something is picked up
	Scuff      // something went a little wrong: sand, a skid
	Pass       // a rival is overtaken
	Push       // two pieces meet
	Gain       // something went right: a lap, a delivery
	Splash     // a piece drowns
	Crash
	Win
)

// rungs is the number of pitches that a cue has.
const rungs = 16

// Up returns the cue some notes higher, as for a faster move. The scale is
// pentatonic, so any run of moves makes a tune.
func (c Cue) Up(notes int) Cue { return c + Cue(min(max(notes, 0), rungs-1)) }

// These turn all sound and all vibration on or off.
var (
	Setting   = prefs.Setting{Key: "sound", Message: "ui.sound", Default: 1}
	Vibration = prefs.Setting{Key: "vibration", Message: "ui.vibration", Default: 1}
)

// Prepare gets ready for sounds once the screen is painted, so that this does not
// delay the first move.
func Prepare(h host.Host, p *prefs.Prefs) {
	if p.On(Setting) {
		host.AfterUpdate(h, h.PrepareSound)
	}
}

// Play plays the cue and makes its vibration, as far as the settings allow.
func (c Cue) Play(device host.Device, p *prefs.Prefs) {
	score, up := scores[c/rungs], c%rungs
	if len(score.tones) > 0 && p.On(Setting) {
		semitones := 12*int(up/5) + [...]int{0, 2, 4, 7, 9}[up%5]
		device.Sound(transpose(score.tones, math.Exp2(float64(semitones)/12)))
	}
	if score.buzz > 0 && p.On(Vibration) {
		device.Vibrate(score.buzz * time.Millisecond)
	}
}

func transpose(tones []host.Tone, factor float64) (higher []host.Tone) {
	for _, t := range tones {
		t.From, t.To = t.From*factor, t.To*factor
		higher = append(higher, t)
	}
	return higher
}
