package main

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"quadrille/engine"
	"quadrille/tracks/catalog"
)

// A choice is a value that the command line gives to an option of the game or
// of its board's generator.
type choice struct {
	flag  string   // what messages call it, without the hyphen
	names []string // the option is the first of these that exists
	value string   // a number, or one of the option's choices
}

// choices collects the flags that stand for options. Which of them apply is
// for the game and the board to say.
type choices []choice

// number declares a flag for the option with its name, or with one of the others.
func (cs *choices) number(flags *flag.FlagSet, name, usage string, others ...string) {
	flags.Func(name, usage, func(text string) error {
		*cs = append(*cs, choice{name, append([]string{name}, others...), text})
		return nil
	})
}

// toggle declares a flag for a switch.
func (cs *choices) toggle(flags *flag.FlagSet, name, usage string) {
	flags.BoolFunc(name, usage, func(text string) error {
		on, err := strconv.ParseBool(text)
		c := choice{flag: name, names: []string{name}, value: "0"}
		if on {
			c.value = "1"
		}
		*cs = append(*cs, c)
		return err
	})
}

// size declares a flag for a width and a height.
func (cs *choices) size(flags *flag.FlagSet, name, usage string) {
	flags.Func(name, usage, func(text string) error {
		w, h, ok := strings.Cut(strings.ToLower(text), "x")
		if !ok {
			return errors.New("expected a width and a height, as in 48x36")
		}
		*cs = append(*cs, choice{name, []string{"width"}, w}, choice{name, []string{"height"}, h})
		return nil
	})
}

// named declares the flag that sets any option by its name.
func (cs *choices) named(flags *flag.FlagSet) {
	flags.Func("option", "set an option of the game or of a generated board, as `NAME=VALUE`; may be repeated", func(text string) error {
		name, value, _ := strings.Cut(strings.ToLower(text), "=")
		if name == "" || value == "" {
			return errors.New("expected a name and a value, as in difficulty=hard")
		}
		*cs = append(*cs, choice{"option " + name, []string{name}, value})
		return nil
	})
}

// apply puts the choices into a setup whose board has been chosen.
func (cs choices) apply(game catalog.Entry, setup *engine.Setup) error {
	offered := optionsOf(game, *setup)
	for _, c := range cs {
		option, ok := c.among(offered)
		if !ok {
			return c.misplaced(game, offered)
		}
		value, err := c.valueOf(option)
		if err == nil {
			setup.Options[option.Name] = value
			err = option.Check(*setup)
		}
		if err != nil {
			return usagef("-%s: %v", c.flag, err)
		}
	}
	return nil
}

// optionsOf lists the options of a game and of a setup's board.
func optionsOf(game catalog.Entry, setup engine.Setup) []engine.Option {
	listing, _ := game.Listing(setup.Board)
	return slices.Concat(game.Game.Info().Options, listing.Options)
}

// applyEach is apply for several boards. Each takes the choices that are for it,
// and only one that is for none is refused.
func (cs choices) applyEach(game catalog.Entry, setups []engine.Setup) error {
	for i := range setups {
		own := slices.DeleteFunc(slices.Clone(cs), func(c choice) bool {
			takes := func(setup engine.Setup) bool {
				_, ok := c.among(optionsOf(game, setup))
				return ok
			}
			return !takes(setups[i]) && slices.ContainsFunc(setups, takes)
		})
		if err := own.apply(game, &setups[i]); err != nil {
			return err
		}
	}
	return nil
}

func (c choice) among(options []engine.Option) (engine.Option, bool) {
	for _, option := range options {
		if slices.Contains(c.names, option.Name) {
			return option, true
		}
	}
	return engine.Option{}, false
}

// valueOf reads the choice as a value of an option.
func (c choice) valueOf(option engine.Option) (int, error) {
	if i := slices.IndexFunc(option.Choices, func(word string) bool { return strings.EqualFold(word, c.value) }); i >= 0 {
		return option.Min + i, nil
	}
	value, err := strconv.Atoi(c.value)
	if err != nil {
		return 0, fmt.Errorf("expected %s, not %q", cmp.Or(strings.ToLower(oneOf(option.Choices)), "a whole number"), c.value)
	}
	return value, nil
}

// misplaced is the error for a choice that neither the game nor its board takes.
func (c choice) misplaced(game catalog.Entry, offered []engine.Option) error {
	for _, listing := range game.Boards.List() {
		if _, ok := c.among(listing.Options); ok {
			return usagef("-%s applies only to a generated board, such as -board %s", c.flag, listing.ID)
		}
	}
	var names []string
	for _, option := range offered {
		names = append(names, option.Name)
	}
	return usagef("-%s does not apply to %s; on this board -option takes %s", c.flag, game.Game.Info().Title, cmp.Or(oneOf(names), "nothing"))
}
