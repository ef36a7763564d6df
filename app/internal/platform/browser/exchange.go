//go:build js

package browser

import (
	"slices"
	"syscall/js"
	"time"

	"quadrille/app/internal/platform/host"
	"quadrille/bots/league"
	"quadrille/engine"
	"quadrille/tracks"
)

func (h *Host) Copy(text string, done func(bool)) {
	// A page that is not served securely has no clipboard.
	clipboard := global("navigator").Get("clipboard")
	if !clipboard.Truthy() {
		done(false)
		return
	}
	h.Await(clipboard.Call("writeText", text), func(_ js.Value, ok bool) { done(ok) })
}

func (h *Host) CanShare() bool { return global("navigator").Get("share").Truthy() }

func (h *Host) Share(text string, png []byte, done func(host.Sharing)) {
	navigator, data := global("navigator"), map[string]any{"text": text}
	if png != nil && navigator.Get("canShare").Truthy() {
		data["files"] = []any{global("File").New([]any{bytesOf(png)}, "quadrille.png", map[string]any{"type": "image/png"})}
		if !navigator.Call("canShare", data).Bool() {
			delete(data, "files")
		}
	}
	h.Await(navigator.Call("share", data), func(reason js.Value, ok bool) {
		switch {
		case ok:
			done(host.Shared)
		case reason.Get("name").String() == "AbortError":
			done(host.Cancelled)
		default:
			done(host.Refused)
		}
	})
}

func bytesOf(data []byte) js.Value {
	bytes := global("Uint8Array").New(len(data))
	js.CopyBytesToJS(bytes, data)
	return bytes
}

func (h *Host) Download(name string, data []byte) {
	url := global("URL").Call("createObjectURL", global("Blob").New([]any{bytesOf(data)}))
	anchor := global("document").Call("createElement", "a")
	anchor.Set("href", url)
	anchor.Set("download", name)
	anchor.Call("click")
	h.After(time.Minute, func() { global("URL").Call("revokeObjectURL", url) })
}

func (h *Host) Print() { js.Global().Call("print") }

func (h *Host) PickFile(limit int, done func(tracks.File, error)) {
	h.PickFiles(limit, host.OneByOne(done))
}

func (h *Host) PickFiles(limit int, done func([]tracks.File, error)) {
	input := global("document").Call("createElement", "input")
	input.Set("type", "file")
	input.Set("multiple", true)
	input.Set("hidden", true)
	// Safari reports no choice from an input that is not on the page.
	global("document").Get("body").Call("append", input)
	var stopChange, stopCancel func()
	finish := func(js.Value) {
		stopChange()
		stopCancel()
		input.Call("remove")
		h.readFiles(input.Get("files"), limit, done)
	}
	stopChange, stopCancel = listen(input, "change", finish), listen(input, "cancel", finish)
	input.Call("click")
}

// readFiles reads files in their order, and calls done once unless there are none.
func (h *Host) readFiles(list js.Value, limit int, done func([]tracks.File, error)) {
	chosen := slices.Collect(each(list)) // a drop's list does not outlast its event
	if len(chosen) > league.MaxBots {
		h.loop.Do(true, func() { done(nil, engine.Because("shell.file.tooMany", "", "most", league.MaxBots)) })
		return
	}
	var files []tracks.File
	var trouble error
	var next func(tracks.File, error)
	next = func(file tracks.File, err error) {
		if err != nil {
			trouble = err
		} else {
			files = append(files, file)
		}
		if chosen = chosen[1:]; len(chosen) > 0 {
			h.readFile(chosen[0], limit, next)
		} else {
			done(files, trouble)
		}
	}
	if len(chosen) > 0 {
		h.readFile(chosen[0], limit, next)
	}
}

func (h *Host) readFile(file js.Value, limit int, done func(tracks.File, error)) {
	name := file.Get("name").String()
	if file.Get("size").Float() > float64(limit) {
		h.loop.Do(true, func() {
			done(tracks.File{}, engine.Because("shell.file.tooLarge", "", "name", name, "most", limit>>20))
		})
		return
	}
	h.Await(file.Call("arrayBuffer"), func(buffer js.Value, ok bool) {
		if !ok {
			done(tracks.File{}, engine.Because("shell.file.unreadable", "", "name", name))
			return
		}
		bytes := global("Uint8Array").New(buffer)
		data := make([]byte, bytes.Length())
		js.CopyBytesToGo(data, bytes)
		done(tracks.File{Name: name, Data: data}, nil)
	})
}
