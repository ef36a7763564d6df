package messages

import (
	"sync"
	"syscall/js"
)

// pluralRuleOf asks the browser, which has the rules of every language, and so
// keeps golang.org/x/text out of the download. kind is "cardinal" or "ordinal".
func pluralRuleOf(language, kind string) pluralRule {
	rules := sync.OnceValue(func() js.Value {
		return js.Global().Get("Intl").Get("PluralRules").New(language, map[string]any{"type": kind})
	})
	var known [128]string // a call to the browser is slow, and drawing repeats small numbers
	return func(n int) string {
		if uint(n) >= uint(len(known)) {
			return rules().Call("select", n).String()
		}
		if known[n] == "" {
			known[n] = rules().Call("select", n).String()
		}
		return known[n]
	}
}
