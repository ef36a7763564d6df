package screens

import (
	"strings"

	"quadrille/app/internal/ui"
	"quadrille/engine"
)

// A NameForm takes a person's name.
type NameForm struct {
	Name    string // as it stands in the box
	problem error
}

// Submit hands the name to take, and reports whether that accepts it. If not, the form says why.
func (f *NameForm) Submit(take func(name string) error) bool {
	f.problem = take(strings.TrimSpace(f.Name))
	return f.problem == nil
}

// Draw draws the box under a label, and then some buttons. The key Enter calls enter.
func (f *NameForm) Draw(label string, enter func(), buttons *ui.Node) *ui.Node {
	box := ui.Input(f.Name, func(typed string) { *f = NameForm{Name: typed} }).
		Int("maxlength", 2*engine.MaxNameLen).Attr("enterkeyhint", "go").Test("name").
		On("keydown", func(e ui.Event) {
			if e.Raw.Get("key").String() == "Enter" {
				enter()
			}
		})
	return ui.Div("stack", ui.Field(label, box), Warn(f.problem), buttons)
}
