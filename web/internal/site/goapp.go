package site

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"
)

const goApp = "github.com/maxence-charriere/go-app/v10"

// A cut takes a feature that the page never uses out of a file of go-app.
type cut struct{ file, pattern, replacement string }

var cuts = []cut{
	// The HTTP server. Importing net/http initialises TLS and much else.
	{"http.go", `(?s).+`, "package app\n\ntype Handler struct{}\n"},
	{"resource.go", `(?m)^.*("net/http"|\bhttp\.[A-Z]).*\n`, ""},

	// Routes that are regular expressions.
	{"route.go", `\t"regexp"\n`, ""},
	{"route.go", `\*regexp\.Regexp`, "interface{ MatchString(string) bool }"},
	{"route.go", `regexp\.MustCompile\(pattern\)`, "nil"},

	// UUIDs, for which any random text will do.
	{"context.go", `"github.com/google/uuid"`, `"crypto/rand"`},
	{"context.go", `uuid\.NewString`, "rand.Text"},
	{"state.go", `"github.com/google/uuid"`, `"crypto/rand"`},
	{"state.go", `uuid\.NewString`, "rand.Text"},

	// States and actions. For stored states it would read all the player's games at each start.
	{"engine.go", `.*\be\.(states|actions)\.[A-Z]\w+(,|\((e\.baseContext\(\))?\))\n`, ""},
	{"context.go", `(?s)func \(ctx Context\) (ObserveState|[GS]etState|DelState|Handle|NewAction\w*)\(.*?\n}\n`, ""},

	// Its own links, history, updates and resizing, all of which the page watches itself.
	{"engine.go", `.*\bengine\.initBrowser\(\)\n`, ""},

	// Pages for a missing route or Render. Each kind of element has over 100 methods.
	{"engine.go", `root = &notFound{}`, `panic("no route for " + path)`},
	{"notfound.go", `(?s).+`, "package app\n"},
	{"component.go", `(?s)return Div\(\).*?\n}`, `return Text(strings.TrimPrefix(componentName, "*")) }`},
}

// trimGoApp copies go-app into root/.cache with the cuts made, and returns a
// go.mod that uses the copy.
//
// The linker cannot drop those features, and they would add over a quarter to the
// page's download. go build -overlay may not touch the module cache.
func trimGoApp(root string) (modfile string, err error) {
	answer, err := goJS(root, "mod", "download", "-json", goApp)
	if err != nil {
		return "", err
	}
	var module struct{ Dir, Version string }
	if err := json.Unmarshal([]byte(answer), &module); err != nil {
		return "", err
	}

	// The path is relative because it is recorded in the program.
	folder := ".cache/go-app-" + module.Version
	files := Files{}
	for name, from := range map[string]string{
		folder + "/go.mod": filepath.Join(module.Dir, "go.mod"),
		".cache/page.mod":  filepath.Join(root, "go.mod"),
		".cache/page.sum":  filepath.Join(root, "go.sum"),
	} {
		if files[name], err = os.ReadFile(from); err != nil {
			return "", err
		}
	}
	files[".cache/page.mod"] = fmt.Appendf(files[".cache/page.mod"], "\nreplace %s => ./%s\n", goApp, folder)

	packages, err := read(os.DirFS(filepath.Join(module.Dir, "pkg")))
	if err != nil {
		return "", err
	}
	for _, c := range cuts {
		pattern, name := regexp.MustCompile(c.pattern), "app/"+c.file
		if !pattern.Match(packages[name]) {
			return "", fmt.Errorf("go-app's %s has no %s to cut", c.file, c.pattern)
		}
		packages[name] = pattern.ReplaceAllLiteral(packages[name], []byte(c.replacement))
	}
	for name, content := range packages {
		if dir := path.Dir(name); (dir == "app" || dir == "errors") && !strings.HasSuffix(name, "_test.go") {
			files[folder+"/pkg/"+name] = content
		}
	}

	for name, content := range files {
		if err := update(filepath.Join(root, name), content); err != nil {
			return "", err
		}
	}
	return ".cache/page.mod", nil
}

// update gives a file this content in one step, since another build may be reading it.
func update(file string, content []byte) error {
	if old, err := os.ReadFile(file); err == nil && bytes.Equal(old, content) {
		return nil
	}
	if err := os.MkdirAll(filepath.Dir(file), 0o755); err != nil {
		return err
	}
	draft, err := os.CreateTemp(filepath.Dir(file), ".draft")
	if err != nil {
		return err
	}
	draft.Close()
	if err := os.WriteFile(draft.Name(), content, 0o644); err != nil {
		return err
	}
	return os.Rename(draft.Name(), file)
}
