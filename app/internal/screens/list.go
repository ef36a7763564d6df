package screens

import (
	"cmp"

	"quadrille/app/internal/platform/store"
	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/messages"
)

// A Row is what a list says about a stored item.
type Row struct {
	Title     string // "Harbour"
	Detail    string // "Racetrack · round 9"
	State     string // "Your move"
	Attention bool   // the state calls for action
	Call      string // that action, if friends wait for it: "Your move against Ann"

	Hidden bool // the item has another way to it, and is left out
	// Loss says what goes with the item when it is deleted. The default is that
	// only a link can bring it back.
	Loss string
}

// A List shows stored items, each as a link with a Delete button.
type List struct {
	Window ui.Window
	Store  *store.Store
	// Address gives the fragment of an item's screen. Items that have none are
	// buttons that call Choose.
	Address func(key string) string
	Choose  func(store.Item)
	// Describe words an item from its summary. It reports false if there is none
	// that it can read, and the item is then listed as damaged, as all are without it.
	Describe func(store.Item) (Row, bool)
	// Most, if set, is how many are shown before the person asks for more.
	Most int
	// Delete, if set, removes an item in place of the store.
	Delete func(store.Item)

	more  bool
	items []store.Item
	rows  []Row
}

// Update makes the list show some items.
func (l *List) Update(items []store.Item) {
	l.items, l.rows, l.more = nil, nil, false
	for _, item := range items {
		item, _ = l.Store.Load(item.Kind, item.Key) // for the summary
		row := l.describe(item)
		if row.Hidden {
			continue
		}
		if l.more = l.Most > 0 && len(l.rows) == l.Most; l.more {
			return
		}
		l.items, l.rows = append(l.items, item), append(l.rows, row)
	}
}

func (l *List) describe(item store.Item) Row {
	if item.Fault == nil && l.Describe != nil {
		if row, ok := l.Describe(item); ok {
			return row
		}
	}
	return Row{
		Title: cmp.Or(item.Name, item.Key), Detail: ExplainFault(item),
		State: messages.Say("list.unopenable"), Loss: messages.Say("list.loss", "context", "fault"),
	}
}

func (l *List) remove(item store.Item) {
	if l.Delete != nil {
		l.Delete(item)
	} else {
		l.Store.Delete(item.Kind, item.Key)
	}
}

// MoreButton lengthens the list. It is nil once all is shown.
func (l *List) MoreButton() *ui.Node {
	const step = 30
	return ui.If(l.more, ui.Button(messages.Say("library.more"), func() { l.Most += step }).Test("more"))
}

// Len is the number of rows.
func (l *List) Len() int { return len(l.rows) }

// Draw returns the list.
func (l *List) Draw() *ui.Node {
	list := ui.El("ul", "items")
	for i, row := range l.rows {
		item := l.items[i]
		entry := ui.El("button", "item").Attr("type", "button").Click(func() { l.Choose(item) }).Test("best")
		if l.Address != nil {
			entry = ui.El("a", "item").Attr("href", "#"+l.Address(item.Key)).Test("saved")
		}
		entry.Add(
			ui.El("span", "item-text", ui.El("strong", "", ui.Name(row.Title)), ui.Span("muted", row.Detail)),
			ui.Span("state", row.State).ClassIf(row.Attention, "attention"),
		)
		remove := row.DeleteButton(l.Window, func() { l.remove(item) })
		list.Add(ui.El("li", "", entry, remove.Class("quiet")))
	}
	return list
}

// DeleteButton returns a button that says what would be lost, and calls remove if
// the person agrees.
func (r Row) DeleteButton(w ui.Window, remove func()) *ui.Node {
	return ui.IconButton(ui.Trash, messages.Say("list.delete", "title", r.Title), func() {
		ui.Confirm(w, messages.Say("list.delete.question", "title", r.Title), cmp.Or(r.Loss, messages.Say("list.loss")), messages.Say("list.delete.verb"), remove)
	}).Test("delete")
}
