package editor

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quadrille/app/internal/games/draft"
	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/draw"
	"quadrille/app/internal/ui/messages"
	"quadrille/tracks"
)

// A picture is the draft as its game draws it, with its problems marked.
type picture struct {
	app.Compo
	Craft    *draft.Craft
	Draft    draft.Draft
	Problems tracks.Problems
}

func (p *picture) Render() app.UI { return ui.Render(p) }

func (p *picture) Draw() *ui.Node {
	var faults draw.Path
	for _, problem := range p.Problems {
		for _, cell := range problem.Cells {
			faults.Rect(float64(cell.X)+0.06, float64(cell.Y)+0.06, 0.88, 0.88)
		}
	}
	bounds := new(draw.Path).Rect(0, 0, float64(p.Draft.Cells.W), float64(p.Draft.Cells.H))
	return draw.Group("fine", p.Craft.Draw(p.Draft), bounds.Node("bounds"), faults.Node("faults").Test("faults"))
}

func (s *screen) Draw() ui.Page {
	cursor := new(draw.Path).Rect(float64(s.cursor.X), float64(s.cursor.Y), 1, 1).Node("cursor")
	board := draw.Group("", ui.Of(&picture{Craft: s.kit.Craft, Draft: s.draft, Problems: s.problems}), ui.If(s.keyboard, cursor))
	side := ui.Div("side", ui.Div("side-scroll", s.palette()), ui.Div("actions",
		ui.IconButton(ui.Undo, messages.Say("editor.undo"), s.undo).Test("undo").Flag("aria-disabled", len(s.past) == 0),
		ui.IconButton("redo-2", messages.Say("editor.redo"), s.redo).Test("redo").Flag("aria-disabled", len(s.future) == 0),
		s.camera.Button(),
		ui.IconButton("sliders-horizontal", messages.Say("editor.details"), s.openDetails).Test("properties"),
		ui.Primary(messages.Say("editor.testDrive"), s.whenReady(s.testDrive)).Test("test-drive").Flag("aria-disabled", s.match == nil),
	))
	hint := messages.Optional(s.toolMessage(s.kit.Craft.Tools[s.tool]) + ".hint")
	tip := ui.If(hint != "" && !s.tried, ui.P("sticky tip", hint).Test("hint"))
	saved := messages.Say("editor.unsaved")
	if s.written {
		saved = messages.Say("editor.saved")
	}
	sharing := ui.MenuItem{Label: messages.Say("editor.share"), Test: "share", Do: s.whenReady(s.share)}
	body := ui.Div("game docked editor "+s.item.Game, s.camera.Draw(s.kit.Say("editor.board"), board, tip), s.status(), side,
		ui.P("saved muted roomy", messages.Sentences(saved, messages.Say("editor.panning"))).Test("saving"),
	)
	return ui.Page{
		Title: title(s.kit, s.draft.Name), Body: body, Fill: true,
		Links: []ui.MenuItem{{Label: messages.Say("editor.list"), Test: "boards", Do: func() { s.Window.Go("/editor") }}, sharing},
		Menu: append([]ui.MenuItem{
			{Label: s.kit.Say("editor.setUp"), Test: "set-up", Do: s.whenReady(s.setUp)},
			{Label: messages.Say("editor.export"), Test: "export", Do: s.export},
		}, s.kit.PrintItems(s.Window, s.Host, s.match)...),
	}
}

// status says what is wrong with the board, or that it is ready.
func (s *screen) status() *ui.Node {
	headline, detail, where := messages.Say("editor.ready"), "", ""
	if len(s.problems) > 0 {
		headline, detail = messages.Say("editor.toDo", "count", len(s.problems)), advise(s.problems[0])
	} else if s.stroke == nil {
		detail = s.appraisal.Text
	}
	if s.keyboard {
		where = messages.Say("editor.cursor", "column", s.cursor.X+1, "row", s.cursor.Y+1)
	}
	return ui.Div("status", ui.H(1, headline).Class("headline").Test("headline"), ui.P("detail", detail).Test("detail"), ui.P("news", where)).
		ClassIf(len(s.problems) == 0, "ready").Attr("aria-live", "polite")
}

// toolMessage is the id of a tool's name.
func (s *screen) toolMessage(tool draft.Tool) string { return s.item.Game + ".tool." + tool.ID }

func (s *screen) palette() *ui.Node {
	tools := ui.Div("tools").Attr("role", "group").Label(messages.Say("editor.tools"))
	for i, tool := range s.kit.Craft.Tools {
		tools.Add(ui.Tile(tool.Icon.Node(), messages.Say(s.toolMessage(tool)), func() { s.take(i) }).Flag("aria-pressed", i == s.tool).Test("tool-" + tool.ID))
	}
	return ui.Div("palette", tools, ui.Div("tool-setting", s.settings(s.kit.Craft.Tools[s.tool])...))
}

// settings returns the controls that go with a tool.
func (s *screen) settings(tool draft.Tool) (controls []*ui.Node) {
	id, amount := s.toolMessage(tool), tool.Amount
	set := func(n int) { s.amounts[amount.Name] = n }
	if tool.Looks != nil {
		var names []string
		for i := range tool.Looks {
			names = append(names, messages.Say(id+"."+strconv.Itoa(i)))
		}
		controls = append(controls, ui.Select(names, s.amount(tool), set).Label(messages.Say(id+".amount")).Test("look"))
	} else if amount.Name != "" {
		controls = append(controls, ui.Stepper(messages.Say(id+".amount"), "", s.amount(tool), amount.Min, amount.Max, set))
	}
	if tool.Apply == nil {
		controls = append(controls, ui.Switch(messages.Say("editor.fill"), "", s.fill, func(on bool) { s.fill = on }).Test("fill"))
	}
	return controls
}

func (s *screen) openDetails() {
	const minSide, maxName = 5, 40
	craft := s.kit.Craft
	s.Window.Open(ui.Dialog{Title: messages.Say("editor.details"), Draw: func() *ui.Node {
		w, h := s.draft.Cells.W, s.draft.Cells.H
		resize := func(w, h int) { s.change(func(d *draft.Draft) { craft.Resize(d, w, h) }) }
		list := ui.Div("settings",
			ui.Stepper(messages.Say("editor.width"), messages.Say("editor.width.note"), w, minSide, craft.MaxSide, func(n int) { resize(n, h) }).Test("width"),
			ui.Stepper(messages.Say("editor.height"), messages.Say("editor.height.note"), h, minSide, craft.MaxSide, func(n int) { resize(w, n) }).Test("height"),
		)
		for _, number := range craft.Numbers {
			list.Add(ui.Stepper(s.kit.OptionLabel(number), "", s.draft.Number(number), number.Min, number.Max, func(n int) {
				s.change(func(d *draft.Draft) { d.Numbers[number.Name] = n })
			}))
		}
		name := ui.Input(s.draft.Name, s.rename).Int("maxlength", maxName).Attr("placeholder", title(s.kit, "")).Test("name")
		return ui.Div("stack", ui.Field(messages.Say("editor.name"), name), list)
	}})
}
