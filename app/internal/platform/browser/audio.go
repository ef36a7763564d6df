//go:build js

package browser

import (
	"math/rand/v2"
	"syscall/js"
	"time"

	"quadrille/app/internal/platform/host"
)

// audioIdle is how long after a sound the audio device is let go, since a
// running one keeps the processor awake.
const audioIdle = 5 * time.Second

// touched reports whether the person has used the page. Until then a browser
// refuses sound and vibration, and complains of the attempt.
func touched() bool {
	activation := global("navigator").Get("userActivation")
	return !activation.Truthy() || activation.Get("hasBeenActive").Bool()
}

func (h *Host) Vibrate(d time.Duration) {
	if navigator := global("navigator"); navigator.Get("vibrate").Truthy() && h.Touchscreen() && touched() {
		navigator.Call("vibrate", d.Milliseconds())
	}
}

// openAudio reports whether there can be sound.
func (h *Host) openAudio() bool {
	if !global("AudioContext").Truthy() || !touched() || global("document").Get("hidden").Bool() {
		return false
	}
	if !h.audio.Truthy() {
		h.audio, h.keepAudio = global("AudioContext").New(), func() {}
		h.forget(h.audio.Call("suspend"))
	}
	return true
}

func (h *Host) PrepareSound() { h.openAudio() }

func (h *Host) Sound(tones []host.Tone) {
	if !h.openAudio() {
		return
	}
	h.keepAudio()
	h.forget(h.audio.Call("resume"))
	h.keepAudio = h.After(audioIdle, func() { h.forget(h.audio.Call("suspend")) })

	// The next frame shows what the sound is about, and must not wait for it.
	var stop func()
	frames := 0
	stop = h.EachFrame(func() {
		if frames++; frames == 2 {
			stop()
			h.synthesise(tones)
		}
	})
}

func (h *Host) synthesise(tones []host.Tone) {
	now := h.audio.Get("currentTime").Float()
	for _, tone := range tones {
		const attack, silence = 0.006, 0.0001
		start := now + tone.Start.Seconds()
		end := start + tone.Length.Seconds()
		source, pitched := h.voice(tone.Wave)
		amplifier := h.audio.Call("createGain")
		pitch, volume := pitched.Get("frequency"), amplifier.Get("gain")
		pitch.Call("setValueAtTime", tone.From, start)
		pitch.Call("exponentialRampToValueAtTime", tone.To, end)
		volume.Call("setValueAtTime", silence, start)
		volume.Call("exponentialRampToValueAtTime", tone.Volume, start+attack)
		volume.Call("exponentialRampToValueAtTime", silence, end)
		pitched.Call("connect", amplifier).Call("connect", h.audio.Get("destination"))
		source.Call("start", start)
		source.Call("stop", end)
	}
}

// voice returns the node to start, and the node that gives it a pitch.
func (h *Host) voice(wave string) (source, pitched js.Value) {
	if wave != host.Noise {
		source = global("OscillatorNode").New(h.audio, map[string]any{"type": wave})
		return source, source
	}
	if !h.noise.Truthy() {
		const rate = 16000
		samples := make([]byte, rate)
		for i := range samples {
			samples[i] = byte(rand.Uint32())
		}
		h.noise = h.audio.Call("createBuffer", 1, rate, rate)
		h.noise.Call("getChannelData", 0).Call("set", global("Int8Array").New(bytesOf(samples).Get("buffer")))
	}
	source = global("AudioBufferSourceNode").New(h.audio, map[string]any{"buffer": h.noise})
	toUnit := global("GainNode").New(h.audio, map[string]any{"gain": 1.0 / 128})
	return source, source.Call("connect", toUnit).Call("connect", global("BiquadFilterNode").New(h.audio, map[string]any{"type": "bandpass"}))
}
