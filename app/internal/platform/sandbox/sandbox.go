//go:build js

// Package sandbox is the browser's side of the bot lab: it fetches Python and
// the code editor, and runs each bot where it can reach nothing.
//
// A bot runs in a worker inside a sandboxed frame. The frame's origin is opaque
// and its own, which keeps the bot from the page, its storage and its caches,
// and from other bots. The frame's policy, which the worker inherits, forbids
// every request. Neither needs a header from the host.
package sandbox

import (
	"context"
	"strings"
	"syscall/js"

	"quadrille/app/internal/platform/browser"
	"quadrille/app/internal/platform/pwa"
	"quadrille/app/internal/platform/python"
	"quadrille/bots/pybot"
	"quadrille/engine"
)

const framePolicy = "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval'; worker-src blob:"

// maxMessage is more than the runner ever says, in characters.
const maxMessage = 2 << 20

// A Sandbox implements [python.Sandbox].
type Sandbox struct {
	Host *browser.Host
	Loop browser.Loop

	waiting []func(error) // for the download that is under way
	percent int
	editor  js.Value       // what web/on-demand/editor.js provides
	files   map[string]any // blobs by name
	frame   string         // the frame's script; empty until all has come
}

// Fetch implements [python.Sandbox].
func (s *Sandbox) Fetch(done func(error)) {
	if s.frame != "" {
		done(nil)
	} else if s.waiting = append(s.waiting, done); len(s.waiting) == 1 {
		go s.download()
	}
}

// Percent implements [python.Sandbox].
func (s *Sandbox) Percent() int { return s.percent }

// download blocks, as do the methods that it calls, so it must be off the loop.
func (s *Sandbox) download() {
	// What is fetched before the service worker is in charge is not kept.
	settled, settle := context.WithCancel(context.Background())
	stop := pwa.Watch(func(status pwa.Status) {
		if status.Offline != pwa.OfflinePending {
			settle()
		}
	})
	<-settled.Done()
	stop()

	var err error
	if !s.fetchEditor() || !s.fetchPython() {
		err = engine.Because("lab.notDownloaded", "")
	}
	s.Loop.Do(true, func() {
		waiting := s.waiting
		s.waiting, s.percent = nil, 0
		for _, done := range waiting {
			done(err)
		}
	})
}

func (s *Sandbox) fetchEditor() (ok bool) {
	s.editor, _ = s.await(js.Global().Get("quadrille").Call("load", "editor"))
	return s.editor.Truthy()
}

// fetchPython joins Python's files from their parts, each named FILE.NN.part.
func (s *Sandbox) fetchPython() (ok bool) {
	list, ok := s.fetch("parts.txt", "text")
	if !ok {
		return false
	}
	names, parts, files := strings.Fields(list.String()), map[string][]any{}, map[string]any{}
	for i, name := range names {
		part, ok := s.fetch(name, "blob")
		if !ok {
			return false
		}
		file := name[:len(name)-len(".00.part")]
		parts[file] = append(parts[file], part)
		files[file] = js.Global().Get("Blob").New(parts[file], map[string]any{"type": "text/javascript"})
		s.percent = 100 * (i + 1) / len(names)
	}
	script, ok := s.await(js.ValueOf(files["frame.js"]).Call("text"))
	if ok {
		s.files, s.frame = files, script.String()
	}
	return ok
}

// fetch returns one of Python's files as "text" or "blob".
func (s *Sandbox) fetch(name, as string) (body js.Value, ok bool) {
	response, ok := s.await(js.Global().Call("fetch", pwa.OnDemandURL("python")+name))
	if !ok || !response.Get("ok").Bool() {
		return body, false
	}
	return s.await(response.Call(as))
}

func (s *Sandbox) await(promise js.Value) (value js.Value, ok bool) {
	kept := make(chan bool, 1)
	s.Host.Await(promise, func(result js.Value, ok bool) {
		value = result
		kept <- ok
	})
	ok = <-kept
	return value, ok
}

func once(target js.Value, event string, do func()) {
	var listener js.Func
	listener = js.FuncOf(func(js.Value, []js.Value) any {
		listener.Release()
		do()
		return nil
	})
	target.Call("addEventListener", event, listener, map[string]any{"once": true})
}

// Start implements [python.Sandbox].
func (s *Sandbox) Start(receive func(string)) python.Conn {
	document, channel := js.Global().Get("document"), js.Global().Get("MessageChannel").New()
	c := &conn{frame: document.Call("createElement", "iframe"), port: channel.Get("port1"), owed: 1}
	c.onMessage = js.FuncOf(func(_ js.Value, args []js.Value) any {
		// A bot that has got hold of the port must not be able to flood the page.
		data, message := args[0].Get("data"), "!it sent what it was not asked for"
		if c.owed--; c.owed >= 0 && data.Type() == js.TypeString && js.Global().Call("Object", data).Length() <= maxMessage {
			message = data.String()
		} else {
			c.Close()
		}
		s.Loop.Do(false, func() { receive(message) })
		return nil
	})
	c.port.Set("onmessage", c.onMessage)

	c.frame.Set("hidden", true)
	c.frame.Call("setAttribute", "sandbox", "allow-scripts")
	c.frame.Set("srcdoc", `<meta http-equiv="Content-Security-Policy" content="`+framePolicy+`"><script>`+s.frame+`</script>`)
	once(c.frame, "load", func() {
		if window := c.frame.Get("contentWindow"); c.frame.Get("isConnected").Bool() {
			window.Call("postMessage", map[string]any{"files": s.files, "runner": pybot.Runner()}, "*", []any{channel.Get("port2")})
		}
	})
	document.Get("body").Call("append", c.frame)
	return c
}

type conn struct {
	frame, port js.Value
	onMessage   js.Func
	owed        int // messages that the interpreter may send
}

func (c *conn) Call(message ...any) {
	c.owed++
	c.port.Call("postMessage", message)
}

// Close removes the frame, and its worker goes with it.
func (c *conn) Close() {
	c.port.Set("onmessage", nil)
	c.port.Call("close")
	c.onMessage.Release()
	c.frame.Call("remove")
}

// Edit implements [python.Sandbox].
func (s *Sandbox) Edit(text string, changed func(string)) python.Editor {
	onChange := js.FuncOf(func(_ js.Value, args []js.Value) any {
		text := args[0].String()
		s.Loop.Do(true, func() { changed(text) })
		return nil
	})
	return editor{s.editor.Invoke(text, onChange), onChange}
}

type editor struct {
	js.Value
	onChange js.Func
}

func (e editor) Attach(id string)    { e.Call("attach", id) }
func (e editor) SetText(text string) { e.Call("setText", text) }
func (e editor) ShowLine(number int) { e.Call("showLine", number) }

func (e editor) Close() {
	e.Call("close")
	e.onChange.Release()
}
