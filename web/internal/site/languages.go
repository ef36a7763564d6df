package site

import (
	"encoding/json"
	"fmt"
	"html"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
)

// messagesFolder has a folder for each language, named by its BCP 47 tag.
const messagesFolder = "app/internal/ui/messages"

// english is in the page's program, and so needs no file.
const english = "en"

// A Language has the texts of its messages, by file and key.
type Language map[string]map[string]string

func readLanguages(folder fs.FS) (map[string]Language, error) {
	languages := map[string]Language{}
	names, _ := fs.Glob(folder, "*/*.json") // the pattern is valid
	for _, name := range names {
		var texts map[string]string
		data, err := fs.ReadFile(folder, name)
		if err == nil {
			err = json.Unmarshal(data, &texts)
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", path.Join(messagesFolder, name), err)
		}
		tag, file := path.Dir(name), strings.TrimSuffix(path.Base(name), ".json")
		if languages[tag] == nil {
			languages[tag] = Language{}
		}
		languages[tag][file] = texts
	}
	return languages, nil
}

// An offer is a language as early.js knows it.
type offer struct {
	Tag  string `json:"tag"`
	Name string `json:"name"`
	Path string `json:"path,omitempty"`
}

// addLanguages adds one file for each translation.
func (f Files) addLanguages(languages map[string]Language) (offers []offer) {
	for _, tag := range slices.Sorted(maps.Keys(languages)) {
		o := offer{Tag: tag, Name: languages[tag]["ui"]["language"]}
		if tag != english {
			data, _ := json.Marshal(languages[tag]) // maps of strings always do
			o.Path = f.addAsset("messages-"+tag+".json", data)
		}
		offers = append(offers, o)
	}
	return offers
}

// say writes a message into index.html, where early.js translates it.
func (l Language) say(id string) (string, error) {
	file, key, _ := strings.Cut(id, ".")
	if l[file][key] == "" {
		return "", fmt.Errorf("there is no message %s", id)
	}
	return fmt.Sprintf("<span data-say=%q>%s</span>", id, html.EscapeString(l[file][key])), nil
}
