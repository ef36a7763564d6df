package main

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"quadrille/bots"
	"quadrille/bots/league"
)

const mainFile = "main.py"

// An entry is one bot of a league.
type entry struct {
	name, spec string // the SEAT
	folder     string // what tells it from others of its name, if it is a file
}

// readEntries returns the bots that some ENTRY arguments stand for, each under a
// name of its own.
func readEntries(args []string) (entries []entry, err error) {
	for _, arg := range args {
		found, err := readEntry(arg)
		if err != nil {
			return nil, err
		}
		if entries = append(entries, found...); len(entries) > league.MaxBots {
			return nil, fmt.Errorf("with %s there are %d bots; the limit is %d", arg, len(entries), league.MaxBots)
		}
	}
	slices.SortStableFunc(entries, func(a, b entry) int { return strings.Compare(a.spec, b.spec) })
	nameApart(entries)
	slices.SortFunc(entries, func(a, b entry) int { return league.Compare(a.name, b.name) })
	return entries, nil
}

// readEntry takes an argument for NAME=ENTRY only if it is no entry as it stands,
// since commands, paths and names may all have an equals sign.
func readEntry(arg string) ([]entry, error) {
	if isEntry(arg) {
		return readUnnamed(arg)
	}
	for i, c := range arg {
		if c == '=' && strings.TrimSpace(arg[:i]) != "" && isEntry(arg[i+1:]) {
			return readNamed(strings.TrimSpace(arg[:i]), arg[i+1:])
		}
	}
	return nil, fmt.Errorf("%s: no such folder or file, and not a seat; use %s, py:FILE, tron:COMMAND or tcp:PORT",
		arg, strings.Join(bots.Levels(), ", "))
}

func isEntry(text string) bool {
	_, err := os.Stat(text)
	return err == nil || isSeat(text)
}

func isSeat(text string) bool {
	kind, _, found := strings.Cut(text, ":")
	return found && slices.Contains([]string{"py", "tron", "tcp"}, kind) || slices.Contains(bots.Levels(), text)
}

// readNamed takes a folder for the one bot in it, or else for its main.py.
func readNamed(name, text string) ([]entry, error) {
	found, err := readUnnamed(text)
	if err != nil {
		return nil, err
	}
	i := slices.IndexFunc(found, func(e entry) bool { return len(found) == 1 || e.spec == "py:"+filepath.Join(text, mainFile) })
	if i < 0 {
		return nil, usagef("%s= names one bot, but %s holds %d", name, text, len(found))
	}
	return []entry{{name: name, spec: found[i].spec}}, nil
}

func readUnnamed(text string) ([]entry, error) {
	path, python := strings.CutPrefix(text, "py:")
	if isSeat(text) && !python {
		return []entry{{name: text, spec: text}}, nil
	}
	switch info, err := os.Stat(path); {
	case err != nil:
		return nil, fmt.Errorf("%s: no such file", path)
	case info.IsDir():
		return readFolder(path)
	case !python && !isPython(path):
		return nil, usagef("%s is not a .py file; enter a program as tron:COMMAND", path)
	}
	return []entry{pythonEntry(path)}, nil
}

// readFolder passes over what tools leave behind, such as __init__.py and ._ann.py.
func readFolder(dir string) (found []entry, err error) {
	children, err := os.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	for _, child := range children {
		path := filepath.Join(dir, child.Name())
		switch _, err := os.Stat(filepath.Join(path, mainFile)); {
		case strings.HasPrefix(child.Name(), ".") || strings.HasPrefix(child.Name(), "__"):
		case err == nil:
			found = append(found, pythonEntry(filepath.Join(path, mainFile)))
		case isPython(path) && !child.IsDir():
			found = append(found, pythonEntry(path))
		}
	}
	if found == nil {
		return nil, fmt.Errorf("%s: the folder has no .py file, and no folder with a %s", dir, mainFile)
	}
	return found, nil
}

func isPython(path string) bool { return strings.EqualFold(filepath.Ext(path), ".py") }

// pythonEntry names a bot after its file, or a main.py after its folder.
func pythonEntry(path string) entry {
	whole, _ := filepath.Abs(path)
	whole = cmp.Or(whole, path)
	if filepath.Base(whole) == mainFile {
		whole = filepath.Dir(whole)
	} else if isPython(whole) {
		whole = strings.TrimSuffix(whole, filepath.Ext(whole))
	}
	return entry{name: filepath.Base(whole), spec: "py:" + path, folder: filepath.Base(filepath.Dir(whole))}
}

// nameApart gives namesakes their folders, as in "2a/ann" and "2b/ann", and numbers
// to those that this does not tell apart.
func nameApart(entries []entry) {
	plain, taken := slices.Clone(entries), map[string]bool{}
	for i, e := range plain {
		elsewhere := func(other entry) bool { return other.name == e.name && other.folder != e.folder }
		if e.folder != "" && slices.ContainsFunc(plain, elsewhere) {
			e.name = e.folder + "/" + e.name
		}
		e.name = harmless(e.name)
		name := e.name
		for n := 2; taken[name]; n++ {
			name = fmt.Sprintf("%s (%d)", e.name, n)
		}
		entries[i].name, taken[name] = name, true
	}
}
