// Package games is the contract between the app and each game's looks and
// controls, which are in the folders below. The screens know games only as a
// [List] of kits.
package games

import (
	"slices"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quadrille/app/internal/games/draft"
	"quadrille/app/internal/platform/host"
	"quadrille/app/internal/platform/prefs"
	"quadrille/app/internal/play/perspective"
	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/draw"
	"quadrille/bots/pybot"
	"quadrille/bots/remote"
	"quadrille/engine"
	"quadrille/tracks/catalog"
)

// A Kit is all that the app needs to offer a game, besides its words: those are
// in the catalogue, in a file named for the game.
type Kit struct {
	catalog.Entry

	// Quick returns the setup for Play: a person against bots, with no seed.
	Quick func() engine.Setup
	// Shape, if set, adapts that setup to a window of w×h pixels.
	Shape func(setup *engine.Setup, w, h int)
	// ByLink suits that setup to friends who pass a link by hand.
	ByLink LinkTerms
	// MaxPeople is how many can share one device.
	MaxPeople int
	// Conceal is set for a game with secrets. People who share a device then
	// pass it on for each move.
	Conceal perspective.Conceal
	// Hides, if set, reports whether a setup has things that players must find,
	// which its link and the end of its game give away.
	Hides func(engine.Setup) bool
	// Series says that Set up offers a series of several games.
	Series bool
	// Fit, if set, adapts an option's limits and default to a board.
	Fit func(board engine.Board, option engine.Option) engine.Option
	// Compare, if set, is negative when a is the better of two attempts at one
	// setup. Otherwise the better place wins, and then the higher score.
	Compare func(a, b engine.Standing) int
	// Appraise, if set, works out a line about a game that is being set up,
	// such as its par, and tells it when it is ready.
	Appraise func(solver *remote.Client, m *engine.Match, tell func(string)) (cancel func())
	// Par, if set, has a worker find the best score on a match's board. That is not
	// valid if it fails.
	Par func(solver *remote.Client, m *engine.Match, done func(engine.Score))
	// Medal is what a score is worth against a par. A game with daily ones needs it,
	// and Review too.
	Medal func(score, par float64) Medal
	// Review, if set, weighs the moves of a game. The controller shows that itself.
	Review Reviewer
	// Settings are the game's aids and speeds. They belong to the device, not
	// to a match.
	Settings []prefs.Setting
	// Ticks, for a game in real time, is the length of a tick at each of the speeds
	// that its message "GAME.speed" names.
	Ticks []time.Duration

	// Score, if set, words a score that is no whole number.
	Score func(engine.Standing) string

	// Cover draws the picture on the home page. It must be cheap.
	Cover func() *ui.Node
	// Picture draws a board as the public may see it before a game with some
	// options, as SVG content in cell units.
	Picture func(board engine.Board, options map[string]int) *ui.Node
	// Paper, if set, lays a board out to be printed and played with a pencil.
	Paper func(board engine.Board, options map[string]int) Paper
	// Piece, if set, draws a player's piece among many: in a cell around the origin,
	// facing east, in the colour of the CSS variable --seat. Otherwise it is a disc.
	Piece func() *ui.Node
	// Craft, if set, lets people draw boards of their own.
	Craft *draft.Craft
	// Help draws "How it works".
	Help func() *ui.Node
	// Guide introduces the game to authors of Python bots.
	Guide func() pybot.Guide
	// Keys lists the game's keys, for the help on ?.
	Keys func(host.Device) []ui.Shortcut

	// NewController returns the controller of one match. The scene stays the same value
	// for as long as the controller lives.
	NewController func(*Scene) Controller
}

// LinkTerms says how a game by link starts, so that it takes few links.
type LinkTerms struct {
	// Adapt, if set, changes the suggested setup.
	Adapt func(*engine.Setup)
	// Plan, if set, is the length of plan to offer first.
	Plan int
	// Links is about how many a whole game of so many People then takes. It is
	// 0 if nobody has counted.
	Links, People int
}

// Info describes the game's rules.
func (k *Kit) Info() engine.Info { return k.Game.Info() }

// Suggest returns the setup for Play on a device.
func (k *Kit) Suggest(device host.Device) engine.Setup { return k.shaped(device.WindowSize()) }

// SuggestForAll returns it for several devices at once. What suits a short phone is
// large enough on any other screen.
func (k *Kit) SuggestForAll() engine.Setup { return k.shaped(390, 700) }

func (k *Kit) shaped(w, h int) engine.Setup {
	setup := k.Quick()
	if k.Shape != nil {
		k.Shape(&setup, w, h)
	}
	return setup
}

// Simultaneous reports whether the players move at once, and so by link seal their moves.
func (k *Kit) Simultaneous() (plans bool) {
	if m, err := (catalog.Catalog{k.Entry}).Start(k.Quick()); err == nil {
		_, plans = m.State().(engine.Planner)
	}
	return plans
}

// Options returns the options of the rules, as they apply on a board.
func (k *Kit) Options(board engine.Board) []engine.Option {
	options := slices.Clone(k.Info().Options)
	if k.Fit != nil {
		for i, option := range options {
			options[i] = k.Fit(board, option)
		}
	}
	return options
}

// Preview draws a board to fit any box; see [Kit.Picture]. Nothing may change
// the options afterwards.
func (k *Kit) Preview(board engine.Board, options map[string]int) *ui.Node {
	return ui.Of(&preview{Kit: k, Board: board, Options: options})
}

type preview struct {
	app.Compo
	Kit     *Kit
	Board   engine.Board
	Options map[string]int
}

func (p *preview) Render() app.UI { return ui.Render(p) }

func (p *preview) Draw() *ui.Node {
	w, h := p.Board.Size()
	return ui.Div("preview "+p.Kit.Info().ID, draw.Picture(w, h, p.Kit.Picture(p.Board, p.Options)))
}

// HelpItem is the menu's way to the game's "How it works".
func (k *Kit) HelpItem(w ui.Window) ui.MenuItem {
	dialog := ui.Dialog{Title: k.Say("game.help.title", "game", k.Title()), Wide: true, Draw: func() *ui.Node { return ui.Of(&help{Kit: k}) }}
	return ui.MenuItem{Label: k.Say("game.help"), Test: "help", Do: func() { w.Open(dialog) }}
}

type help struct {
	app.Compo
	Kit *Kit
}

func (h *help) Render() app.UI { return ui.Render(h) }
func (h *help) Draw() *ui.Node { return ui.Div("prose", h.Kit.Help()) }
