package ui

import (
	"strconv"

	"quadrille/app/internal/ui/messages"
)

// Div returns a block.
func Div(class string, children ...*Node) *Node { return El("div", class, children...) }

// Span returns inline text.
func Span(class, text string) *Node { return El("span", class, Text(text)) }

// P returns a paragraph.
func P(class, text string) *Node { return El("p", class, Text(text)) }

// H returns a heading of a level from 1 to 6.
func H(level int, text string) *Node { return El("h"+strconv.Itoa(level), "", Text(text)) }

// Name returns text that a player typed. Its direction cannot leak into the
// words around it.
func Name(text string) *Node { return El("bdi", "name", Text(text)) }

// Link returns a link to a fragment, such as "/games".
func Link(class, text, fragment string) *Node {
	return El("a", class, Text(text)).Attr("href", "#"+fragment)
}

// Button returns an ordinary button.
func Button(text string, do func()) *Node {
	return El("button", "button", Text(text)).Attr("type", "button").Click(do)
}

// Primary returns the one main button of a card or panel.
func Primary(text string, do func()) *Node { return Button(text, do).Class("primary") }

// IconButton returns a button that shows an icon in place of its label.
func IconButton(icon Icon, label string, do func()) *Node {
	return El("button", "button icon-button", icon.Node()).
		Attr("type", "button").Attr("title", label).Label(label).Click(do)
}

// Tile returns a button that is a picture with a name under it.
func Tile(picture *Node, name string, do func()) *Node {
	return El("button", "button tile", picture, Name(name)).Attr("type", "button").Click(do)
}

// SeatClass is the class that sets the CSS variable --seat to a seat's colour.
func SeatClass(seat int) string { return "seat-" + strconv.Itoa(seat+1) }

// Badge returns a seat's number on its colour.
func Badge(seat int) *Node { return Span("badge "+SeatClass(seat), strconv.Itoa(seat+1)) }

// Field returns a control with a visible label.
func Field(label string, control *Node) *Node {
	return El("label", "field", Span("field-label", label), control)
}

// Input returns a box for one line of text.
func Input(value string, change func(string)) *Node {
	return El("input", "input").Attr("type", "text").Attr("dir", "auto").Attr("autocomplete", "off").
		Prop("value", value).On("input", func(e Event) { change(e.Value) })
}

// Select returns a drop-down list.
func Select(choices []string, chosen int, choose func(int)) *Node {
	list := El("select", "input").Prop("value", strconv.Itoa(chosen)).On("change", func(e Event) {
		if i, err := strconv.Atoi(e.Value); err == nil {
			choose(i)
		}
	})
	for i, choice := range choices {
		list.Add(El("option", "", Text(choice)).Int("value", i))
	}
	return list
}

// Switch returns a labelled on-off control. The note may be empty.
func Switch(label, note string, on bool, set func(bool)) *Node {
	box := El("input", "switch").Attr("type", "checkbox").Attr("role", "switch").
		Prop("checked", on).On("change", func(e Event) { set(e.Checked) })
	return El("label", "setting", caption(label, note), box)
}

// Choice returns a labelled row of buttons of which one is chosen.
func Choice(label, note string, choices []string, chosen int, choose func(int)) *Node {
	return Div("setting", caption(label, note), Segments(label, choices, chosen, choose))
}

// Segments returns the buttons of a [Choice] alone.
func Segments(label string, choices []string, chosen int, choose func(int)) *Node {
	row := Div("segments").Attr("role", "group").Label(label)
	for i, choice := range choices {
		row.Add(Button(choice, func() { choose(i) }).Flag("aria-pressed", i == chosen))
	}
	return row
}

// Stepper returns a labelled number that can be typed or stepped.
func Stepper(label, note string, value, least, most int, set func(int)) *Node {
	// A tap on a button also ends the typing, and no redraw comes between the two.
	// So all three controls start from what the box holds, and leave their number there.
	step := func(by int) func(Event) {
		next := func(typed string) int {
			n, err := strconv.Atoi(typed)
			if err != nil {
				n = value
			}
			n = min(max(n+by, least), most)
			set(n)
			return n
		}
		return func(e Event) {
			if e.Raw.Value == nil {
				next(e.Value)
				return
			}
			box := e.Raw.Get("target").Call("closest", ".stepper").Call("querySelector", "input")
			box.Set("value", next(box.Get("value").String()))
		}
	}
	button := func(icon Icon, id, test string, by int, atLimit bool) *Node {
		return IconButton(icon, messages.Say(id, "label", label), nil).On("click", step(by)).Flag("aria-disabled", atLimit).Test(test)
	}
	box := El("input", "input").Attr("type", "number").Attr("inputmode", "numeric").Label(label).
		Int("min", least).Int("max", most).Int("value", value).On("change", step(0))
	return Div("setting", caption(label, note), Div("stepper",
		button(Minus, "ui.less", "less", -1, value <= least), box, button(Plus, "ui.more", "plus", 1, value >= most)))
}

func caption(label, note string) *Node {
	return El("span", "caption", Span("", label), If(note != "", Span("muted", note)))
}

// Fold returns content that is out of sight until its label is pressed.
func Fold(label, note string, content *Node) *Node {
	return El("details", "fold", El("summary", "setting", caption(label, note), Forward.Node()).Test("unfold"), content)
}

// Card returns a titled panel.
func Card(title string, children ...*Node) *Node {
	return El("section", "card", H(2, title)).Add(children...)
}

// Sign returns one line of a legend.
func Sign(picture *Node, name, meaning string) *Node {
	return El("li", "", picture, El("span", "", El("strong", "", Text(name)), Text(" "+meaning)))
}

// Warning returns a message that something went wrong, or nil for no text.
func Warning(text string) *Node {
	return If(text != "", P("warning", text).Attr("role", "alert").Test("warning"))
}

// Scrubber returns a slider through a replay. position puts its value into words.
func Scrubber(label, position string, at, length int, seek func(int)) *Node {
	return El("input", "scrub").Attr("type", "range").Label(label).Attr("aria-valuetext", position).
		Int("max", length).Prop("value", strconv.Itoa(at)).Test("scrub").
		Style("--done", strconv.Itoa(100*at/max(length, 1))+"%").
		On("input", func(e Event) {
			if n, err := strconv.Atoi(e.Value); err == nil {
				seek(n)
			}
		})
}
