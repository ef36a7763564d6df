package room

import (
	"maps"
	"slices"

	"quadrille/app/internal/platform/host"
	"quadrille/engine/link"
)

// A Wall is a place on a relay where each of some hundreds of devices keeps one note
// for all to read. Unlike in a [Room] nobody repeats or answers anything, for every
// message goes to every device. A note is said again only on a new connection.
type Wall struct {
	// Heard, if set, follows any change to the notes or the status.
	Heard func()

	line
	own   pin
	pins  map[string]pin   // by member
	ended map[string]int64 // their latest lines that have
}

// A pin is a note as it travels. Its numbers are like a card's.
type pin struct {
	Rev  int64  `json:"rev"`
	Line int64  `json:"line"`
	Text string `json:"text"`
}

// A Note is what one device has pinned.
type Note struct {
	Text string
	Here bool // the device is connected
}

// maxPins leaves room for people who have used several devices.
const maxPins = 2 * link.MaxPeople

// Wall keeps the device at a wall until leave is called.
func (rs *Rooms) Wall(address link.Room) (w *Wall, leave func()) {
	if w = rs.walls[address]; w == nil {
		w = &Wall{pins: map[string]pin{}, ended: map[string]int64{}}
		if rs.walls == nil {
			rs.walls = map[link.Room]*Wall{}
		}
		rs.walls[address] = w
		rs.connect(&w.line, w, address, rs.secret(address))
	}
	w.users++
	return w, func() {
		rs.Host.After(linger, func() {
			if w.users--; w.users == 0 {
				w.hangUp(Unreachable)
				delete(rs.walls, address)
			}
		})
	}
}

// Pin replaces the device's note.
func (w *Wall) Pin(text string) {
	if text != w.own.Text {
		w.own.Text = text
		w.say()
	}
}

// Pinned returns the device's note as the relay last passed it on.
func (w *Wall) Pinned() string { return w.pins[w.id].Text }

// Notes returns those of the other devices, always in the same order.
func (w *Wall) Notes() (notes []Note) {
	for _, id := range slices.Sorted(maps.Keys(w.pins)) {
		if p := w.pins[id]; id != w.id {
			notes = append(notes, Note{p.Text, w.status == Online && p.Line > w.ended[id]})
		}
	}
	return notes
}

func (w *Wall) nextRev() int64 {
	w.own.Rev = max(w.own.Rev+1, w.pins[w.id].Rev+1, w.host.Now().UnixMilli())
	return w.own.Rev
}

func (w *Wall) will() host.Message {
	w.own.Line = w.nextRev()
	will := w.veil.close(w.id+goneTopic, w.own.Line)
	will.Kept = true // for those who come later
	return will
}

func (w *Wall) opened() {
	w.goOnline()
	w.say()
	w.tell()
}

func (w *Wall) closed() { w.tell() }

func (w *Wall) say() {
	if w.status == Online && w.own.Text != "" {
		w.nextRev()
		w.publish(w.own)
	}
}

func (w *Wall) tell() {
	if w.Heard != nil {
		w.Heard()
	}
}

func (w *Wall) receive(id string, gone bool, m host.Message) {
	known, seen := w.pins[id]
	// All that the relay has kept comes at once, and a note that is dropped is not said
	// again. So newcomers share much, and each member has enough for their own.
	account, share := "", 8*maxPins
	if seen {
		account, share = id, 64
	}
	var p pin
	var line int64
	switch {
	case !w.budget.affords(w.host.Now(), account, share, m) || !seen && max(len(w.pins), len(w.ended)) >= maxPins:
	case gone && w.veil.open(m, &line) && line > w.ended[id]:
		w.ended[id] = line
		w.tell()
	case !gone && w.veil.open(m, &p) && p.Rev > known.Rev:
		w.pins[id] = p
		w.tell()
	}
}
