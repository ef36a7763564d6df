package messages

import "testing"

// make wasm-test runs this against JavaScript's rules too.
func TestPluralRules(t *testing.T) {
	for _, c := range []struct {
		language, kind string
		forms          map[int]string
	}{
		{"en", "cardinal", map[int]string{0: "other", 1: "one", 2: "other", 1001: "other"}},
		{"en", "ordinal", map[int]string{1: "one", 2: "two", 3: "few", 11: "other", 1023: "few"}},
		{"pl", "cardinal", map[int]string{1: "one", 2: "few", 5: "many", 12: "many", 222: "few"}},
		{"pt-BR", "cardinal", map[int]string{0: "one", 2: "other"}},
	} {
		rule := pluralRuleOf(c.language, c.kind)
		for n, want := range c.forms {
			if first, again := rule(n), rule(n); first != want || again != want {
				t.Errorf("the %s form of %d in %s is %q, then %q; want %q", c.kind, n, c.language, first, again, want)
			}
		}
	}
}
