// Package hosttest is a host for native tests. Its clock moves only when told
// to, and its worker is the real one, run in place on a step budget.
package hosttest

import (
	"errors"
	"maps"
	"slices"
	"strings"
	"time"

	"quadrille/app/internal/platform/host"
	"quadrille/bots/coach"
	"quadrille/bots/remote"
	"quadrille/engine"
	"quadrille/tracks"
)

// A Host fulfils [host.Host]. Tests read and set its fields freely.
type Host struct {
	Data       map[string]string // storage; two hosts that share it are two tabs
	Full       bool              // storage refuses to write
	At         string            // the fragment
	Rescue     string
	Clipboard  string
	Files      map[string][]byte // downloads, by name
	Picked     tracks.File       // what PickFile returns
	Looks      map[string]string
	Touch      bool
	Zone       *time.Location // the person's
	Tones      []host.Tone    // all that were played
	Vibrations int

	// Keeps says that the browser makes storage persistent, if it is asked to.
	Keeps, AskedToKeep bool

	// NewServer makes the worker. It starts as the built-in games and bots.
	NewServer func() *remote.Server
	// WorkerDelay is how long each message from the worker takes.
	WorkerDelay time.Duration

	// Hidden says that the page is out of sight. Alerts has all that became its title,
	// and Notifications those that were also raised as one.
	Hidden                bool
	Alerts, Notifications []string
	// Notifies says that the person permits notifications, if asked to.
	Notifies, AskedToNotify bool

	// RelayURL is the site's relay. Dial stands in for Connect; without it, every
	// connection is soon lost.
	RelayURL string
	Dial     func(host.Dial) host.Connection

	// Slowness is how far the clock moves each time that it is read, as if the
	// work in between had taken so long.
	Slowness time.Duration

	// Update is called whenever a browser would update and draw the page.
	Update func()

	now    time.Time
	stale  bool // Update is due
	timers []*timer
	random engine.Rand

	pads         []host.Gamepad
	padConnected func()
}

type timer struct {
	at    time.Time
	do    func()
	quiet bool // the page is not redrawn after it
}

// New returns a host with empty storage, whose random numbers follow a seed.
func New(seed uint64) *Host {
	return &Host{
		Data: map[string]string{}, Files: map[string][]byte{}, Looks: map[string]string{},
		NewServer: func() *remote.Server {
			server := remote.NewServer()
			server.Steps = 200
			server.Jobs[coach.JobName] = coach.NewJob()
			return server
		},
		Zone:        time.UTC,
		WorkerDelay: time.Millisecond,
		Update:      func() {},
		now:         time.Date(2030, 5, 17, 12, 0, 0, 0, time.UTC),
		random:      engine.NewRand(seed),
	}
}

// Wait moves the clock on, and runs the timers that fall due on the way.
func (h *Host) Wait(d time.Duration) {
	end := h.now.Add(d)
	for h.catchUp(); len(h.timers) > 0 && !h.timers[0].at.After(end); h.catchUp() {
		next := h.timers[0]
		h.timers, h.now, h.stale = h.timers[1:], next.at, !next.quiet
		next.do()
	}
	h.now = end
}

// Suspend moves the clock on while nothing runs, as a phone does to a page that
// is out of sight. The timers that fell due are left to run late.
func (h *Host) Suspend(d time.Duration) {
	h.now = h.now.Add(d)
	for _, t := range h.timers {
		if t.at.Before(h.now) {
			t.at = h.now
		}
	}
}

func (h *Host) catchUp() {
	for updates := 0; h.stale; updates++ {
		if updates > 1000 {
			panic("every update asks for another")
		}
		h.stale = false
		h.Update()
	}
}

// Idle reports whether no timer is waiting.
func (h *Host) Idle() bool { return len(h.timers) == 0 }

func (h *Host) Now() time.Time {
	h.now = h.now.Add(h.Slowness)
	return h.now
}

func (h *Host) Local(t time.Time) time.Time { return t.In(time.FixedZone(t.In(h.Zone).Zone())) }

func (h *Host) After(d time.Duration, do func()) func() { return h.schedule(d, do, false) }

func (h *Host) schedule(d time.Duration, do func(), quiet bool) func() {
	t := &timer{h.now.Add(max(d, 0)), do, quiet}
	h.timers = append(h.timers, t)
	slices.SortStableFunc(h.timers, func(a, b *timer) int { return a.at.Compare(b.at) })
	return func() { h.timers = slices.DeleteFunc(h.timers, func(o *timer) bool { return o == t }) }
}

func (h *Host) Set(key, value string) error {
	if h.Full {
		return errors.New("storage is full")
	}
	h.Data[key] = value
	return nil
}

func (h *Host) Get(key string) string { return h.Data[key] }
func (h *Host) Remove(key string)     { delete(h.Data, key) }
func (h *Host) Keys() []string        { return slices.Sorted(maps.Keys(h.Data)) }
func (h *Host) Keep()                 { h.AskedToKeep = true }
func (h *Host) Kept() bool            { return h.AskedToKeep && h.Keeps }

func (h *Host) Site() string             { return "https://example.org/play/" }
func (h *Host) Fragment() string         { return h.At }
func (h *Host) Push(fragment string)     { h.At = fragment }
func (h *Host) Replace(fragment string)  { h.At = fragment }
func (h *Host) SetRescueLink(url string) { h.Rescue = url }

func (h *Host) Copy(text string, done func(bool)) {
	h.Clipboard = text
	done(true)
}

func (h *Host) CanShare() bool                                    { return false }
func (h *Host) Share(_ string, _ []byte, done func(host.Sharing)) { done(host.Refused) }
func (h *Host) Photograph(id string, done func([]byte))           { done([]byte("a picture of " + id)) }

func (h *Host) Download(name string, data []byte)             { h.Files[name] = data }
func (h *Host) Print()                                        {}
func (h *Host) PickFile(_ int, done func(tracks.File, error)) { done(h.Picked, nil) }

func (h *Host) PickFiles(_ int, done func([]tracks.File, error)) { done([]tracks.File{h.Picked}, nil) }

func (h *Host) CanScan() bool                          { return true }
func (h *Host) Scan(string, func(string), func(error)) {}

func (h *Host) Watch(string, host.Surface) func() { return func() {} }
func (h *Host) Gamepads() []host.Gamepad          { return h.pads }
func (h *Host) KeyLabel(code string) string       { return strings.TrimPrefix(code, "Key") }
func (h *Host) Touchscreen() bool                 { return h.Touch }
func (h *Host) Sound(tones []host.Tone)           { h.Tones = append(h.Tones, tones...) }
func (h *Host) Vibrate(time.Duration)             { h.Vibrations++ }
func (h *Host) PrepareSound()                     {}
func (h *Host) SetLook(name, value string)        { h.Looks[name] = value }
func (h *Host) FocusMain()                        {}
func (h *Host) Redraw()                           { h.stale = true }
func (h *Host) Random() uint64                    { return h.random.Uint64() }

func (h *Host) WatchGamepads(connected func()) func() {
	h.padConnected = connected
	return func() { h.padConnected = nil }
}

// Hold connects just these gamepads, and holds them so for a frame.
func (h *Host) Hold(pads ...host.Gamepad) {
	more := len(pads) > len(h.pads)
	if h.pads = pads; more && h.padConnected != nil {
		h.padConnected()
	}
	h.Wait(time.Second / 60)
}

func (h *Host) EachFrame(do func()) func() {
	var cancel func()
	var frame func()
	frame = func() {
		cancel = h.schedule(time.Second/60, frame, true)
		do()
	}
	cancel = h.schedule(time.Second/60, frame, true)
	return func() { cancel() }
}

func (h *Host) StartWorker(receive func(string), _ func()) remote.Conn {
	server := h.NewServer()
	post := func(message string) { h.schedule(h.WorkerDelay, func() { receive(message) }, true) }
	post(remote.Ready)
	return worker(func(message string) { server.Handle(message, post) })
}

type worker func(message string)

func (w worker) Send(message string) { w(message) }
func (w worker) Close()              {}

func (h *Host) Alert(text string, notify bool) bool {
	if h.Hidden {
		h.Alerts = append(h.Alerts, text)
	}
	if h.Hidden && notify && h.AskedToNotify && h.Notifies {
		h.Notifications = append(h.Notifications, text)
	}
	return h.Hidden
}

func (h *Host) CanNotify() bool { return h.Notifies || !h.AskedToNotify }

func (h *Host) AskToNotify(done func(bool)) {
	h.AskedToNotify = true
	done(h.Notifies)
}

func (h *Host) SiteRelay() string { return h.RelayURL }

func (h *Host) Connect(dial host.Dial) host.Connection {
	if h.Dial != nil {
		return h.Dial(dial)
	}
	return failing(h.After(time.Millisecond, dial.Lost))
}

// A failing connection is the function that keeps it from being lost.
type failing func()

func (f failing) Publish(host.Message) {}
func (f failing) Close()               { f() }

// WindowSize is that of a phone held upright on a touch screen, and otherwise a laptop's.
func (h *Host) WindowSize() (int, int) {
	if h.Touch {
		return 390, 844
	}
	return 1280, 800
}
