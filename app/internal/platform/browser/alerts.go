//go:build js

package browser

import "syscall/js"

func (h *Host) Alert(text string, notify bool) bool {
	document := global("document")
	if !document.Get("hidden").Bool() {
		return false
	}
	if h.endAlert != nil {
		h.endAlert()
	}
	restoreTitle := holdTitle(text)
	if notify = notify && permission() == "granted"; notify {
		global("quadrille").Call("notify", text)
	}
	stop := listen(document, "visibilitychange", func(js.Value) { h.endAlert() })
	h.endAlert = func() {
		h.endAlert = nil
		stop()
		restoreTitle()
		if notify {
			global("quadrille").Call("notify", "")
		}
	}
	return true
}

// holdTitle keeps text as the tab's title. release puts back the last that the page gave it.
func holdTitle(text string) (release func()) {
	document := global("document")
	var observer, own js.Value
	cover := js.FuncOf(func(js.Value, []js.Value) any {
		own = document.Get("title")
		document.Set("title", text)
		observer.Call("takeRecords") // so as not to hear of its own change
		return nil
	})
	observer = global("MutationObserver").New(cover)
	observer.Call("observe", document.Call("querySelector", "title"), map[string]any{"childList": true, "characterData": true, "subtree": true})
	cover.Invoke()
	return func() {
		// A title that the observer has yet to hear of is in place already.
		if observer.Call("takeRecords").Length() == 0 {
			document.Set("title", own)
		}
		observer.Call("disconnect")
		cover.Release()
	}
}

// permission is "denied" also without a service worker, since Android lets only that notify.
func permission() string {
	if !global("Notification").Truthy() || !global("navigator").Get("serviceWorker").Truthy() {
		return "denied"
	}
	return global("Notification").Get("permission").String()
}

func (h *Host) CanNotify() bool { return permission() != "denied" }

func (h *Host) AskToNotify(done func(granted bool)) {
	if !h.CanNotify() {
		done(false)
		return
	}
	h.Await(global("Notification").Call("requestPermission"), func(answer js.Value, _ bool) { done(answer.String() == "granted") })
}
