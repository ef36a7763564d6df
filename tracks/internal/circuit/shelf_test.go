package circuit

import (
	"crypto/sha256"
	"fmt"
	"testing"

	"quadrille/engine"
	"quadrille/engine/racetrack"
	"quadrille/tracks"
)

// islands counts the masses of wall, joined side to side. A plain circuit has
// two: any further one means that two stretches touch.
func islands(track *racetrack.Track) (n int) {
	cells := track.Layout().Cells
	var flood func(engine.Point)
	flood = func(p engine.Point) {
		if cells.Has(p) && cells.At(p) == racetrack.Wall {
			cells.Set(p, racetrack.Road)
			for _, dir := range engine.Dirs() {
				flood(p.Add(dir.Step()))
			}
		}
	}
	for p, cell := range cells.All() {
		if cell == racetrack.Wall {
			flood(p)
			n++
		}
	}
	return n
}

// Links name these boards by id, so no hash may ever change.
const (
	builtinHash    = "1548ac65660a2ccd"
	checkpointHash = "7ba852fb6e9b2f59"
	generatedHash  = "fda6d6dffdabb757"
)

func TestBuiltinTracks(t *testing.T) {
	checkBuiltins(t, Shelf{}.List()[:8], builtinHash)
	checkBuiltins(t, Shelf{}.List()[8:14], checkpointHash)
}

func checkBuiltins(t *testing.T, listings []tracks.Listing, want string) {
	hash := sha256.New()
	for _, listing := range listings {
		board, err := Shelf{}.Open(engine.Setup{Board: listing.ID})
		if err != nil {
			t.Fatal(err)
		}
		if starts := board.(*racetrack.Track).Starts(); len(starts) != engine.MaxSeats || board.Name() != listing.Name {
			t.Errorf("%s is called %q and has %d starts", listing.ID, board.Name(), len(starts))
		}
		fmt.Fprint(hash, listing.ID, Shelf{}.Write(board))
	}
	if got := fmt.Sprintf("%.8x", hash.Sum(nil)); got != want {
		t.Errorf("the built-in tracks have changed: hash %s", got)
	}
}

func TestGeneratedTracks(t *testing.T) {
	hash := sha256.New()
	for seed := range 1000 {
		track := generate(uint64(seed), seed%3, seed/3%3)
		text := Shelf{}.Write(track)
		w, h := track.Size()
		lap := track.Remaining(racetrack.Motion{Pos: track.Starts()[0]}, 1)
		if islands(track) != 2 || len(track.Starts()) != engine.MaxSeats || track.MaxLaps() == 1 || lap < (w+h)/2 {
			t.Fatalf("seed %d: %d islands, a lap of %d\n%s", seed, islands(track), lap, text)
		}
		fmt.Fprint(hash, text)
	}
	if got := fmt.Sprintf("%.8x", hash.Sum(nil)); got != generatedHash {
		t.Errorf("the generator has changed: hash %s", got)
	}
}

func BenchmarkGenerate(b *testing.B) {
	for seed := uint64(0); b.Loop(); seed++ {
		generate(seed, 2, 2)
	}
}
