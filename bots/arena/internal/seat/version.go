package seat

import (
	"crypto/sha256"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"quadrille/bots/arena/internal/input"
	"quadrille/tracks"
)

var (
	importLine = regexp.MustCompile(`(?m)^[ \t]*(?:from|import)[ \t]+[^#\r\n]*`)
	identifier = regexp.MustCompile(`[\pL\pN_]+`)
	quoted     = regexp.MustCompile(`"[^"\n]+"|'[^'\n]+'`)
)

// builtInVersion goes by the arena's own program, which holds those bots.
func (l *Lobby) builtInVersion() string {
	program, _ := os.Executable() // without it, only the budget counts
	return fmt.Sprint(l.Budget, checksum(program))
}

// commandVersion counts each word of a command that names a file.
func (l *Lobby) commandVersion(command string) string {
	files := dependencies{}
	for _, word := range strings.Fields(command) {
		files.add(word, ".")
	}
	files.follow(command, ".")
	return l.version(command, files)
}

// sourceVersion counts only the files that a source leads to. To take its whole
// folder would make a bot change whenever a rival beside it does.
func (l *Lobby) sourceVersion(source tracks.File) string {
	files := dependencies{}
	files.follow(string(source.Data), filepath.Dir(source.Name))
	return l.version(string(source.Data), files)
}

func (l *Lobby) version(text string, files dependencies) string {
	sum := sha256.New()
	fmt.Fprintln(sum, l.Timing, text)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		fmt.Fprintln(sum, filepath.Base(name), files[name])
	}
	return fmt.Sprintf("%x", sum.Sum(nil))
}

// dependencies holds checksums by path.
type dependencies map[string]string

// follow adds the modules and packages that a text imports from the folder in which
// it runs, and the files and subfolders that it names between quotes.
func (d dependencies) follow(text, dir string) {
	names := quoted.FindAllString(text, -1)
	for _, module := range identifier.FindAllString(strings.Join(importLine.FindAllString(text, -1), " "), -1) {
		names = append(names, module, module+".py")
	}
	for _, name := range names {
		switch name = filepath.Clean(strings.Trim(name, `"'`)); {
		case filepath.IsAbs(name):
			d.add(name, dir)
		case name == "." || !filepath.IsLocal(name):
			d.add(filepath.Join(dir, name), dir)
		default:
			d.addTree(filepath.Join(dir, name), dir)
		}
	}
}

func (d dependencies) addTree(root, dir string) {
	filepath.WalkDir(root, func(path string, _ fs.DirEntry, _ error) error {
		if filepath.Base(path) == "__pycache__" {
			return fs.SkipDir
		}
		d.add(path, dir)
		return nil
	})
}

// add takes a regular file, and follows a module from the bot's folder and its own.
func (d dependencies) add(path, dir string) {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() || d[path] != "" {
		return
	}
	if d[path] = checksum(path); filepath.Ext(path) == ".py" {
		module, _ := input.File(path) // one that cannot be read leads nowhere
		d.follow(string(module.Data), dir)
		d.follow(string(module.Data), filepath.Dir(path))
	}
}

func checksum(path string) string {
	sum := sha256.New()
	if file, err := os.Open(path); err == nil {
		defer file.Close()
		io.Copy(sum, file) // what cannot be read is no part of the bot
	}
	return fmt.Sprintf("%x", sum.Sum(nil))
}
