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
//
// Each folder beside en is a translation. Only English is in the program: the site's
// builder makes a file of each other language, for those who choose it.
package messages

import (
	"cmp"
	"embed"
	"encoding/json"
	"fmt"
	"io/fs"
	"strings"
)

//go:embed en/*.json
var embedded embed.FS

// A Catalogue is the messages of one language.
type Catalogue struct {
	language          string
	cardinal, ordinal pluralRule
	read              func(file string) []byte
	files             map[string]map[string]string // those that have been needed
}

// A pluralRule names the form that a language has for a number from 0 up, such
// as "one" or "few".
type pluralRule func(n int) string

var (
	english = Open("en", Folder(English())) // says what the page's catalogue lacks
	current = english                       // the page's catalogue
)

// English returns the files of the English catalogue.
func English() fs.FS {
	files, _ := fs.Sub(embedded, "en") // the name is valid
	return files
}

// Open returns a catalogue. language is a BCP 47 tag, such as "en" or "pt-BR". read
// returns the JSON of a file such as "match", or nothing.
func Open(language string, read func(file string) []byte) *Catalogue {
	return &Catalogue{language, pluralRuleOf(language, "cardinal"), pluralRuleOf(language, "ordinal"), read, map[string]map[string]string{}}
}

// Folder reads a catalogue's files for [Open].
func Folder(files fs.FS) func(file string) []byte {
	return func(file string) []byte {
		data, _ := fs.ReadFile(files, file+".json")
		return data
	}
}

// Use makes a catalogue that of the page, and returns the one before.
func Use(c *Catalogue) (previous *Catalogue) {
	previous, current = current, c
	return previous
}

// Language returns the tag of the page's catalogue.
func Language() string { return current.language }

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
	text := current.find(id, args)
	if text == "" && current != english {
		text = english.find(id, args)
	}
	return fill(text, args)
}

// find returns the variant of a message that suits its arguments, or "".
func (c *Catalogue) find(id string, args []any) string {
	var context, form, usual string
	for i := 0; i+1 < len(args); i += 2 {
		switch n, _ := args[i+1].(int); args[i] {
		case "context":
			context = "_" + args[i+1].(string)
		case "count":
			form, usual = "_"+c.cardinal(max(n, -n)), "_other"
		case "place":
			form, usual = "_ordinal_"+c.ordinal(max(n, -n)), "_ordinal_other"
		}
	}
	name, key, _ := strings.Cut(id, ".")
	texts := c.file(name)
	if context+form == "" {
		return texts[key]
	}
	return cmp.Or(texts[key+context+form], texts[key+context+usual], texts[key+context], texts[key+form], texts[key+usual], texts[key])
}

func (c *Catalogue) file(name string) map[string]string {
	texts, known := c.files[name]
	if !known {
		_ = json.Unmarshal(c.read(name), &texts) // a file that does not read has no messages
		c.files[name] = texts
	}
	return texts
}

// fill replaces each blank with the argument of its name. An argument is never
// searched for blanks itself, since it may be a player's text.
func fill(text string, args []any) string {
	before, rest, _ := strings.Cut(text, "{{")
	name, after, found := strings.Cut(rest, "}}")
	if !found {
		return text
	}
	value := "{{" + name + "}}"
	for i := 0; i+1 < len(args); i += 2 {
		if args[i] == name {
			value = word(args[i+1])
		}
	}
	return before + value + fill(after, args)
}

func word(value any) string {
	switch value := value.(type) {
	case error:
		return Explain(value)
	case int:
		return Number(value)
	case int64:
		return Number(int(value))
	case string:
		return Isolate(value)
	}
	return Isolate(fmt.Sprint(value))
}
