package web

import (
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"quadrille/web/internal/browser"
	"quadrille/web/internal/site"
)

// optional are the features that one of the oldest browsers lacks, and why the
// page works without each.
var optional = map[string]string{
	"-webkit-tap-highlight-color": "only a touch screen needs it",
	"-webkit-touch-callout":       "only a touch screen needs it",
	"autocapitalize":              "only a touch screen needs it",
	"text-size-adjust":            "only a touch screen needs it",
	"contextmenu":                 "only a mouse needs it",
	"cursor":                      "only a mouse needs it",
	"resize":                      "only a mouse needs it",
	"wheel":                       "only a mouse needs it",
	"scrollbar-width":             "the usual scroll bar will do",
	"text-wrap":                   "lines break as usual without it",
	"@page":                       "a printed board fills the page whichever way it lies",
	"size":                        "it only turns a printed page",
	"share":                       "the page asks first",
	"vibrate":                     "the page asks first",
	"canShare":                    "the page asks first",
	"notification":                "it only leads from a notification to its tab",
	"forced-color-adjust":         "only Windows forces colours",
}

// namesakes are names in our own code or a library's that a newer feature has
// too. The audit goes by name alone.
var namesakes = strings.Fields("absolute capture changed destroy fontWeight grow lines path run tag to zip")

// audit returns what files use that one of the oldest browsers lacks, but for
// what is optional.
func audit(t *testing.T, files site.Files) (lacking []string) {
	t.Helper()
	dir := t.TempDir()
	if err := files.Write(dir); err != nil {
		t.Fatal(err)
	}
	cmd := exec.Command("node", "compat/audit.mjs", site.Oldest)
	for name := range files {
		cmd.Args = append(cmd.Args, filepath.Join(dir, name))
	}
	cmd.Stderr = os.Stderr
	report, err := cmd.Output()
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(report)) {
		feature, _, _ := strings.Cut(line, "\t")
		property, _, _ := strings.Cut(feature, ": ")
		if optional[feature] == "" && optional[property] == "" && !slices.Contains(namesakes, feature) {
			lacking = append(lacking, line)
		}
	}
	return lacking
}

func TestTheOldestBrowsersHaveAllThatTheSiteUses(t *testing.T) {
	t.Parallel()
	built, files := browser.Built(t), site.Files{}
	for _, pattern := range []string{"assets/*.css", "assets/*.js", "assets/*.wasm", "sw.js"} {
		names, _ := fs.Glob(browser.FS(built), pattern)
		for _, name := range names {
			files[name] = built[name]
		}
	}
	root := os.DirFS(browser.Root())
	for _, top := range []string{"app", "bots/worker", "web/lab", "web/on-demand", "web/node_modules/pyodide/pyodide.asm.wasm"} {
		err := fs.WalkDir(root, top, func(name string, _ fs.DirEntry, err error) error {
			if ext := path.Ext(name); err == nil && (ext == ".go" || ext == ".js" || ext == ".wasm") && !strings.HasSuffix(name, "_test.go") {
				files[name], err = fs.ReadFile(root, name)
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	for _, line := range audit(t, files) {
		t.Error(strings.TrimSpace(line))
	}
}

func TestTheAuditFindsWhatIsTooNew(t *testing.T) {
	t.Parallel()
	browser.Built(t) // which installs what the audit needs
	files := site.Files{
		"function.css": []byte("a {\n  color: light-dark(red, blue);\n}"),
		"property.css": []byte("a {\n  field-sizing: content;\n}"),
		"selector.css": []byte("a:popover-open {\n}"),
		"rule.css":     []byte("@starting-style {\n}"),
		"method.js":    []byte("Promise.withResolvers()"),
		"syntax.js":    []byte("{ using lock = take(); }"),
		"call.go":      []byte(`element.Call("showPopover")`),
		// One function, which ends in a tail call to itself.
		"tail.wasm": []byte("\x00asm\x01\x00\x00\x00\x01\x04\x01\x60\x00\x00\x03\x02\x01\x00\x0a\x06\x01\x04\x00\x12\x00\x0b"),
	}
	report := strings.Join(audit(t, files), "")
	for name := range files {
		if !strings.Contains(report, name) {
			t.Errorf("nothing is said of %s in:\n%s", name, report)
		}
	}
}

func TestADarkArenaKeepsItsColoursOnALightPage(t *testing.T) {
	t.Parallel()
	p := browser.Serve(t).Open("#/setup/cycles")
	p.Wait(".arena")
	ink := func(selector string) string {
		return browser.Eval[string](p, `getComputedStyle(document.querySelector("`+selector+`")).getPropertyValue("--ink").trim()`)
	}
	arena, byDay := ink(".arena"), ink("body")
	if p.SetDark(true); arena != ink("body") || arena == byDay {
		t.Errorf("the ink is %s by day, %s by night, and %s in the arena by day", byDay, ink("body"), arena)
	}
	p.SetDark(false)
	p.Goto("#/play/cycles")
	if p.Wait(inPhase("ready")); ink(".top") != arena {
		t.Errorf("by day the game's header has the ink %s, want %s", ink(".top"), arena)
	}
}

func TestTheOldestBrowsersAreNamedAlikeEverywhere(t *testing.T) {
	for _, file := range []string{"../README.md", "../app/internal/ui/messages/en/loading.json"} {
		text, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for oldest := range strings.SplitSeq(site.Oldest, ",") {
			name := regexp.MustCompile(`\d.*`).ReplaceAllString(oldest, " $0")
			if !strings.Contains(strings.ToLower(string(text)), name) {
				t.Errorf("%s does not name %s", file, name)
			}
		}
	}
}
