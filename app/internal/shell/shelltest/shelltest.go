// Package shelltest runs the whole app on a test host, and uses it as a person
// would.
package shelltest

import (
	"slices"
	"strings"
	"testing"
	"time"

	"quadrille/app/internal/games"
	"quadrille/app/internal/platform/host"
	"quadrille/app/internal/platform/host/hosttest"
	"quadrille/app/internal/platform/python/pythontest"
	"quadrille/app/internal/platform/store"
	"quadrille/app/internal/shell"
	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/uitest"
	"quadrille/engine"
	"quadrille/engine/link"
	"quadrille/tracks"
)

// A Tab is the app in one tab of a browser. Its methods return it, so that they
// can be chained.
type Tab struct {
	*hosttest.Host
	Shell  *shell.Shell
	Kits   games.List
	Python *pythontest.Sandbox
	// Pause is how long the person waits after each thing that they do.
	Pause time.Duration
	// Painter knows which parts [Tab.Check] found redrawn.
	Painter uitest.Painter

	t testing.TB
}

// Open opens a fragment in a new browser, whose random numbers follow a seed.
func Open(t testing.TB, seed uint64, fragment string) *Tab {
	h := hosttest.New(seed)
	h.At = fragment
	return Start(t, h, shell.Kits())
}

// Start starts the app on a host.
func Start(t testing.TB, h *hosttest.Host, kits games.List) *Tab {
	b := StartAtOnce(t, h, kits)
	b.Pause = time.Second
	b.Wait(b.Pause)
	return b
}

// StartAtOnce is [Start] for a person who never pauses, so that the test alone moves the clock.
func StartAtOnce(t testing.TB, h *hosttest.Host, kits games.List) *Tab {
	python := &pythontest.Sandbox{Clock: h}
	b := &Tab{Host: h, Shell: shell.New(h, python, kits), Kits: kits, Python: python, t: t}
	h.Update = b.Shell.Update
	return b.Settle()
}

// OtherTab opens the same address in a second tab of the same browser. Neither
// hears of the other's writes until [Tab.Hear] is called.
func (b *Tab) OtherTab() *Tab {
	h := hosttest.New(b.Random())
	h.Wait(b.Now().Sub(h.Now()))
	h.Data, h.At, h.NewServer = b.Data, b.At, b.NewServer
	return Start(b.t, h, b.Kits)
}

// Hear tells the tab that any key of storage may have changed.
func (b *Tab) Hear() *Tab {
	for _, key := range b.Keys() {
		b.Shell.Stored(key)
	}
	return b.Settle()
}

// Settle ends an intent as the page's loop does, and then pauses.
func (b *Tab) Settle() *Tab {
	b.Shell.Update()
	b.Wait(b.Pause)
	return b
}

// Check draws the page, and fails the test if drawing did more than draw.
func (b *Tab) Check() *Tab {
	b.t.Helper()
	b.Painter.Draw(b.t, b.Shell, b.Shell.Draw)
	return b
}

// Visit goes to a fragment.
func (b *Tab) Visit(fragment string) *Tab {
	b.Shell.Go(fragment)
	return b.Settle()
}

// Reload opens the present address afresh.
func (b *Tab) Reload() *Tab { return b.Visit(b.At) }

// Follow goes where a link on the page leads.
func (b *Tab) Follow(test string) *Tab {
	b.t.Helper()
	return b.Visit(strings.TrimPrefix(b.Find(test).Get("href"), "#"))
}

// Play stores a new game, and goes to it.
func (b *Tab) Play(setup engine.Setup) *Tab {
	b.t.Helper()
	m, err := b.Kits.Catalog().Start(setup)
	if err != nil {
		b.t.Fatal(err)
	}
	return b.PlayOn(m)
}

// PlayOn stores a match as a game of this browser's, and goes to it.
func (b *Tab) PlayOn(m *engine.Match) *Tab {
	b.t.Helper()
	record, err := link.NewRecord(link.ID(b.Random()%(1<<link.IDBits)), m)
	item := store.Item{Kind: store.Game, Key: record.ID.String(), Game: m.Setup().Game}
	if err == nil {
		item.Payload, err = link.Encode(record)
	}
	if err != nil {
		b.t.Fatal(err)
	}
	b.Store().Save(&item)
	return b.Hear().Visit("/game/" + item.Key)
}

// Has reports whether the page has an element with a name for tests.
func (b *Tab) Has(test string) bool { return b.Shell.Draw().Find(test) != nil }

// Find returns an element that must be on the page.
func (b *Tab) Find(test string) *ui.Node {
	b.t.Helper()
	page := b.Shell.Draw()
	n := page.Find(test)
	if n == nil {
		b.t.Fatalf("no %q on the page: %s", test, page.Words())
	}
	return n
}

// FindAll returns all the elements with a name for tests, in the page's order.
func (b *Tab) FindAll(test string) []*ui.Node {
	return slices.DeleteFunc(slices.Collect(b.Shell.Draw().All()), func(n *ui.Node) bool { return n.Get("data-test") != test })
}

// ClickLast clicks the last of the elements with a name.
func (b *Tab) ClickLast(test string) *Tab {
	b.t.Helper()
	if all := b.FindAll(test); len(all) == 0 || !all[len(all)-1].Fire("click", ui.Event{}) {
		b.t.Fatalf("no last %q takes a click", test)
	}
	return b.Settle()
}

// Fire sends an element an event.
func (b *Tab) Fire(test, event string, e ui.Event) *Tab {
	b.t.Helper()
	if !b.Find(test).Fire(event, e) {
		b.t.Fatalf("%q takes no %s", test, event)
	}
	return b.Settle()
}

// Type puts text into a box.
func (b *Tab) Type(test, text string) *Tab {
	b.t.Helper()
	return b.Fire(test, "input", ui.Event{Value: text})
}

// Choose picks the option with a value from a list.
func (b *Tab) Choose(test, value string) *Tab {
	b.t.Helper()
	return b.Fire(test, "change", ui.Event{Value: value})
}

// Click clicks elements in turn.
func (b *Tab) Click(tests ...string) *Tab {
	b.t.Helper()
	for _, test := range tests {
		b.Fire(test, "click", ui.Event{})
	}
	return b
}

// DoubleTap taps an element twice within 150 ms, and fails the test unless only
// the first tap is let in.
func (b *Tab) DoubleTap(test string) *Tab {
	b.t.Helper()
	defer func(pause time.Duration) { b.Pause = pause }(b.Pause)
	b.Pause = 150 * time.Millisecond
	tap := func() bool { return b.Shell.Pressed(host.Pointer{Touch: true, Time: b.Now()}) }
	first := tap()
	if b.Click(test); !first || tap() {
		b.t.Errorf("only the first tap on %q should be let in", test)
	}
	return b
}

// Press presses keys in turn, by their codes.
func (b *Tab) Press(codes ...string) *Tab {
	for _, code := range codes {
		b.Shell.Key(host.Key{Code: code, Text: code, Time: b.Now()})
		b.Settle()
	}
	return b
}

// Drop drops a file on the page.
func (b *Tab) Drop(name, text string) *Tab {
	b.Shell.Dropped([]tracks.File{{Name: name, Data: []byte(text)}}, nil)
	return b.Settle()
}

// Want fails the test unless an element's text holds some words.
func (b *Tab) Want(test, words string) *Tab {
	b.t.Helper()
	if got := b.Find(test).Words(); !strings.Contains(got, words) {
		b.t.Fatalf("%s says %q, want %q", test, got, words)
	}
	return b
}

// Store reads the browser's storage afresh.
func (b *Tab) Store() *store.Store { return store.New(b, nil) }

// Saved returns the game at the present address, as storage has it.
func (b *Tab) Saved() (link.Record, *engine.Match) {
	b.t.Helper()
	item, _ := b.Store().Load(store.Game, strings.TrimPrefix(b.At, "/game/"))
	record, err := link.Decode(item.Payload)
	if err != nil {
		b.t.Fatalf("at %s: %v", b.At, err)
	}
	matches, err := b.Kits.Catalog().Open(record)
	if err != nil {
		b.t.Fatal(err)
	}
	return record, matches[len(matches)-1]
}

// Copied clicks some buttons and then Copy, and returns the payload.
func (b *Tab) Copied(buttons ...string) string {
	b.t.Helper()
	b.Click(buttons...).Click("copy").Shell.CloseDialog()
	_, payload, _ := strings.Cut(b.Clipboard, "#")
	return payload
}
