//go:build unix

package room_test

import (
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"quadrille/app/internal/platform/host/hosttest"
	"quadrille/app/internal/platform/prefs"
	"quadrille/app/internal/play/room"
	"quadrille/app/relay/relaytest"
	"quadrille/engine/link"
)

// A visitor is a device at a wall, with a loop of its own.
type visitor struct {
	loop  sync.Mutex
	wall  *room.Wall
	leave func()
}

func (v *visitor) do(f func()) {
	v.loop.Lock()
	defer v.loop.Unlock()
	f()
}

func visit(url, note string) *visitor {
	v := new(visitor)
	d := &device{Client: relaytest.Client{URL: url, Do: v.do}, update: func() {}}
	v.do(func() {
		v.wall, v.leave = (&room.Rooms{Host: d, Prefs: prefs.New(hosttest.New(0))}).Wall(link.Room{Key: "key"})
		v.wall.Pin(note)
	})
	return v
}

// await waits until the wall has a note of everyone, of whom so many are here.
func (v *visitor) await(b *testing.B, here int) {
	b.Helper()
	var notes []room.Note
	present := 0
	for deadline := time.Now().Add(30 * time.Second); len(notes) != link.MaxPeople || present != here; time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			b.Fatalf("there are %d notes, of which %d are here; want %d", len(notes), present, here)
		}
		v.do(func() { notes = v.wall.Notes() })
		present = len(slices.DeleteFunc(slices.Clone(notes), func(n room.Note) bool { return !n.Here }))
	}
}

// BenchmarkWall has a whole group come to one Mosquitto at once, and leave again. It
// fails unless the organiser, and someone who comes afterwards, have every note.
func BenchmarkWall(b *testing.B) {
	relay := relaytest.Start(b)
	organiser, began := visit(relay.URL, ""), time.Now()
	defer organiser.do(organiser.leave)
	var pupils []*visitor
	for i := range link.MaxPeople {
		pupils = append(pupils, visit(relay.URL, strconv.Itoa(i)+strings.Repeat("x", 600)))
	}
	organiser.await(b, link.MaxPeople)
	b.ReportMetric(time.Since(began).Seconds(), "s-until-all-are-heard")
	for _, v := range pupils {
		v.do(v.leave)
	}
	organiser.await(b, 0)
	latecomer := visit(relay.URL, "")
	defer latecomer.do(latecomer.leave)
	latecomer.await(b, 0)
}
