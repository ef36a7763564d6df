package setup

import (
	"slices"
	"strconv"
	"strings"

	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/messages"
	"quadrille/engine"
)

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
