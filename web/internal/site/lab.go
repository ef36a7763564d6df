package site

import (
	"bytes"
	"embed"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// Pyodide's package comes without its licence, or those of what is compiled
// into it. Each file here is named for one such part.
//
//go:embed pyodide-licences
var pyodideLicences embed.FS

// partSize is the most that one of the lab's files holds. The service worker
// passes a file on only once it is whole, so parts are what makes progress show.
const partSize = 1 << 20

// pythonFolder returns the Python that the bot lab fetches when it is first
// opened, from the package that web/package-lock.json pins.
func pythonFolder(web string) (Files, error) {
	// A worker of an opaque origin cannot be a module. Pyodide insists on one,
	// for the sake of an import that bundling has already made.
	worker, err := bundle(web, "lab/worker.js", "--external:node:*", "--external:ws",
		`--define:import.meta.url="file:///"`, "--banner:js=importScripts=undefined;")
	if err != nil {
		return nil, err
	}

	whole := Files{"worker.js": worker}
	for _, path := range []string{
		"lab/frame.js", "node_modules/pyodide/pyodide.asm.wasm",
		"node_modules/pyodide/python_stdlib.zip", "node_modules/pyodide/pyodide-lock.json",
	} {
		if whole[filepath.Base(path)], err = os.ReadFile(filepath.Join(web, path)); err != nil {
			return nil, err
		}
	}
	python := Files{}
	for name, content := range whole {
		for i, part := range slices.Collect(slices.Chunk(content, partSize)) {
			python[fmt.Sprintf("%s.%02d.part", name, i)] = part
		}
	}
	python["parts.txt"] = []byte(strings.Join(python.names(), "\n"))
	return python, nil
}

// npmLicences returns the licence of each package that goes into the site, by
// its name and version.
func npmLicences(root string) (Files, error) {
	text, err := os.ReadFile(filepath.Join(root, "web", "package-lock.json"))
	if err != nil {
		return nil, err
	}
	var lock struct {
		Packages map[string]struct {
			Version string
			Dev     bool
		}
	}
	if err := json.Unmarshal(text, &lock); err != nil {
		return nil, err
	}
	licences := Files{}
	for _, path := range slices.Sorted(maps.Keys(lock.Packages)) {
		name, isPackage := strings.CutPrefix(path, "node_modules/")
		title := name + " " + lock.Packages[path].Version
		switch {
		case !isPackage || lock.Packages[path].Dev:
		case name == "pyodide":
			parts, err := read(pyodideLicences)
			if err != nil {
				return nil, err
			}
			for file, licence := range parts {
				licences[title+": "+strings.TrimSuffix(filepath.Base(file), ".txt")] = licence
			}
		default:
			if licences[title], err = licenceIn(filepath.Join(root, "web", path)); err != nil {
				return nil, err
			}
		}
	}
	return licences, nil
}

// output runs a program in a folder.
func output(dir, program string, args ...string) ([]byte, error) {
	var stderr bytes.Buffer
	cmd := exec.Command(program, args...)
	cmd.Dir, cmd.Stderr = dir, &stderr
	out, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("%s %s: %w\n%s", filepath.Base(program), strings.Join(args, " "), err, &stderr)
	}
	return out, nil
}
