package setup

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/messages"
	"quadrille/engine"
)

// Draw implements [screens.Screen].
func (f *form) Draw() ui.Page {
	title, intro := f.kit.Say(f.words, "game", f.kit.Title()), messages.Optional(f.words+".intro")
	start := ui.Primary(f.kit.Say(f.words+".start"), func() {
		f.remember(f.memory, f.choices)
		f.start()
	}).Test("start").Disabled(f.match == nil)
	body := ui.Div("page setup", ui.H(1, title).Class("unseen"), f.boardCard(),
		ui.Div("stack", ui.If(!f.seatless, f.seatsCard(intro)), f.optionsCard(), ui.Div("setup-start", ui.Warning(f.trouble), start)))
	return ui.Page{Title: title, Body: body, Links: append(f.kit.PrintItems(f.Window, f.Host, f.match), f.kit.HelpItem(f.Window))}
}

func (f *form) boardCard() *ui.Node {
	picker := ui.Div("picker").Attr("role", "group").Label(f.kit.Say("setup.boards")).Mounted(showChosen)
	for _, o := range f.offers {
		picker.Add(ui.Tile(f.preview(o.thumbnail), f.boardName(o), func() { f.choose(o) }).Class("thumbnail").
			Flag("aria-pressed", f.isChosen(o)).Test("board-" + o.ID).Add(f.bestMarks(o)...))
	}
	note := f.kit.Say("setup.ownBoard")
	if f.chosen.ID != "" {
		note = f.kit.BoardNote(f.chosen.ID)
	}
	another := ui.IconButton("dices", messages.Say("setup.another"), f.reseed).Test("another")
	appraisal := ui.P("sticky appraisal", f.appraisal.Text).Test("appraisal")
	return ui.Div("stack boards", ui.El("section", "card chosen",
		f.preview(f.board), ui.If(f.chosen.Generated, another), ui.If(f.appraisal.Text != "", appraisal),
		ui.Div("chosen-words", ui.El("h2", "", ui.Name(f.boardName(f.chosen))), ui.P("muted", note), f.bestLine()).Test("chosen"),
	), picker)
}

// showChosen scrolls a row of boards that is wider than the screen to the chosen one.
func showChosen(picker app.Value) {
	chosen := picker.Call("querySelector", "[aria-pressed=true]")
	picker.Set("scrollLeft", chosen.Get("offsetLeft").Int()-chosen.Get("offsetWidth").Int())
}

// preview shows of a board what anybody may know under the chosen options.
func (f *form) preview(board engine.Board) *ui.Node {
	if board == nil {
		return ui.Div("preview")
	}
	return f.kit.Preview(board, f.game.Options)
}

func (f *form) boardName(o *offer) string {
	if o.ID == "" && o.thumbnail != nil {
		return cmp.Or(o.thumbnail.Name(), f.kit.Say("editor.unnamed"))
	}
	return f.kit.BoardName(o.ID, "")
}

// optionsCard shows the options that are a choice among a few. Numbers and
// switches are seldom changed, and lie folded under a line that tells the numbers.
func (f *form) optionsCard() *ui.Node {
	common, rare := ui.Div("settings"), ui.Div("settings")
	add := func(isChoice bool, control *ui.Node) {
		if isChoice {
			common.Add(control)
		} else {
			rare.Add(control)
		}
	}
	var numbers []string
	for _, option := range f.options() {
		if _, fixed := f.fixed[option.Name]; fixed || option.Min == option.Max {
			continue
		}
		if add(option.Choices != nil, f.optionControl(option).Test("option-"+option.Name)); option.Choices == nil && option.Max > 1 {
			numbers = append(numbers, messages.Say("setup.option", "option", f.kit.OptionLabel(option), "value", option.Of(f.game)))
		}
	}
	if f.lengths != nil {
		var labels []string
		for _, n := range f.lengths {
			labels = append(labels, strconv.Itoa(n/2+1))
		}
		common.Add(ui.Choice(messages.Say("setup.games"), messages.Say("setup.games.note"), labels,
			max(slices.Index(f.lengths, f.Games), 0), func(i int) { f.Games = f.lengths[i] }).Test("games"))
	}
	if f.plan != nil {
		common.Add(f.planControl())
	}
	for _, setting := range f.settings {
		name, _, _ := strings.Cut(setting.Key, "/") // without the game's id
		add(setting.Choices > 0, ui.Setting(f.Prefs, setting, func() {}).Test(name))
	}
	return ui.Div("card options", common, ui.If(rare.Children() != nil, ui.Fold(messages.Say("setup.options"), messages.Dotted(numbers...), rare)))
}

func (f *form) planControl() *ui.Node {
	lengths := slices.Sorted(slices.Values(planLengths))
	var labels []string
	for _, n := range lengths {
		labels = append(labels, strconv.Itoa(n))
	}
	return ui.Choice(messages.Say("setup.plan"), messages.Say("setup.plan.note"), labels, slices.Index(lengths, planLengths[f.Prefs.Int(*f.plan)]),
		func(i int) { f.Prefs.SetInt(*f.plan, slices.Index(planLengths, lengths[i])) }).Test("plan")
}

func (f *form) optionControl(option engine.Option) *ui.Node {
	label, value := f.kit.OptionLabel(option), option.Of(f.game)
	set := func(n int) { f.Setup.Options[option.Name] = n }
	switch {
	case option.Choices != nil:
		return ui.Choice(label, "", f.kit.OptionChoices(option), value-option.Min, func(i int) { set(option.Min + i) })
	case option.Min == 0 && option.Max == 1:
		return ui.Switch(label, "", value == 1, func(bool) { set(1 - value) })
	}
	return ui.Stepper(label, "", value, option.Min, option.Max, set)
}
