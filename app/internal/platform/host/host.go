// Package host is what the app needs from a browser, as interfaces. Package
// browser fulfils them on a page and package hosttest in tests, so everything
// else is plain Go.
//
// The app is single-threaded: every callback runs on one loop, and unless its
// documentation says otherwise the page is updated and drawn after it.
package host

import (
	"slices"
	"time"

	"quadrille/bots/remote"
	"quadrille/engine"
	"quadrille/tracks"
)

// A Host is the page that the app runs on.
type Host interface {
	Clock
	Storage
	Address
	Exchange
	Printer
	Device
	Gamepads
	Chance
	Relays
	Alerts
	Languages

	// StartWorker starts the bots' worker. The page is not redrawn after its
	// callbacks, which come many times a tick.
	StartWorker(receive func(message string), died func()) remote.Conn
}

// Chance gives bits that nobody can predict.
type Chance interface{ Random() uint64 }

// A Clock tells the time and wakes the app.
type Clock interface {
	// Now is for measuring time. Its zone means nothing.
	Now() time.Time
	// Local gives a moment the offset that the person's zone has at that moment.
	// The zone of package time cannot: in a browser it is fixed as the page starts.
	Local(time.Time) time.Time
	// After calls do once, after d, unless cancel is called first.
	After(d time.Duration, do func()) (cancel func())
	// EachFrame calls do before every frame until stop is called. The page is
	// not redrawn after it.
	EachFrame(do func()) (stop func())
	// Redraw updates and draws the page soon.
	Redraw()
}

// Storage is text that outlasts the page, shared by all its tabs.
type Storage interface {
	// Get returns "" for a key that is not there.
	Get(key string) string
	// Set fails when storage is full or blocked.
	Set(key, value string) error
	Remove(key string)
	Keys() []string
	// Keep asks the browser never to clear the storage. Firefox passes the
	// question on to the person.
	Keep()
	// Kept reports whether the browser has promised that, in this visit or before.
	Kept() bool
}

// Address is the address bar and the history.
type Address interface {
	// Site is the address without its query and fragment.
	Site() string
	// Fragment is the part after #.
	Fragment() string
	// Push sets the fragment in a new history entry, and Replace in the
	// current one. Neither is reported to the [Listener].
	Push(fragment string)
	Replace(fragment string)
	// SetRescueLink names the link to offer should the program die, or none.
	SetRescueLink(url string)
}

// Exchange moves text and files in and out. Its methods need a person's click
// or key press to be under way.
type Exchange interface {
	Copy(text string, done func(ok bool))
	// CanShare reports whether the device has a share sheet.
	CanShare() bool
	// Share opens the sheet. A link goes in the text: given the two apart, Copy
	// on iOS can drop the link.
	// A picture, if there is one, goes along where the sheet takes files.
	Share(text string, png []byte, done func(Sharing))
	// Photograph makes a PNG of the SVG element with an id, as large as its viewBox.
	// It needs no press, and does not call done if it fails.
	Photograph(id string, done func(png []byte))
	Download(name string, data []byte)
	// PickFile lets the person choose a file of at most limit bytes, or two that
	// go together. done is called for each.
	PickFile(limit int, done func(tracks.File, error))
	// PickFiles lets the person choose several. done is called once, as
	// [Listener.Dropped] is.
	PickFiles(limit int, done func([]tracks.File, error))
	// CanScan reports whether the page may ask for a camera. There may be none.
	CanScan() bool
	// Scan shows the camera's picture in the video element with an id, for as long as
	// that is on the page, and calls read for each QR code that differs from the last.
	// The camera is off while the page is out of sight. It needs no press.
	Scan(id string, read func(text string), failed func(error))
}

// OneByOne returns a function that hands on an error, and then the first two files:
// a map and its packages go together, and opening more would only bury those.
func OneByOne(each func(tracks.File, error)) func([]tracks.File, error) {
	return func(files []tracks.File, err error) {
		if err != nil {
			each(tracks.File{}, err)
		}
		for _, file := range files[:min(len(files), 2)] {
			each(file, nil)
		}
	}
}

// A Printer opens the browser's dialog for printing the page.
type Printer interface{ Print() }

// A Sharing is what came of the share sheet.
type Sharing uint8

// The ways in which it can end.
const (
	Shared    Sharing = iota
	Cancelled         // by the person
	Refused           // by the browser or the system
)

// Device is the screen, the speaker and the ways to give input.
type Device interface {
	// Watch reports what happens on the element with an id, which is on the
	// page, until stop is called.
	Watch(id string, surface Surface) (stop func())
	// KeyLabel is the letter on the key at a physical position, such as "KeyQ".
	KeyLabel(code string) string
	// Touchscreen reports whether the last pointer was a finger, or before any
	// was used, whether the main one is.
	Touchscreen() bool
	// WindowSize is the width and height of the page's window, in pixels.
	WindowSize() (w, h int)
	// Sound plays tones.
	Sound(tones []Tone)
	// PrepareSound opens the audio device, for which the first sound would wait.
	PrepareSound()
	// Vibrate does nothing on a device that cannot, such as an iPhone.
	Vibrate(time.Duration)
	// SetLook sets an attribute data-name on the page's root, or removes it.
	SetLook(name, value string)
	// FocusMain scrolls to the top and moves the focus to the screen's content.
	FocusMain()
}

// Gamepads are costly to have: a browser looks for them many times a second, from
// the first call of either method until stop is called.
type Gamepads interface {
	// WatchGamepads calls connected whenever one is, until stop is called.
	WatchGamepads(connected func()) (stop func())
	// Gamepads returns those that are connected.
	Gamepads() []Gamepad
}

// AfterPaint calls do once what is now being drawn is on the screen, unless
// cancel is called first. It is for work that would hold that up.
func AfterPaint(h Clock, do func()) (cancel func()) {
	var stop func()
	stop = h.EachFrame(func() {
		stop()
		stop = h.After(0, do)
	})
	return func() { stop() }
}

// AfterUpdate calls do once the present update is on the screen. go-app draws a
// little after an update, so one frame may not be enough.
func AfterUpdate(h Clock, do func()) { AfterPaint(h, func() { AfterPaint(h, do) }) }

// A Listener hears what happens to the page as a whole.
type Listener interface {
	// Navigated follows a change of fragment by a link, Back or Forward.
	Navigated()
	// Key reports whether it used a key press.
	Key(Key) bool
	// Pressed reports whether a pointer that goes down anywhere is to be heeded.
	// If not, the page hears nothing of that press or its click.
	Pressed(Pointer) bool
	// Hidden follows the page going out of sight.
	Hidden()
	// Stored follows another tab's change to storage. key is "" if any may have
	// changed, as when the page comes back into sight.
	Stored(key string)
	// Dropped follows files being dropped together, or text pasted, on the page.
	// The error is of one that could not be read, and is left out.
	Dropped([]tracks.File, error)
}

// A Key is a key press.
type Key struct {
	Code      string // the physical key: "KeyQ", "Numpad7", "ArrowUp", "Space"
	Text      string // what it types: "?"
	Shift     bool
	Command   bool // with Ctrl, Alt or Meta
	Repeat    bool // the key is being held
	Typing    bool // it is meant for a text box, a list or a slider
	OnControl bool // the keyboard has led to a button or link, which expects Enter and Space
	Pad       int  // from 1, if a gamepad stands in for the key
	Time      time.Time
}

// Presses reports whether the key is one that presses a button.
func (k Key) Presses() bool { return k.Code == "Space" || k.Text == "Enter" }

// Arrows is the codes of the arrow keys, by direction.
var Arrows = [4]string{"ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"}

// Arrow returns the direction of an arrow key. ok is false for any other key.
func (k Key) Arrow() (dir engine.Dir, ok bool) {
	i := slices.Index(Arrows[:], k.Code)
	return engine.Dir(i), i >= 0
}

// A Surface hears what happens on one element. Positions are in CSS pixels
// from its top left corner.
type Surface interface {
	Resized(w, h float64)
	Pointer(Pointer)
	// Wheel asks to zoom by a factor about a position.
	Wheel(x, y, factor float64)
}

// A Pointer is one step of a mouse, finger or pen.
type Pointer struct {
	Phase Phase
	ID    int
	X, Y  float64
	Touch bool
	Other bool // Down with a button other than the main one
	Time  time.Time
}

// A Phase is a stage of a pointer's life.
type Phase uint8

// The phases. A mouse moves also while it is up.
const (
	Down Phase = iota
	Move
	Up
	Gone // it left the element, or the browser took it over
)

// A Gamepad is the state of a gamepad's direction pad or left stick, each from
// -1 to 1, and of its main button.
type Gamepad struct {
	X, Y    float64
	Pressed bool
}

// A Tone is one note of a sound.
type Tone struct {
	Wave          string  // "sine", "triangle", "square", "sawtooth" or [Noise]
	From, To      float64 // in hertz
	Start, Length time.Duration
	Volume        float64 // from 0 to 1
}

// Noise is the wave of a hiss, whose pitch is the middle of its band.
const Noise = "noise"
