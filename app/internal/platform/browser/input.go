//go:build js

package browser

import (
	"math"
	"strings"
	"syscall/js"

	"quadrille/app/internal/platform/host"
	"quadrille/tracks"
)

// typing matches the places where keys and pasted text are not the app's.
const typing = "input:not([type=range],[type=checkbox]), textarea, select, [contenteditable], dialog"

func within(e js.Value, selector string) bool {
	target := e.Get("target")
	return target.Get("closest").Truthy() && target.Call("closest", selector).Truthy()
}

// Listen reports what happens to the page, for as long as it lives. Go runs
// until it is idle before it returns to the browser, so a handler on the loop
// is still in time to prevent an event's default.
func (h *Host) Listen(l host.Listener, maxFile int) {
	window, document := js.Global(), global("document")
	listen(window, "hashchange", func(js.Value) { h.loop.Do(true, l.Navigated) })
	listen(document, "visibilitychange", func(js.Value) {
		if document.Get("hidden").Bool() {
			h.loop.Do(true, l.Hidden)
		} else { // a page that was suspended has heard nothing, and its timers are behind
			h.loop.Do(true, func() { l.Stored("") })
		}
	})
	listen(window, "storage", func(e js.Value) {
		key := ""
		if e.Get("key").Truthy() {
			key = e.Get("key").String()
		}
		h.loop.Do(true, func() { l.Stored(key) })
	})
	h.listenForPresses(l)
	carriesFiles := func(e js.Value) bool { return e.Get("dataTransfer").Get("types").Call("includes", "Files").Bool() }
	listen(window, "dragover", func(e js.Value) {
		if carriesFiles(e) {
			e.Call("preventDefault")
		}
	})
	// Capturing keeps a file from a text box that would take it for itself.
	listenWith(map[string]any{"capture": true}, window, "drop", func(e js.Value) {
		if carriesFiles(e) && e.Get("dataTransfer").Get("files").Length() > 0 {
			e.Call("preventDefault")
			e.Call("stopPropagation")
			h.readFiles(e.Get("dataTransfer").Get("files"), maxFile, l.Dropped)
		}
	})
	listen(window, "paste", func(e js.Value) {
		if text := e.Get("clipboardData").Call("getData", "text/plain").String(); text != "" && !within(e, typing) {
			h.loop.Do(true, func() { l.Dropped([]tracks.File{{Data: []byte(text)}}, nil) })
		}
	})
}

func (h *Host) Watch(id string, surface host.Surface) func() {
	raw := global("document").Call("getElementById", id)
	if raw.IsNull() {
		return func() {}
	}
	element := typed(raw)
	position := func(e js.Value) (x, y float64) {
		box := element.GetBoundingClientRect()
		return e.Get("clientX").Float() - box.Left(), e.Get("clientY").Float() - box.Top()
	}
	var stops []func()
	for event, phase := range map[string]host.Phase{
		"pointerdown": host.Down, "pointermove": host.Move, "pointerup": host.Up,
		"pointercancel": host.Gone, "pointerleave": host.Gone,
	} {
		stops = append(stops, listen(raw, event, func(e js.Value) {
			p := pointerOf(e, phase)
			p.X, p.Y = position(e)
			if phase == host.Down {
				// A pointer that has gone already cannot be captured, and need not be.
				_ = try(func() { raw.Call("setPointerCapture", p.ID) })
			}
			h.loop.Do(true, func() { surface.Pointer(p) })
		}))
	}
	stops = append(stops,
		listen(raw, "contextmenu", func(e js.Value) { e.Call("preventDefault") }),
		listen(raw, "wheel", func(e js.Value) {
			e.Call("preventDefault")
			x, y := position(e)
			factor := wheelFactor(e)
			h.loop.Do(true, func() { surface.Wheel(x, y, factor) })
		}),
	)

	resized := js.FuncOf(func(js.Value, []js.Value) any {
		box := element.GetBoundingClientRect()
		h.loop.Do(true, func() { surface.Resized(box.Width(), box.Height()) })
		return nil
	})
	observer := global("ResizeObserver").New(resized)
	observer.Call("observe", raw)
	return func() {
		observer.Call("disconnect")
		resized.Release()
		for _, stop := range stops {
			stop()
		}
	}
}

func wheelFactor(e js.Value) float64 {
	pixels := e.Get("deltaY").Float()
	if byLines := e.Get("deltaMode").Int() != 0; byLines {
		pixels *= 30
	}
	if pinch := e.Get("ctrlKey").Bool(); pinch {
		pixels *= 5
	}
	return math.Exp(-min(max(pixels, -150), 150) / 500)
}

func (h *Host) WatchGamepads(connected func()) func() {
	return listen(js.Global(), "gamepadconnected", func(js.Value) { h.loop.Do(false, connected) })
}

func (h *Host) Gamepads() []host.Gamepad {
	// Buttons of the standard mapping.
	const main, up, down, left, right = 0, 12, 13, 14, 15
	var all js.Value
	if !global("navigator").Get("getGamepads").Truthy() || try(func() { all = global("navigator").Call("getGamepads") }) != nil {
		return nil
	}
	var pads []host.Gamepad
	for i := range all.Length() {
		raw := all.Index(i)
		if !raw.Truthy() {
			continue
		}
		buttons, axes := raw.Get("buttons"), raw.Get("axes")
		held := func(button int) float64 {
			if button < buttons.Length() && buttons.Index(button).Get("pressed").Bool() {
				return 1
			}
			return 0
		}
		pad := host.Gamepad{X: held(right) - held(left), Y: held(down) - held(up), Pressed: held(main) > 0}
		if pad.X == 0 && pad.Y == 0 && axes.Length() >= 2 {
			pad.X, pad.Y = axes.Index(0).Float(), axes.Index(1).Float()
		}
		pads = append(pads, pad)
	}
	return pads
}

// learnKeyLabels asks for the keyboard's layout, which only some browsers tell.
func (h *Host) learnKeyLabels() {
	if keyboard := global("navigator").Get("keyboard"); keyboard.Truthy() && keyboard.Get("getLayoutMap").Truthy() {
		h.await(keyboard.Call("getLayoutMap"), false, func(layout js.Value, ok bool) {
			if ok {
				h.keyLabels = layout
			}
			if h.showsKeys {
				h.Redraw()
			}
		})
	}
}

func (h *Host) KeyLabel(code string) string {
	if h.showsKeys = true; h.keyLabels.Truthy() {
		if label := h.keyLabels.Call("get", code); label.Truthy() {
			return strings.ToUpper(label.String())
		}
	}
	return strings.TrimPrefix(code, "Key")
}

func (h *Host) Touchscreen() bool { return h.touch }

func (h *Host) WindowSize() (int, int) {
	return global("innerWidth").Int(), global("innerHeight").Int()
}
