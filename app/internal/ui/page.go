package ui

import (
	"quadrille/app/internal/ui/messages"
	"quadrille/engine/link"
)

// A Page is a screen's content and its part of the header.
type Page struct {
	Title  string // for the header and the tab
	Figure string // beside it in the header: "9.0 s"
	Up     string // the fragment that the header leads back to, if not the home page's
	Body   *Node

	// Fill gives the body exactly the window's size, with no scrolling.
	Fill bool

	Links []MenuItem // in the header where there is room, and in the menu
	Menu  []MenuItem // in the menu only
}

// Column returns a page that is a column of cards. The header shows its title, so
// the heading is only spoken.
func Column(title string, cards ...*Node) Page {
	return Page{Title: title, Body: Div("page column", H(1, title).Class("unseen")).Add(cards...)}
}

// A MenuItem is something that a person can do.
type MenuItem struct {
	Label string
	Test  string // its name for tests
	Do    func()

	// Narrow keeps the item for small screens only.
	Narrow bool
}

// A Shortcut is a line of the help on keys.
type Shortcut struct{ Keys, Does string }

// A Dialog is a sheet over the screen. There is at most one.
type Dialog struct {
	Title string
	Draw  func() *Node
	Wide  bool
}

// A Window is what the shell does for the screen that it shows.
type Window interface {
	// Go shows the screen of a fragment, as a new step for the Back button.
	// Swap shows it in place of the present one.
	Go(fragment string)
	Swap(fragment string)
	// Readdress gives the present screen another fragment.
	Readdress(fragment string)
	// Patiently runs a job, and calls then when it has ended. If it takes long, its
	// progress takes the place of the screen, which opens anew unless then leads to
	// another. If the person goes elsewhere, progress fails and then is not called.
	Patiently(job func(link.Progress), then func())

	// URL is the whole link for a payload.
	URL(payload string) string
	// Rescue names the payload to offer should the program die on this screen.
	Rescue(payload string)

	// Open shows a dialog, in place of any other.
	Open(Dialog)
	CloseDialog()
	// Toast shows a message for a few seconds. An empty one removes the last.
	Toast(text string)
}

// Confirm asks before something that cannot be taken back. verb is on the
// button that does it.
func Confirm(w Window, question, consequence, verb string, do func()) {
	w.Open(Dialog{Title: question, Draw: func() *Node {
		return Div("stack", P("", consequence), Div("row",
			Button(messages.Say("ui.cancel"), w.CloseDialog),
			Primary(verb, func() {
				w.CloseDialog()
				do()
			}).Test("confirm"),
		))
	}})
}

// Report shows an error as a toast, and reports whether there was one.
func Report(w Window, err error) bool {
	if err != nil {
		w.Toast(messages.Explain(err))
	}
	return err != nil
}
