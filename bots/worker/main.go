//go:build js

// Worker runs the bots and solvers in a Web Worker, so that the page never
// waits for them. It does without go-app, which needs a document.
package main

import (
	"syscall/js"

	"quadrille/bots/coach"
	"quadrille/bots/remote"
)

func main() {
	server := remote.NewServer()
	server.Jobs[coach.JobName] = coach.NewJob()
	post := func(message string) { js.Global().Call("postMessage", message) }
	js.Global().Set("onmessage", js.FuncOf(func(_ js.Value, args []js.Value) any {
		server.Handle(args[0].Get("data").String(), post)
		return nil
	}))
	post(remote.Ready)
	select {}
}
