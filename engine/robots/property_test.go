package robots_test

import (
	"fmt"
	"slices"
	"testing"

	"quadrille/engine"
	"quadrille/engine/robots"
)

const randomGames = 400

// crowdedBoard is small and full, so that random play pushes and delivers.
func crowdedBoard(rand *engine.Rand) *robots.Board {
	b := drawnBoard("a2@#/3.d./@5.~")
	b.Money, b.Starts = rand.Between(20, 200), b.Starts[:rand.Between(1, 5)]
	var floor, bases []engine.Point
	for p, cell := range b.Cells.All() {
		if cell.Floor() {
			floor = append(floor, p)
		}
		if cell == robots.Base {
			bases = append(bases, p)
		}
	}
	for id := range 15 {
		b.Packages = append(b.Packages, robots.Package{
			ID: 2 * id, Weight: rand.IntN(6), At: bases[rand.IntN(len(bases))], Dest: floor[rand.IntN(len(floor))],
		})
	}
	return b
}

// randomMoves are listed moves at any bid but 0, and now and then a drop.
func randomMoves(s *robots.State, rand *engine.Rand) []engine.Move {
	moves := make([]engine.Move, len(s.Robots()))
	for _, seat := range s.Due() {
		listed := s.Moves(seat)
		c, _ := robots.ParseCommand(string(listed[rand.IntN(len(listed))]))
		if rand.IntN(8) == 0 {
			c = robots.Command{Verb: robots.Drop, IDs: []int{rand.IntN(30), rand.IntN(30), rand.IntN(30)}}
		}
		c.Bid = []int{-2, -1, 1, 1, 3}[rand.IntN(5)]
		moves[seat] = c.Move()
	}
	return moves
}

func TestPackagesAndMoneyAreConservedAndRobotsKeepApart(t *testing.T) {
	met := map[engine.EventKind]int{}
	for seed := range uint64(randomGames) {
		rand := engine.NewRand(seed)
		b := crowdedBoard(&rand)
		s := begin(t, b, seed, nil)
		// The books are kept from the events alone, then held against the state.
		books := make([]robots.Robot, len(b.Starts))
		for seat := range books {
			books[seat] = robots.Robot{At: b.Starts[seat], Money: b.Money}
		}
		var parcels []robots.Parcel
		for _, p := range b.Packages {
			parcels = append(parcels, robots.Parcel{Package: p, Carrier: robots.Nobody, Known: true})
		}
		for len(s.Due()) > 0 {
			events, err := s.Apply(randomMoves(s, &rand))
			if err != nil {
				t.Fatal(err)
			}
			for _, e := range events {
				met[e.Kind]++
				parcels = enter(e, &books[e.Seat], parcels)
			}
			if !slices.Equal(s.Robots(), books) || !slices.Equal(s.Parcels(), parcels) {
				t.Fatalf("seed %d, turn %d: the state has\n%v %v\nand the events give\n%v %v", seed, s.Turn(), s.Robots(), s.Parcels(), books, parcels)
			}
			taken := map[engine.Point]bool{}
			for _, r := range books {
				if r.Fate == robots.Alive && (taken[r.At] || !b.Cells.At(r.At).Floor() || r.Load > b.Capacity || r.Money < 0) {
					t.Fatalf("seed %d, turn %d: impossible robots %v", seed, s.Turn(), books)
				}
				taken[r.At] = taken[r.At] || r.Fate == robots.Alive
			}
		}
	}
	if len(met) != 9 {
		t.Errorf("random play met only %v", met)
	}
}

// enter books an event.
func enter(e engine.Event, r *robots.Robot, parcels []robots.Parcel) []robots.Parcel {
	i := slices.IndexFunc(parcels, func(p robots.Parcel) bool { return p.ID == int(e.Value) })
	switch e.Kind {
	case robots.Commanded, robots.Lost:
		r.Money -= int(max(e.Value, -e.Value))
	case engine.Moved:
		r.At = r.At.Add(e.To.Sub(e.From))
		for i := range parcels {
			if parcels[i].Carrier == e.Seat {
				parcels[i].At = r.At
			}
		}
	case robots.Picked:
		parcels[i].Carrier, r.Load = e.Seat, r.Load+parcels[i].Weight
	case robots.Dropped:
		parcels[i].Carrier, r.Load = robots.Nobody, r.Load-parcels[i].Weight
	case robots.Delivered:
		r.Score, r.Load = r.Score+int64(parcels[i].Weight), r.Load-parcels[i].Weight
		return slices.Delete(parcels, i, i+1)
	case robots.Died:
		r.Fate, r.Load = robots.Fate(e.Value), 0
		return slices.DeleteFunc(parcels, func(p robots.Parcel) bool { return p.Carrier == e.Seat })
	}
	return parcels
}

// An observer hears only the protocol, so this also shows that a view holds
// nothing that a seat may not know.
func TestAnObserverBuildsTheSameView(t *testing.T) {
	compared := 0
	for seed := range uint64(randomGames / 4) {
		rand := engine.NewRand(seed)
		b := crowdedBoard(&rand)
		s := begin(t, b, seed, map[string]int{"turns": robots.MaxAmount})
		o := robots.NewObserver(b.Cells, 0, b.Capacity, b.Money)
		for seat, at := range b.Starts {
			o.Place(seat, at)
		}
		for unannounced := false; slices.Contains(s.Due(), 0); {
			want := s.View(0).(*robots.View)
			o.See(want.Here())
			if !unannounced {
				if got, want := fmt.Sprintf("%+v", o.View()), fmt.Sprintf("%+v", want); got != want {
					t.Fatalf("seed %d:\n got %s\nwant %s", seed, got, want)
				}
				compared++
			}
			listed, moves := s.Due(), randomMoves(s, &rand)
			events, err := s.Apply(moves)
			if err != nil {
				t.Fatal(err)
			}
			relay(o, moves[0], listed, events)
			unannounced = slices.ContainsFunc(events, func(e engine.Event) bool {
				return e.Kind == robots.Died && robots.Fate(e.Value) != robots.Drowned
			})
		}
	}
	if compared < 2000 {
		t.Errorf("only %d views were compared", compared)
	}
}
