//go:build js

package browser

import (
	"syscall/js"

	"quadrille/app/internal/platform/host"
)

// web/static/js/early.js keeps window.language, because the loading page speaks too.

func (h *Host) Languages() (languages []host.Language) {
	for language := range each(global("language").Get("all")) {
		languages = append(languages, host.Language{Tag: language.Get("tag").String(), Name: language.Get("name").String()})
	}
	return languages
}

func (h *Host) Speaking() (string, func(string) []byte) {
	files := global("language").Get("files")
	return global("language").Get("tag").String(), func(name string) []byte {
		if file := files.Get(name); file.Truthy() {
			return []byte(global("JSON").Call("stringify", file).String())
		}
		return nil
	}
}

func (h *Host) Speak(tag string, done func(ok bool)) {
	h.Await(global("quadrille").Call("speak", tag), func(_ js.Value, ok bool) { done(ok) })
}
