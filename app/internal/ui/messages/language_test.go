package messages

import (
	"cmp"
	"encoding/json"
	"io/fs"
	"maps"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

var pluralSuffix = regexp.MustCompile(`(_ordinal)?_(zero|one|two|few|many|other)$`)

// textsIn returns the texts of a language's folder, by their whole keys.
func textsIn(t *testing.T, folder string) map[string]string {
	all, files := map[string]string{}, os.DirFS(folder)
	names, _ := fs.Glob(files, "*.json")
	for _, name := range names {
		var texts map[string]string
		data, _ := fs.ReadFile(files, name)
		if err := json.Unmarshal(data, &texts); err != nil {
			t.Fatalf("%s/%s: %v", folder, name, err)
		}
		for key, text := range texts {
			all[strings.TrimSuffix(name, "json")+key] = text
		}
	}
	return all
}

// formsOf returns the plural suffixes that a language needs for the numbers in a game.
func formsOf(language, kind, prefix string) []string {
	forms, rule := map[string]bool{prefix + "_other": true}, pluralRuleOf(language, kind)
	for n := range 200 {
		forms[prefix+"_"+rule(n)] = true
	}
	return slices.Sorted(maps.Keys(forms))
}

// faultsOf compares a translation with the English texts.
func faultsOf(language string, texts, source map[string]string) (faults []string) {
	forms := map[string][]string{"": formsOf(language, "cardinal", ""), "_ordinal": formsOf(language, "ordinal", "_ordinal")}
	wanted := map[string]string{}
	for key, text := range source {
		switch suffix := pluralSuffix.FindStringSubmatch(key); {
		case suffix == nil:
			wanted[key] = text
		case suffix[2] == "other":
			for _, form := range forms[suffix[1]] {
				key := strings.TrimSuffix(key, suffix[0]) + form
				wanted[key] = cmp.Or(source[key], text)
			}
		}
	}
	for key, model := range wanted {
		// "One lap" need not show its number.
		have, want := blanksOf(texts[key]), blanksOf(model)
		if pluralSuffix.MatchString(key) && !strings.HasSuffix(key, "_other") {
			have, want = blanksOf(texts[key]+"{{count}}"), blanksOf(model+"{{count}}")
		}
		if texts[key] == "" {
			faults = append(faults, key+" is missing")
		} else if !slices.Equal(have, want) {
			faults = append(faults, key+" must have the blanks "+strings.Join(want, ", "))
		}
	}
	for key := range texts {
		// Weblate adds the form that some languages have for millions.
		if wanted[key] == "" && wanted[strings.TrimSuffix(key, "_many")+"_other"] == "" {
			faults = append(faults, key+" is not used")
		}
	}
	slices.Sort(faults)
	return faults
}

func TestFaultsOfATranslationAreFound(t *testing.T) {
	got := faultsOf("pl",
		map[string]string{"a.hello": "{{nam}}", "a.laps_one": "1", "a.laps_many": "{{count}}", "a.laps_other": "x", "a.old": "x"},
		map[string]string{"a.hello": "{{name}}", "a.laps_one": "a lap", "a.laps_other": "{{count}} laps"})
	want := []string{"a.hello must have the blanks name", "a.laps_few is missing", "a.laps_other must have the blanks count", "a.old is not used"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestEveryLanguageHasTheEnglishKeysAndBlanks(t *testing.T) {
	source := textsIn(t, "en")
	names, _ := fs.Glob(os.DirFS("."), "*/ui.json")
	for _, name := range names {
		language := path.Dir(name)
		texts := textsIn(t, language)
		for _, fault := range faultsOf(language, texts, source) {
			t.Errorf("%s: %s", language, fault)
		}
		if cells := texts["ui.separator.csv"]; cells != "," && cells != ";" || cells == texts["ui.separator.decimals"] {
			t.Errorf("%s: no spreadsheet separates cells by %q", language, cells)
		}
	}
}

func TestFormsFollowTheLanguage(t *testing.T) {
	defer Use(Use(Open("fr", Folder(fstest.MapFS{"ui.json": {Data: []byte(`{
		"separator.decimals": ",", "separator.thousands": " ", "separator.csv": ";", "sentences": "{{first}}{{second}}",
		"place_ordinal_one": "{{place}}er", "place_ordinal_other": "{{place}}e",
		"laps_one": "{{count}} tour", "laps_other": "{{count}} tours"}`)}}))))
	for _, c := range [][2]string{
		{Say("ui.laps", "count", 0), "0 tour"},
		{Say("ui.laps", "count", 1_000_000), "1 000 000 tours"},
		{Commas(Number(2027), Number(-10_000), Number(-123_456)), "2027, -10 000, -123 456"},
		{Commas(Say("ui.place", "place", 1), Say("ui.place", "place", 21)), "1er, 21e"},
		{Commas(Decimal(-12.25, 2), Decimal(20.25, 1)), "-12,25, 20,3"},
		{Number(Width("Zoë 装货")), "8"},
		{Sentences("A.", "", "B."), "A.B."},
		{string(CSV([][]any{{1.5, "a"}})), "\uFEFF1,5;a\r\n"},
		{Say("today.streak", "count", 0), "0 days"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}
