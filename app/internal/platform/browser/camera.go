//go:build js

package browser

import (
	"syscall/js"

	"quadrille/engine"
)

// CanScan is false on a page that is not served securely.
func (h *Host) CanScan() bool { return global("navigator").Get("mediaDevices").Truthy() }

func (h *Host) Scan(id string, read func(text string), failed func(error)) {
	video := global("document").Call("getElementById", id)
	h.load("scanner", func(scan js.Value) {
		if !scan.Truthy() {
			failed(engine.Because("share.scan.notDownloaded", ""))
			return
		}
		hear := js.FuncOf(func(_ js.Value, args []js.Value) any {
			text := args[0].String()
			h.loop.Do(true, func() { read(text) })
			return nil
		})
		h.Await(scan.Invoke(video, hear), func(reason js.Value, ok bool) {
			if hear.Release(); ok {
				return
			}
			switch reason.Get("name").String() {
			case "NotAllowedError":
				failed(engine.Because("share.scan.refused", ""))
			case "NotFoundError":
				failed(engine.Because("share.scan.noCamera", ""))
			default:
				failed(engine.Because("share.scan.failed", ""))
			}
		})
	})
}
