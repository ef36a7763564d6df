//go:build js

// Package browser is the [host.Host] of a real page. All of the app's general
// calls to the browser are here.
package browser

import (
	"encoding/binary"
	"syscall/js"
	"time"

	"honnef.co/go/js/dom/v2"

	"quadrille/bots/remote"
)

// A Loop runs functions one at a time, and draws the page.
type Loop interface {
	// Do runs a function soon, and if asked to, updates and draws the page after it.
	Do(redraw bool, do func())
}

// A Host is the page.
type Host struct {
	loop      Loop
	workerURL string
	audio     js.Value
	noise     js.Value // a second of it
	keepAudio func()   // cancels letting the audio device go
	endAlert  func()   // nil unless one is showing
	keyLabels js.Value
	showsKeys bool // KeyLabel has been asked
	kept      bool // the storage is persistent
	touch     bool // the last pointer was a finger or a pen
}

// New returns the host, whose callbacks run on a loop.
func New(loop Loop, workerURL string) *Host {
	h := &Host{loop: loop, workerURL: workerURL}
	h.touch = js.Global().Call("matchMedia", "(pointer: coarse)").Get("matches").Bool()
	h.learnKeyLabels()
	h.askStorage("persisted")
	return h
}

func global(name string) js.Value { return js.Global().Get(name) }

// typed gives an element dom's methods. This package keeps to dom's concrete
// types: one use of its Window, Element or Event interface links the wrappers
// of every kind of element, which weigh more than a whole game.
func typed(element js.Value) *dom.BasicElement {
	return &dom.BasicElement{BasicNode: &dom.BasicNode{Value: element}}
}

// try calls a browser function that may throw.
func try(do func()) (err error) {
	defer func() {
		switch thrown := recover().(type) {
		case nil:
		case js.Error:
			err = thrown
		default:
			panic(thrown)
		}
	}()
	do()
	return nil
}

// Await calls done on the loop when a promise settles.
func (h *Host) Await(promise js.Value, done func(value js.Value, ok bool)) {
	h.await(promise, true, done)
}

// forget lets a promise settle unheeded. One that is left alone would log its failure.
func (h *Host) forget(promise js.Value) { h.await(promise, false, func(js.Value, bool) {}) }

func (h *Host) await(promise js.Value, redraw bool, done func(value js.Value, ok bool)) {
	var resolved, rejected js.Func
	settle := func(ok bool) js.Func {
		return js.FuncOf(func(_ js.Value, args []js.Value) any {
			resolved.Release()
			rejected.Release()
			h.loop.Do(redraw, func() { done(args[0], ok) })
			return nil
		})
	}
	resolved, rejected = settle(true), settle(false)
	promise.Call("then", resolved, rejected)
}

// load fetches a script of web/on-demand, unless it is here already, and calls done
// with the function that it provides. That is not truthy if the script did not come.
func (h *Host) load(name string, done func(js.Value)) {
	h.Await(global("quadrille").Call("load", name), func(provided js.Value, _ bool) { done(provided) })
}

// listen calls handle at once, outside the loop, for each event of a type.
func listen(target js.Value, event string, handle func(js.Value)) (stop func()) {
	return listenWith(map[string]any{"passive": false}, target, event, handle)
}

func listenWith(options map[string]any, target js.Value, event string, handle func(js.Value)) (stop func()) {
	listener := js.FuncOf(func(_ js.Value, args []js.Value) any {
		handle(args[0])
		return nil
	})
	target.Call("addEventListener", event, listener, options)
	return func() {
		target.Call("removeEventListener", event, listener, options)
		listener.Release()
	}
}

func (h *Host) Redraw()        { h.loop.Do(true, func() {}) }
func (h *Host) Now() time.Time { return time.Now() }

func (h *Host) Local(t time.Time) time.Time {
	minutesWest := global("Date").New(t.UnixMilli()).Call("getTimezoneOffset").Int()
	return t.In(time.FixedZone("", -60*minutesWest))
}

// After uses the browser's timers. Beside stopped Go timers, go-app's frame
// ticker can be overlooked when the runtime goes idle, and a redraw then waits
// for the next event.
func (h *Host) After(d time.Duration, do func()) func() {
	cancelled := false
	var wake js.Func
	wake = js.FuncOf(func(js.Value, []js.Value) any {
		wake.Release()
		h.loop.Do(true, func() {
			if !cancelled {
				do()
			}
		})
		return nil
	})
	// Rounded up, because the browser would round down and call early.
	timer := js.Global().Call("setTimeout", wake, (d + time.Millisecond - 1).Milliseconds())
	return func() {
		cancelled = true
		js.Global().Call("clearTimeout", timer)
		wake.Release()
	}
}

func (h *Host) EachFrame(do func()) func() {
	stopped := false
	var frame js.Func
	frame = js.FuncOf(func(js.Value, []js.Value) any {
		h.loop.Do(false, func() {
			if stopped {
				frame.Release()
				return
			}
			js.Global().Call("requestAnimationFrame", frame)
			do()
		})
		return nil
	})
	js.Global().Call("requestAnimationFrame", frame)
	return func() { stopped = true }
}

func (h *Host) Random() uint64 {
	var bytes [8]byte
	array := global("Uint8Array").New(len(bytes))
	js.CopyBytesToGo(bytes[:], global("crypto").Call("getRandomValues", array))
	return binary.LittleEndian.Uint64(bytes[:])
}

func (h *Host) StartWorker(receive func(string), died func()) remote.Conn {
	w := &worker{}
	if try(func() { w.Value = global("Worker").New(h.workerURL) }) != nil {
		h.loop.Do(false, died)
		return w
	}
	w.stops = []func(){
		listen(w.Value, "message", func(e js.Value) {
			message := e.Get("data").String()
			h.loop.Do(false, func() { receive(message) })
		}),
		listen(w.Value, "error", func(js.Value) { h.loop.Do(false, died) }),
	}
	return w
}

type worker struct {
	js.Value
	stops []func()
}

func (w *worker) Send(message string) { w.Call("postMessage", message) }

func (w *worker) Close() {
	for _, stop := range w.stops {
		stop()
	}
	if w.Truthy() {
		w.Call("terminate")
	}
}
