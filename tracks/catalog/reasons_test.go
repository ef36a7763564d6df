package catalog_test

import (
	"errors"
	"slices"
	"testing"

	"quadrille/engine"
	"quadrille/tracks"
	"quadrille/tracks/catalog"
)

// wantReasons holds that a page could word all of an error in any language.
func wantReasons(t *testing.T, err error) {
	t.Helper()
	if problems, ok := errors.AsType[tracks.Problems](err); ok {
		for _, p := range problems {
			wantReasons(t, p)
		}
		return
	}
	reason, ok := errors.AsType[*engine.Reason](err)
	if !ok {
		t.Fatalf("%q has no reason", err)
	}
	for _, arg := range reason.Args {
		if inner, ok := arg.(error); ok {
			wantReasons(t, inner)
		}
	}
}

// spoil returns a file with a few slips in it: characters that are changed,
// added or lost.
func spoil(r *engine.Rand, data []byte) tracks.File {
	const symbols = "0123789 \n#.:@~<>FSx,-[]{\""
	data = slices.Clone(data)
	for range r.Between(1, 3) {
		at, slip := r.IntN(len(data)), []byte{symbols[r.IntN(len(symbols))], symbols[r.IntN(len(symbols))]}
		data = slices.Replace(data, at, at+r.IntN(2), slip[:r.IntN(3)]...)
	}
	return tracks.File{Name: "file", Data: data}
}

func TestEveryProblemOfAFileHasAReason(t *testing.T) {
	for _, entry := range catalog.Games() {
		r := engine.NewRand(1)
		m := randomGame(entry.Setup(make([]engine.Seat, 2)...), &r)
		check := func(name string, good []byte, read func(tracks.File) error) {
			t.Run(entry.Game.Info().ID+"/"+name, func(t *testing.T) {
				refused := 0
				for range 200 {
					if err := read(spoil(&r, good)); err != nil {
						refused++
						wantReasons(t, err)
					}
				}
				if refused < 50 {
					t.Errorf("only %d spoilt files were refused", refused)
				}
			})
		}
		check("board", []byte(entry.Boards.Write(m.Board())), func(file tracks.File) error {
			_, err := entry.Boards.Read(file)
			return err
		})
		if form, ok := entry.Boards.(tracks.ReplayForm); ok {
			check("replay", must(form.WriteReplay(m, nil)), func(file tracks.File) error {
				_, err := form.ReadReplay(file)
				return err
			})
		}
	}
}
