package depot

import (
	"crypto/sha256"
	"fmt"
	"reflect"
	"slices"
	"testing"

	"quadrille/engine"
	"quadrille/engine/robots"
)

func open(t *testing.T, setup engine.Setup) *robots.Board {
	t.Helper()
	b, err := Shelf{}.Open(setup)
	if err != nil {
		t.Fatal(err)
	}
	return b.(*robots.Board)
}

// checkFair wants a map that looks the same from each of seats 1 to 4, and from
// each of 5 to 8, with all eight equally near their first base.
func checkFair(t *testing.T, name string, b *robots.Board) {
	t.Helper()
	s := site{cells: b.Cells}
	if len(b.Starts) != engine.MaxSeats {
		t.Fatalf("%s has %d start cells", name, len(b.Starts))
	}
	for p, cell := range b.Cells.All() {
		for _, image := range s.images(p) {
			if b.Cells.At(image) != cell {
				t.Fatalf("%s: %v differs from %v", name, p, image)
			}
		}
	}
	count := map[robots.Package]int{}
	for _, p := range b.Packages {
		p.ID = 0
		count[p]++
	}
	for p, n := range count {
		for i := range 4 {
			if image := (robots.Package{Weight: p.Weight, At: s.images(p.At)[i], Dest: s.images(p.Dest)[i]}); count[image] != n {
				t.Fatalf("%s: %+v has no mirror image", name, p)
			}
		}
	}
	steps := s.stepsFromBases()
	for seat, start := range b.Starts {
		if start != s.images(b.Starts[seat/4*4])[seat%4] || steps.At(start) != steps.At(b.Starts[0]) {
			t.Fatalf("%s: seat %d starts unfairly at %v", name, seat+1, start)
		}
	}
}

func TestBuiltInMapsAreFair(t *testing.T) {
	for _, listing := range (Shelf{}).List() {
		b := open(t, engine.Setup{Board: listing.ID})
		if b.Title != listing.Name {
			t.Errorf("%s is listed as %q but called %q", listing.ID, listing.Name, b.Title)
		}
		checkFair(t, listing.ID, b)
	}
}

func sizedSetup(seed uint64, size [2]int) engine.Setup {
	return engine.Setup{Board: generatorID, Seed: seed, Options: map[string]int{"width": size[0], "height": size[1]}}
}

// Reading a map back shows that all its packages can be reached and delivered.
func TestGeneratedMapsAreFairAndDeliverable(t *testing.T) {
	for size, seeds := range map[[2]int]uint64{{15, 11}: 500, {9, 9}: 100, {10, 12}: 100, {64, 9}: 10, {9, 64}: 10, {64, 64}: 2} {
		for seed := range seeds {
			b := open(t, sizedSetup(seed, size))
			name := fmt.Sprint("seed ", seed, " at ", size)
			checkFair(t, name, b)
			if again, err := read(write(b)); err != nil || !reflect.DeepEqual(again, b) {
				t.Fatalf("%s: %v\n%s", name, err, write(b))
			}
			if !slices.Contains(b.Cells.Cells, robots.Water) {
				t.Errorf("%s has no water", name)
			}
		}
	}
}

// Links name these maps by id and seed. A changed map needs a new id.
func TestMapsAreFrozen(t *testing.T) {
	for id, want := range map[string]string{
		"first-shift": "c206502620b4",
		"duck-pond":   "fa488fde8fd6",
		"millpond":    "d23093121fa3",
		"two-bridges": "dd64399ee386",
		"moat":        "7c985b9170e9",
		"warehouse":   "ede5432d25f3",
		"piers":       "f410b4150e21",
		"marsh":       "5ec0ad7aa080",
		"causeway":    "928db93915a0",
		generatorID:   "fe538aed07ad",
	} {
		hash := sha256.New()
		for seed := range uint64(10) {
			fmt.Fprint(hash, write(open(t, engine.Setup{Board: id, Seed: seed})))
			setup := sizedSetup(seed, [2]int{20, 14})
			setup.Board = id
			fmt.Fprint(hash, write(open(t, setup)))
		}
		if got := fmt.Sprintf("%.6x", hash.Sum(nil)); got != want {
			t.Errorf("%s has the hash %s, want %s", id, got, want)
		}
	}
}
