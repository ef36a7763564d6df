//go:build !js

package messages

import (
	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
)

// pluralRuleOf stands in for the browser, whose rules are also Unicode's CLDR.
// kind is "cardinal" or "ordinal".
func pluralRuleOf(tag, kind string) pluralRule {
	parsed, rules := language.Make(tag), plural.Cardinal
	if kind == "ordinal" {
		rules = plural.Ordinal
	}
	names := [...]string{plural.Other: "other", plural.Zero: "zero", plural.One: "one", plural.Two: "two", plural.Few: "few", plural.Many: "many"}
	return func(n int) string { return names[rules.MatchPlural(parsed, n, 0, 0, 0, 0)] }
}
