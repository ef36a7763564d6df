package site

import (
	_ "embed"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"
)

// Some distributions move Go's licence out of GOROOT.
//
//go:embed go-licence.txt
var goLicence []byte

// notices returns the licence of Go and of every other module that is compiled
// into packages, and those of the site's npm packages. Asking the go command keeps the list from falling behind.
func notices(root string, packages ...string) ([]byte, error) {
	const format = "{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}\t{{.Dir}}{{end}}{{end}}"
	list, err := goJS(root, append([]string{"list", "-deps", "-f", format}, packages...)...)
	if err != nil {
		return nil, err
	}
	modules := strings.FieldsFunc(list, func(r rune) bool { return r == '\n' })
	slices.Sort(modules)

	text := []byte("Quadrille includes the following software, each under its own licence.\n")
	add := func(title string, licence []byte) {
		text = fmt.Appendf(text, "\n\n%s\n%s\n\n%s", title, strings.Repeat("=", len(title)), licence)
	}
	add("Go, its standard library and wasm_exec.js", goLicence)
	for _, module := range slices.Compact(modules) {
		title, dir, _ := strings.Cut(module, "\t")
		licence, err := licenceIn(dir)
		if err != nil {
			return nil, err
		}
		add(title, licence)
	}
	npm, err := npmLicences(root)
	for _, title := range npm.names() {
		add(title, npm[title])
	}
	return text, err
}

func licenceIn(dir string) ([]byte, error) {
	names, _ := fs.Glob(os.DirFS(dir), "[Ll][Ii][Cc][Ee][Nn][CScs][Ee]*")
	if len(names) == 0 {
		return nil, fmt.Errorf("found no licence in %s", dir)
	}
	return fs.ReadFile(os.DirFS(dir), names[0])
}
