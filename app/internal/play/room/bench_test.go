//go:build unix

package room_test

import (
	"slices"
	"sync"
	"testing"
	"time"

	"quadrille/app/internal/platform/host"
	"quadrille/app/internal/platform/host/hosttest"
	"quadrille/app/internal/platform/prefs"
	"quadrille/app/internal/play/bylink"
	"quadrille/app/internal/play/room"
	"quadrille/app/relay/relaytest"
	"quadrille/engine"
	"quadrille/engine/link"
	"quadrille/tracks/catalog"
)

// A device is a browser without a screen, on the real clock.
type device struct {
	host.Clock // for what rooms do not use
	relaytest.Client
	update func()

	room *room.Room
	game *bylink.Game
}

func (d *device) Now() time.Time { return time.Now() }
func (d *device) Redraw()        { d.After(0, func() {}) }

func (d *device) After(wait time.Duration, do func()) func() {
	cancelled := false
	time.AfterFunc(wait, func() {
		d.Do(func() {
			if !cancelled {
				do()
				d.update()
			}
		})
	})
	return func() { cancelled = true }
}

// A race is two devices in a room, which make a move every second between them.
type race struct {
	sync.Mutex // their loop
	devices    [2]*device
	games      catalog.Catalog
	rand       engine.Rand

	made   []engine.Move
	madeAt time.Time // of the last, until the other device has it
	ways   []time.Duration
	done   func()
}

const movesInARace = 30

func (r *race) run(url string) (leave func()) {
	r.Lock()
	defer r.Unlock()
	var address link.Room
	var leaves []func()
	for i, name := range []string{"Ann", "Bob"} {
		d := &device{Client: relaytest.Client{URL: url, Do: func(do func()) {
			r.Lock()
			defer r.Unlock()
			do()
		}}}
		rooms := &room.Rooms{Host: d, Prefs: prefs.New(hosttest.New(0))}
		if rooms.Prefs.SetText(prefs.NameKey, name); i == 0 {
			address = rooms.New()
		}
		d.update, r.devices[i] = func() { r.update(d) }, d
		d.room, leave = rooms.Enter(address, "")
		leaves = append(leaves, leave)
	}
	return func() {
		r.Lock()
		defer r.Unlock()
		leaves[0]()
		leaves[1]()
	}
}

func (r *race) update(d *device) {
	if d == r.devices[0] && d.room.Playing() == "" && len(d.room.Members()) == 2 {
		setup := r.games[0].Setup()
		setup.Board = "oval"
		setup, claims := d.room.Seating(setup, 2)
		check(d.room.Start(r.games, 1, setup, claims))
		d.After(time.Duration(r.rand.IntN(1000))*time.Millisecond, r.move)
	}
	if links := d.room.Links(d.room.Playing()); d.game == nil && links != nil {
		game, err := bylink.Join(r.games, links[0])
		d.game = game
		check(err)
	}
	if d.game == nil {
		return
	}
	d.room.Fetch(d.game, false)
	d.room.Carry(d.game)()
	if !r.madeAt.IsZero() && r.agree() {
		r.ways, r.madeAt = append(r.ways, time.Since(r.madeAt)), time.Time{}
		if len(r.made) == movesInARace {
			r.done()
		}
	}
}

// agree reports whether both devices have exactly the moves that were made.
func (r *race) agree() bool {
	return !slices.ContainsFunc(r.devices[:], func(d *device) bool {
		return d.game == nil || !slices.EqualFunc(d.game.Match().Log(), r.made, func(e engine.Entry, m engine.Move) bool { return slices.Contains(e.Moves, m) })
	})
}

func (r *race) move() {
	for _, d := range r.devices {
		if r.madeAt.IsZero() && r.agree() && d.game.Next().Step == bylink.Move {
			moves := d.game.Match().State().Moves(d.game.Seat())
			r.made, r.madeAt = append(r.made, moves[r.rand.IntN(len(moves))]), time.Now()
			check(d.game.Play(d.game.Seat(), r.made[len(r.made)-1]))
			d.room.Carry(d.game)()
		}
	}
	if len(r.made) < movesInARace {
		r.devices[0].After(time.Second, r.move)
	}
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

// BenchmarkRooms plays 500 races at once through one Mosquitto, and fails if a move
// has not reached its friend two minutes after the last should have.
func BenchmarkRooms(b *testing.B) {
	const rooms = 500
	relay := relaytest.Start(b)
	for b.Loop() {
		finished := make(chan struct{}, rooms)
		races := make([]*race, rooms)
		for i := range races {
			races[i] = &race{games: catalog.Games().Remembering(), rand: engine.NewRand(uint64(i)), done: func() { finished <- struct{}{} }}
			defer races[i].run(relay.URL)()
			time.Sleep(5 * time.Millisecond)
		}
		deadline := time.After(movesInARace*time.Second + 2*time.Minute)
		for n := range rooms {
			select {
			case <-finished:
			case <-deadline:
				b.Fatalf("%d rooms have lost a move", rooms-n)
			}
		}
		var ways []time.Duration
		for _, r := range races {
			r.Lock()
			ways = append(ways, r.ways...)
			r.Unlock()
		}
		slices.Sort(ways)
		b.ReportMetric(float64(len(ways)), "moves-delivered")
		b.ReportMetric(ways[len(ways)*95/100].Seconds()*1000, "p95-ms")
	}
}
