// Command probe hands some of the browser's host to a test's scripts, and keeps
// what it reports in the array window.heard.
package main

import (
	"fmt"
	"syscall/js"

	"quadrille/app/internal/platform/browser"
	"quadrille/app/internal/platform/host"
)

type loop chan func()

func (l loop) Do(_ bool, do func()) { l <- do }

func main() {
	page, todo := js.Global(), make(loop, 4096)
	h := browser.New(todo, "")
	page.Set("heard", []any{})
	report := func(words ...any) { page.Get("heard").Call("push", fmt.Sprint(words...)) }
	offer := func(name string, do func(args []js.Value)) {
		page.Set(name, js.FuncOf(func(_ js.Value, args []js.Value) any {
			todo <- func() { do(args) }
			return nil
		}))
	}

	var conn host.Connection
	page.Set("siteRelay", h.SiteRelay())
	offer("connect", func(args []js.Value) {
		conn = h.Connect(host.Dial{
			URL: args[0].String(), Topics: "room/#", Will: host.Message{Topic: "gone", Data: []byte("bye")},
			Opened:   func() { report("opened") },
			Received: func(m host.Message) { report(m.Topic, " ", len(m.Data), " ", m.Kept) },
			Lost:     func() { report("lost") },
		})
	})
	offer("publish", func(args []js.Value) {
		conn.Publish(host.Message{Topic: args[0].String(), Data: make([]byte, args[1].Int()), Kept: args[2].Bool()})
	})
	offer("hangUp", func([]js.Value) { conn.Close() })

	offer("askToNotify", func([]js.Value) { h.AskToNotify(func(granted bool) { report(granted) }) })
	offer("callOut", func(args []js.Value) { report(h.Alert(args[0].String(), args[1].Bool())) })

	page.Get("document").Call("getElementById", "splash").Call("remove")
	page.Get("quadrille").Call("started")
	for do := range todo {
		do()
	}
}
