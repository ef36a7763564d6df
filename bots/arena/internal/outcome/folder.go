package outcome

import (
	"bufio"
	"bytes"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"quadrille/engine/link"
)

// What a folder holds.
const (
	pageFile    = "index.html"
	rankingFile = "ranking.csv"
	gamesFile   = "games.csv"
	gamesDir    = "league-games"
)

// byteOrderMark tells a browser that a log is UTF-8.
const byteOrderMark = "\uFEFF"

// A Folder keeps every game that was ever played into it, by its key, so a run
// with a mistaken flag loses nothing. A nil Folder keeps none.
type Folder struct{ dir string }

// Open makes a folder if need be. It refuses one where a league would write over
// someone else's files.
func Open(dir string) (*Folder, error) {
	f := &Folder{dir}
	if _, err := os.Stat(f.path(gamesDir)); err != nil {
		for _, name := range []string{pageFile, rankingFile, gamesFile} {
			if _, err := os.Stat(f.path(name)); err == nil {
				return nil, fmt.Errorf("%s is not a league's, and would be written over; choose another -out", f.path(name))
			}
		}
	}
	return f, os.MkdirAll(f.path(gamesDir), 0o777)
}

func (f *Folder) path(name string) string { return filepath.Join(f.dir, filepath.FromSlash(name)) }

func gameFile(key string) string { return gamesDir + "/" + key + ".json" }

func (g *Game) logFile(at int) string { return fmt.Sprintf("%s/%s-%d.txt", gamesDir, g.key, at+1) }

// Len is the number of games kept.
func (f *Folder) Len() int {
	if f == nil {
		return 0
	}
	files, _ := os.ReadDir(f.path(gamesDir)) // as many as can be read
	return len(slices.DeleteFunc(files, func(file os.DirEntry) bool { return !strings.HasSuffix(file.Name(), ".json") }))
}

// Load returns the game between some bots that has a key, or nil if it is missing
// or damaged.
func (f *Folder) Load(key string, names []string) *Game {
	if f == nil {
		return nil
	}
	g := &Game{key: key}
	data, err := os.ReadFile(f.path(gameFile(key)))
	sound := func(s Seat, name string) bool { return s.Name == name && s.Place >= 1 && s.Place <= len(names) }
	if err != nil || json.Unmarshal(data, g) != nil || !slices.EqualFunc(g.Seats, names, sound) {
		return nil
	}
	if g.Link != nil {
		if r, err := link.Decode(strings.TrimPrefix(*g.Link, "#")); err != nil || r.Kind != link.Game || len(r.Setup.Seats) != len(names) {
			return nil
		}
	}
	return g
}

// Save keeps a game. Its logs go first, so that a game that is there is whole.
func (f *Folder) Save(g *Game) error {
	if f == nil {
		return nil
	}
	for at, log := range g.Printed {
		if len(log) == 0 {
			continue
		}
		if err := os.WriteFile(f.path(g.logFile(at)), append([]byte(byteOrderMark), log...), 0o666); err != nil {
			return err
		}
	}
	return f.replace(gameFile(g.key), func(w io.Writer) error { return json.NewEncoder(w).Encode(g) })
}

// Printed returns the log of a seat, from the game or else from the folder.
func (f *Folder) Printed(g *Game, at int) []byte {
	if g.Printed != nil {
		return g.Printed[at]
	}
	log, _ := os.ReadFile(f.path(g.logFile(at))) // a silent bot has no file
	return bytes.TrimPrefix(log, []byte(byteOrderMark))
}

// Publish writes the sheets and the page, and returns the path of that. Its replays
// open on a site, unless that is "".
func (f *Folder) Publish(l *League, site string) (string, error) {
	return f.path(pageFile), errors.Join(
		f.replace(pageFile, page{l, f, site}.write),
		f.replace(rankingFile, l.writeRanking),
		f.replace(gamesFile, l.writeGames),
	)
}

// replace writes a file whole or not at all.
func (f *Folder) replace(name string, write func(io.Writer) error) error {
	file, err := os.Create(f.path(gamesDir + "/" + rand.Text() + ".part"))
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	w := bufio.NewWriter(file)
	if err := errors.Join(write(w), w.Flush(), file.Close()); err != nil {
		return err
	}
	return os.Rename(file.Name(), f.path(name))
}
