// Package shell is the app as a whole: it shows the screen that the address
// names, under a header and over any dialog, and passes the page's events on.
package shell

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"quadrille/app/internal/games"
	"quadrille/app/internal/platform/host"
	"quadrille/app/internal/platform/prefs"
	"quadrille/app/internal/platform/pwa"
	"quadrille/app/internal/platform/python"
	"quadrille/app/internal/platform/store"
	"quadrille/app/internal/play/group"
	"quadrille/app/internal/play/room"
	"quadrille/app/internal/play/saved"
	"quadrille/app/internal/play/trial"
	"quadrille/app/internal/screens"
	"quadrille/app/internal/screens/editor"
	"quadrille/app/internal/screens/lab"
	"quadrille/app/internal/screens/settings"
	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/input"
	"quadrille/app/internal/ui/messages"
	"quadrille/bots/remote"
	"quadrille/tracks"
)

// A Shell is the running app. It is the [host.Listener] of the page and the
// [ui.Window] of its screens, and hands each screen the services that it uses.
type Shell struct {
	host   host.Host
	store  *store.Store
	prefs  *prefs.Prefs
	kits   games.List
	games  saved.Games    // those at this device
	worker *remote.Client // for the built-in bots
	solver *remote.Client // for long jobs, which must not hold the bots up

	rooms  *room.Rooms
	groups group.Groups
	lab    *lab.Lab
	editor *editor.Editor

	screen  screens.Screen
	visits  int  // of screens; each gets elements of its own
	painted bool // the first of them has been shown
	gate    input.Gate
	pads    input.Pads

	// origin is the editor or the group that the games since have come from.
	origin origin

	dialog          *ui.Dialog
	backdropPressed bool
	toast           string
	stopToast       func()

	language  *settings.Language
	status    pwa.Status
	dismissed map[string]bool // banners, by name
}

// workerDelay lets the first screen be finished before the worker loads.
const workerDelay = 400 * time.Millisecond

// New returns the shell, showing the screen of the present address.
func New(h host.Host, sandbox python.Sandbox, kits games.List) *Shell {
	s := &Shell{
		host: h, prefs: prefs.New(h), kits: kits,
		worker: remote.NewClient(h), solver: remote.NewClient(h),
		stopToast: func() {}, dismissed: map[string]bool{},
	}
	s.language = settings.NewLanguage(h, s.prefs)
	s.pads = input.Pads{Host: h, Press: func(k host.Key) { s.Key(k) }}
	s.store = store.New(h, s.storeRules())
	s.games = saved.Games{Store: s.store, Catalog: kits.Catalog(), Book: trial.NewBook(s.store, h, kits.Trials()...)}
	s.rooms = &room.Rooms{Host: h, Prefs: s.prefs}
	s.groups = group.Groups{Store: s.store, Catalog: s.games.Catalog, Book: s.games.Book, Rooms: s.rooms, Clock: h}
	s.lab, s.editor = s.newLab(sandbox), s.newEditor()
	s.setup().Upgrade(kits)
	settings.ApplyLook(s.host, s.prefs)
	s.arrive()
	host.AfterPaint(h, func() {
		s.painted = true
		h.After(workerDelay, s.worker.Start)
	})
	return s
}

// SetStatus tells the shell how installing and updating stand.
func (s *Shell) SetStatus(status pwa.Status) { s.status = status }

// Update lets the screen work out what follows from an intent.
func (s *Shell) Update() {
	if screen, ok := s.screen.(screens.Updater); ok {
		screen.Update()
	}
	_, hasKeys := s.screen.(screens.Keyboard)
	s.pads.Want(hasKeys)
}

// Navigated follows the person to another address, and leaves any toast behind.
func (s *Shell) Navigated() {
	s.Toast("")
	s.arrive()
}

// arrive shows the screen of the present address.
func (s *Shell) arrive() {
	fragment := s.host.Fragment()
	s.prepare(fragment, func() { s.open(fragment) })
}

func (s *Shell) open(fragment string) { s.enter(func() screens.Screen { return s.route(fragment) }) }

// enter closes the screen, and shows the one that open returns.
func (s *Shell) enter(open func() screens.Screen) {
	if screen, ok := s.screen.(screens.Closer); ok {
		screen.Close()
	}
	s.CloseDialog()
	s.host.SetRescueLink("")
	s.visits++
	s.screen = nil
	if !strings.HasPrefix(s.host.Fragment(), screens.GameAddress("")) {
		s.origin = origin{}
	}
	// A screen may go elsewhere as it opens, and then that one stands.
	visit := s.visits
	if screen := open(); visit == s.visits {
		s.screen = screen
		s.Update()
	}
	if s.visits > 1 {
		s.host.FocusMain()
	}
}

func (s *Shell) mode() (mode input.Mode) {
	if s.dialog != nil {
		mode.Name = s.dialog.Title
	} else if screen, ok := s.screen.(screens.Modal); ok {
		mode = screen.Mode()
	}
	mode.Name += strconv.Itoa(s.visits)
	return mode
}

// Pressed reports whether a pointer that goes down is to be heeded.
func (s *Shell) Pressed(p host.Pointer) bool { return s.gate.Pointer(p, s.mode()) }

// Key passes a press of a key or a gamepad to the screen.
func (s *Shell) Key(k host.Key) bool {
	screen, hasKeys := s.screen.(screens.Keyboard)
	switch {
	case !s.gate.Key(k, s.mode()):
		return true
	case k.Pad > 0 && s.dialog != nil:
		if k.Presses() {
			s.CloseDialog()
		}
		return true
	case k.Typing:
		return false
	case k.Text == "?" && !k.Command:
		s.openKeys()
		return true
	}
	return hasKeys && screen.Key(k)
}

// Hidden pauses the screen, and saves what can be saved before the tab may close.
func (s *Shell) Hidden() {
	if screen, ok := s.screen.(screens.Pauser); ok {
		screen.Pause()
	}
	s.store.Retry()
}

// Stored takes in another tab's change to storage.
func (s *Shell) Stored(string) {
	s.store.Refresh()
	settings.ApplyLook(s.host, s.prefs)
	s.language.Follow()
}

// Dropped makes several bots a league, and takes anything else by itself.
func (s *Shell) Dropped(files []tracks.File, err error) {
	if s.lab.ForLeague(files) {
		s.lab.Enter(files, err)
	} else {
		host.OneByOne(s.take)(files, err)
	}
}

// take gives a file or pasted text to the screen, or else opens it.
func (s *Shell) take(file tracks.File, err error) {
	if screen, ok := s.screen.(screens.Dropper); ok && err == nil {
		screen.Dropped(file)
	} else {
		s.opener().Open(file, err)
	}
}

// An origin is the way back from a game that another screen has opened.
type origin struct{ fragment, label string }

// page returns the screen's page, with the way back to its origin.
func (s *Shell) page() ui.Page {
	page := s.screen.Draw()
	if back := s.origin; back.fragment != "" {
		page.Links = slices.Insert(page.Links, 0, ui.MenuItem{Label: back.label, Test: "to-origin", Do: func() { s.Go(back.fragment) }})
	}
	return page
}

func titleOf(page ui.Page) string {
	return messages.Dotted(messages.Isolate(page.Title), messages.Say("shell.name"))
}

// Draw draws the app.
func (s *Shell) Draw() *ui.Node {
	page := s.page()
	content := ui.El("main", "", ui.Div("screen", page.Body).Key(strconv.Itoa(s.visits))).Attr("tabindex", "-1")
	title := &tabTitle{Text: titleOf(page)}
	return ui.Div("app", s.header(page), s.banner(), content, s.overlays(), ui.Of(title)).ClassIf(page.Fill, "fill")
}
