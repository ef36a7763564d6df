// Package messages is the catalogue of all that a player reads or hears.
//
// A message is a whole sentence or label. Its id starts with the name of its
// file, so "match.undo" is "undo" in en/match.json. The files are in the
// i18next v4 form, which Weblate reads:
//
//	"wins":              "{{name}} wins"       an argument
//	"wins_you":          "You win!"            for the argument "context", "you"
//	"games_one":         "{{count}} game"      a plural form, for the argument "count"
//	"place_ordinal_two": "{{place}}nd"         an ordinal form, for the argument "place"
//
// Nothing is built from pieces of sentences, no logic compares what Say returns,
// and none of it is stored.
package messages

import (
	"embed"
	"encoding/json"
	"fmt"
	"io/fs"
	"strings"
	"sync"
)

//go:embed en
var english embed.FS

// A Catalogue is the messages of one language.
type Catalogue struct {
	cardinal, ordinal pluralRule
	files             map[string]func() map[string]string // each is read when first needed
}

// A pluralRule names the form that a language has for a number from 0 up, such
// as "one" or "few".
type pluralRule func(n int) string

// current is the catalogue of the page.
var current = Open("en", English())

// English returns the files of the English catalogue.
func English() fs.FS {
	files, _ := fs.Sub(english, "en") // the name is valid
	return files
}

// Open returns the catalogue that some folders make together. language is a
// BCP 47 tag, such as "en" or "pt-BR".
func Open(language string, folders ...fs.FS) *Catalogue {
	c := &Catalogue{pluralRuleOf(language, "cardinal"), pluralRuleOf(language, "ordinal"), map[string]func() map[string]string{}}
	for _, folder := range folders {
		names, _ := fs.Glob(folder, "*.json") // the pattern is valid
		for _, name := range names {
			c.files[strings.TrimSuffix(name, ".json")] = sync.OnceValue(func() (texts map[string]string) {
				// A file that does not read has no messages, and a test holds that ours all do.
				data, _ := fs.ReadFile(folder, name)
				_ = json.Unmarshal(data, &texts)
				return texts
			})
		}
	}
	return c
}

// Use makes a catalogue that of the page, and returns the one before.
func Use(c *Catalogue) (previous *Catalogue) {
	previous, current = current, c
	return previous
}

// Say returns a message, or its id if there is none. args are names and values
// in turn.
func Say(id string, args ...any) string {
	if text := Optional(id, args...); text != "" {
		return text
	}
	return id
}

// Optional is [Say] for a message that need not exist, such as a setting's
// note. It returns "" then.
func Optional(id string, args ...any) string {
	var context, form string
	var blanks []string
	for i := 0; i+1 < len(args); i += 2 {
		name, value := args[i].(string), args[i+1]
		switch n, _ := value.(int); name {
		case "context":
			context = "_" + value.(string)
		case "count":
			form = "_" + current.cardinal(max(n, -n))
		case "place":
			form = "_ordinal_" + current.ordinal(max(n, -n))
		}
		blanks = append(blanks, "{{"+name+"}}", word(value))
	}
	name, key, _ := strings.Cut(id, ".")
	if file := current.files[name]; file != nil {
		for _, variant := range [...]string{context + form, context, form, ""} {
			if text := file()[key+variant]; text != "" {
				return fill(text, blanks)
			}
		}
	}
	return ""
}

// fill replaces each blank with the value that follows it in blanks. A value
// is never searched for blanks itself, since it may be a player's text.
func fill(text string, blanks []string) string {
	var filled strings.Builder
	for {
		start, end := strings.Index(text, "{{"), strings.Index(text, "}}")+2
		if start < 0 || end < start {
			return filled.String() + text
		}
		value := text[start:end]
		for i := 0; i < len(blanks); i += 2 {
			if blanks[i] == text[start:end] {
				value = blanks[i+1]
			}
		}
		filled.WriteString(text[:start] + value)
		text = text[end:]
	}
}

func word(value any) string {
	if err, ok := value.(error); ok {
		return Explain(err)
	}
	return Isolate(fmt.Sprint(value))
}
