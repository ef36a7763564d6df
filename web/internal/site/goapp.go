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

// usesHTTP matches a line that imports net/http or names something in it.
var usesHTTP = regexp.MustCompile(`(?m)^.*("net/http"|\bhttp\.[A-Z]).*\n`)

// trimGoApp copies go-app into root/.cache without its HTTP server, and returns
// a go.mod that uses the copy.
//
// The server never runs in a browser, but its import of net/http initialises
// TLS and much else, which the linker must then keep: about a seventh of the
// page's download. go build -overlay may not touch the module cache. If a new
// go-app does not suit these cuts, the page fails to compile.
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
	packages["app/http.go"] = []byte("package app\n\ntype Handler struct{}\n")
	packages["app/resource.go"] = usesHTTP.ReplaceAll(packages["app/resource.go"], nil)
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
