package setup

import (
	"maps"
	"reflect"
	"slices"
	"strings"

	"quadrille/app/internal/play/saved"

	"quadrille/app/internal/games"
	"quadrille/app/internal/platform/store"
	"quadrille/app/internal/play/ownbot"
	"quadrille/app/internal/play/trial"
	"quadrille/app/internal/screens"
	"quadrille/app/internal/ui/messages"
	"quadrille/bots"
	"quadrille/engine"
	"quadrille/tracks"
)

// An offer is a board to choose: a listed one, or one of the person's own.
type offer struct {
	tracks.Listing
	key, text string
	thumbnail engine.Board  // made when it is first shown
	history   trial.History // at the chosen seats and options
}

// A form is the choices as they are being made, and the game that they make.
type form struct {
	Needs
	choices
	purpose
	kit   *games.Kit
	start func()

	stored []store.Item // the boards that offers was made from
	relic  string       // a board that is known by its text, and has no key
	offers []*offer
	chosen *offer

	recipe    engine.Setup  // what board was made from
	board     engine.Board  // nil if it cannot be made
	unmade    error         // why not
	game      engine.Setup  // as it will be played
	match     *engine.Match // nil if there is trouble
	trouble   string
	appraisal screens.Appraisal
}

// newForm begins with what is remembered, as far as that still exists.
func newForm(n Needs, kit *games.Kit, p purpose, board string) *form {
	f := &form{Needs: n, purpose: p, kit: kit, choices: choices{Setup: kit.Suggest(n.Host)}}
	f.Setup.Seats, f.appraisal = p.seats, screens.Appraisal{Kit: kit, Solver: n.Solver, Clock: n.Host}
	if p.adapt != nil {
		p.adapt(&f.Setup)
	}
	if c, ok := n.recall(p.memory, kit.Info()); ok {
		maps.Copy(f.Setup.Options, c.Setup.Options)
		c.Setup.Options = f.Setup.Options
		f.choices = c
	}
	f.Setup, f.relic = ownbot.Stored(n.Store).Known(f.Setup), f.Setup.BoardText
	for i, seat := range f.Setup.Seats {
		if seat.Bot != "" && !slices.Contains(p.bots, seat) {
			f.Setup.Seats[i] = engine.Seat{Bot: bots.Classic}
		}
	}
	if board != "" {
		f.choose(&offer{key: board})
	}
	f.reseed()
	if f.update(); f.match == nil && f.board != nil {
		if m, err := screens.FitSeats(kit.Game, f.board, f.game); err == nil {
			f.Setup.Seats = m.Setup().Seats
			f.update()
		}
	}
	return f
}

func (f *form) reseed() { f.Setup.Seed = games.NewSeed(f.Host) }

func (f *form) choose(o *offer) {
	f.chosen, f.Own, f.Setup.Board, f.Setup.BoardText = o, o.key, o.ID, o.text
}

// addSeat adds another player like the last bot, or else a person.
func (f *form) addSeat() {
	seat := engine.Seat{}
	if last := f.Setup.Seats[len(f.Setup.Seats)-1]; last.Bot != "" {
		seat = last
	} else if len(f.Setup.Seats) == 1 && f.bots != nil {
		seat.Bot = bots.Classic
	}
	f.Setup.Seats = append(f.Setup.Seats, seat)
}

// Update implements [screens.Updater].
func (f *form) Update() {
	f.update()
	f.appraisal.Update(f.match)
	for _, o := range f.offers {
		if o.thumbnail == nil {
			setup := f.kit.Quick()
			setup.Board, setup.BoardText, setup.Options = o.ID, o.text, nil
			o.thumbnail, _ = f.kit.Board(setup) // a board that cannot be made has no picture
		}
		o.history = f.historyOn(o)
	}
}

// Close implements [screens.Closer].
func (f *form) Close() { f.appraisal.Update(nil) }

// update works out the game that the choices make.
func (f *form) update() {
	f.listBoards()
	if recipe := screens.Nameless(f.within(slices.Concat(f.chosen.Options, f.kit.Info().Options))); !reflect.DeepEqual(recipe, f.recipe) {
		f.recipe = recipe
		f.board, f.unmade = f.kit.Board(recipe)
	}
	f.game, f.match, f.trouble = f.within(f.options()), nil, ""
	err := f.unmade
	switch {
	case len(f.people()) > f.maxPeople:
		f.trouble = messages.Say("setup.mostPeople", "count", f.maxPeople)
	case len(f.people()) < f.minPeople:
		f.trouble = messages.Say("setup.leastPeople", "count", f.minPeople)
	case err == nil:
		f.match, err = engine.NewMatch(f.kit.Game, f.board, f.game)
	}
	if err != nil && f.trouble == "" {
		f.trouble = messages.Explain(err)
	}
}

// listBoards follows the store. If the chosen board has gone, or can no longer
// be played on, the game's first takes its place.
func (f *form) listBoards() {
	stored := f.Store.List(store.Board)
	if f.offers != nil && reflect.DeepEqual(stored, f.stored) {
		return
	}
	f.stored, f.offers = stored, nil
	for _, listing := range f.kit.Boards.List() {
		f.offers = append(f.offers, &offer{Listing: listing})
	}
	if f.offers = append(f.offers, ownBoards(f.kit, stored)...); f.relic != "" {
		f.offers = append(f.offers, &offer{text: f.relic})
	}
	f.choose(f.offers[max(slices.IndexFunc(f.offers, f.isChosen), 0)])
}

func (f *form) isChosen(o *offer) bool { return o.ID == f.Setup.Board && o.key == f.Own }

// options lists the generator's options, and then the rules' on this board.
func (f *form) options() []engine.Option {
	if f.board == nil {
		return f.chosen.Options
	}
	return slices.Concat(f.chosen.Options, f.kit.Options(f.board))
}

// within returns the setup with tidy names and only some options, each inside
// its limits.
func (f *form) within(options []engine.Option) engine.Setup {
	setup := f.Setup.Clone()
	for i, seat := range setup.Seats {
		setup.Seats[i].Name = strings.TrimSpace(seat.Name)
	}
	clear(setup.Options)
	for _, option := range options {
		if value, ok := f.Setup.Options[option.Name]; ok {
			setup.Options[option.Name] = min(max(value, option.Min), option.Max)
		}
	}
	maps.Copy(setup.Options, f.fixed)
	return setup
}

func (f *form) people() []int { return saved.People(f.Setup.Seats) }

// ownBoards returns the stored boards that a game can be played on.
func ownBoards(kit *games.Kit, stored []store.Item) (offers []*offer) {
	for _, item := range stored {
		if text := screens.BoardText(kit, item); text != "" {
			offers = append(offers, &offer{key: item.Key, text: text})
		}
	}
	return offers
}
