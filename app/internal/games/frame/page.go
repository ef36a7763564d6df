package frame

import (
	"cmp"
	"slices"
	"strconv"

	"quadrille/app/internal/games"
	"quadrille/app/internal/platform/sound"
	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/messages"
	"quadrille/engine"
)

// Parts is what a screen adds to the frame. Any may be empty.
type Parts struct {
	Title            string // in place of the board's name
	Figure           string // in place of the game's
	Headline, Detail string // in place of the frame's own

	Up string // see [ui.Page]

	Medal games.Medal // if the game gives none
	// Judged says that Medal and Tip stand in place of the game's, even if empty.
	Judged bool
	Tip    string

	Notes   []string   // by seat, in place of what the list of seats says
	Brief   *ui.Node   // under the seats, unless a panel is shown
	Note    *ui.Node   // under the status
	Panel   *ui.Node   // in place of the game's controls and actions
	Actions []*ui.Node // before the game's own

	// Enter is what the Enter key does, if the game has no use for it.
	Enter func()
	// Main is in the header where there is room, and in the menu.
	Main *ui.MenuItem
	Menu []ui.MenuItem
}

// Title names a match by its board.
func Title(kit *games.Kit, m *engine.Match) string {
	return kit.BoardName(m.Setup().Board, m.Board().Name())
}

// Draw implements [screens.Screen].
func (f *Frame) Draw() ui.Page {
	s := f.Scene
	parts, look := f.gather()
	board := f.camera.Draw(f.Kit.Say("frame.board"), look.Board, look.Overlay, f.curtain(), f.confetti())
	controls, actions := f.panel(parts, look)
	docked := controls != nil
	if !docked {
		controls, actions = ui.Div("controls", look.Controls), slices.Concat(parts.Actions, look.Actions)
	}
	side := ui.Div("side",
		ui.Div("outcome", f.status(parts, look), ui.If(s.Over, look.Medal.Stamp())).ClassIf(parts.Headline != "", "announced"),
		ui.If(look.Tip != "", ui.P("sticky tip", look.Tip).Test("tip")),
		ui.Div("side-scroll", parts.Note, controls).Attr("tabindex", "-1"),
		ui.Div("actions", actions...).Add(ui.If(!s.Over, f.camera.Button())),
	)
	body := ui.Div("game "+f.Kit.Info().ID, board, f.seats(parts, look), ui.Div("aside", ui.If(!docked, parts.Brief), look.Aside), side, look.Gauges, f.replay()).Test("game").Class(look.Class).
		ClassIf(f.watching() && !s.Clock.Running && !f.midSeries(), "watched").ClassIf(f.replayBar, "with-replay").
		ClassIf(!s.Stepped || f.Runner.Hurried(), "jumped").ClassIf(docked, "docked").
		Attr("data-phase", f.phase()).Int("data-at", s.At).Int("data-turn", s.Turn).Int("data-late", f.Runner.Late())

	links := []ui.MenuItem{f.Kit.HelpItem(f.needs.Window)}
	if parts.Main != nil {
		links = append(links, *parts.Main)
	}
	page := ui.Page{Title: f.title(parts), Up: parts.Up, Body: body, Fill: true, Links: links, Menu: slices.Concat(parts.Menu, look.Menu, f.menu())}
	if !s.Over || !docked {
		page.Figure = cmp.Or(parts.Figure, look.Figure)
	}
	return page
}

// gather returns what the screen and the game draw, with the medal and the tip
// that hold in the game's.
func (f *Frame) gather() (Parts, games.Look) {
	parts, look := f.parts(), f.controller.Draw()
	if look.Medal = cmp.Or(look.Medal, parts.Medal); parts.Judged {
		look.Medal, look.Tip = parts.Medal, parts.Tip
	}
	return parts, look
}

func (f *Frame) title(parts Parts) string { return cmp.Or(parts.Title, Title(f.Kit, f.config.Match)) }

// watching reports whether nobody here has a move to make in what is shown.
func (f *Frame) watching() bool { return !f.Scene.Live || len(f.Scene.Playing) == 0 }

// panel returns what stands in place of the game's controls, if anything, and the
// buttons under that.
func (f *Frame) panel(parts Parts, look games.Look) (*ui.Node, []*ui.Node) {
	switch s, trouble := f.Scene, f.Runner.Trouble(); {
	case parts.Panel != nil:
		return ui.Div("panel", parts.Panel), parts.Actions
	case trouble != nil:
		warning := ui.Warning(messages.Sentences(messages.Explain(trouble), messages.Say("frame.trouble.saved")))
		return ui.Div("panel", warning), []*ui.Node{ui.Primary(messages.Say("frame.trouble.retry"), f.Runner.Resume).Test("retry")}
	case f.watching() && f.midSeries() && !look.Reviewing: // the board stays where it is
		return nil, nil
	case f.watching():
		return ui.Div("panel", look.Review), parts.Actions
	case s.Held:
		return ui.Div("panel"), parts.Actions
	case s.Veiled:
		ready := ui.Primary(s.About(s.Waiting[0], "frame.pass.ready"), f.unveil).Test("unveil")
		return ui.Div("panel", ui.P("muted", messages.Say("frame.pass.why"))), append(parts.Actions, ready)
	}
	return nil, nil
}

// curtain is what lies over a real-time game whose clock stands still.
func (f *Frame) curtain() *ui.Node {
	switch s := f.Scene; {
	case s.Clock.Countdown > 0 && len(s.Playing) > 0:
		count := strconv.Itoa(s.Clock.Countdown)
		return ui.Div("countdown", ui.Span("", count).Key(count)).Test("countdown")
	case s.Clock.Paused && s.Live:
		return ui.Div("curtain", ui.Primary(messages.Say("frame.resume"), f.Runner.Resume).Test("resume"))
	}
	return nil
}

func (f *Frame) confetti() *ui.Node {
	const pieces = 28
	if !f.celebrating() {
		return nil
	}
	burst := ui.Div("confetti").Attr("aria-hidden", "true")
	for i := range pieces {
		// Multiples and squares, wrapped round, scatter the pieces.
		burst.Add(ui.El("i", ui.SeatClass(i%engine.MaxSeats)).
			Style("left", strconv.Itoa(i*11%pieces*100/pieces+2)+"%").
			Style("animation-delay", strconv.Itoa(i*i*5%pieces*22)+"ms"))
	}
	return burst
}

func (f *Frame) menu() []ui.MenuItem {
	var items []ui.MenuItem
	if (len(f.Scene.Playing) > 0 || f.Scene.Over) && f.Scene.End.At > 0 {
		label := messages.Say("frame.replay.show")
		if f.replayBar {
			label = messages.Say("frame.replay.hide")
		}
		items = append(items, ui.MenuItem{Label: label, Test: "replay-bar", Narrow: true, Do: func() { f.replayBar = !f.replayBar }})
	}
	items = append(items, f.Kit.PrintItems(f.needs.Window, f.needs.Host, f.config.Match)...)
	items = append(items, ui.MenuItem{Label: messages.Say("frame.around"), Test: "around", Do: f.lookAround})
	if len(f.Kit.Settings) > 0 {
		options := ui.Dialog{Title: messages.Say("frame.options", "game", f.Kit.Title()), Draw: f.options}
		items = append(items, ui.MenuItem{Label: options.Title, Test: "options", Do: func() { f.needs.Window.Open(options) }})
	}
	return items
}

func (f *Frame) options() *ui.Node {
	list := ui.Div("settings")
	for _, setting := range f.Kit.Settings {
		list.Add(ui.Setting(f.needs.Prefs, setting, func() {
			f.Runner.Pause()
			f.Runner.Refresh()
		}))
	}
	return list.Add(ui.Setting(f.needs.Prefs, sound.Setting, func() {}))
}
