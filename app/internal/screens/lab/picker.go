package lab

import (
	"cmp"
	"slices"
	"strings"

	"quadrille/app/internal/games"
	"quadrille/app/internal/platform/prefs"
	"quadrille/app/internal/platform/store"
	"quadrille/app/internal/play/ownbot"
	"quadrille/app/internal/screens"
	"quadrille/app/internal/ui/messages"
	"quadrille/bots"
	"quadrille/engine"
)

// A picker is a list from which one thing is chosen or several are ticked. They are
// remembered by their ids.
type picker struct {
	name, fallback string
	ids, labels    []string
}

func (p *picker) add(id, label string) { p.ids, p.labels = append(p.ids, id), append(p.labels, label) }

// label is that of an id in the list.
func (p picker) label(id string) string { return p.labels[slices.Index(p.ids, id)] }

func (p picker) chosen(remembered *prefs.Prefs) int {
	if i := slices.Index(p.ids, remembered.Text("lab/"+p.name)); i >= 0 {
		return i
	}
	return max(slices.Index(p.ids, p.fallback), 0)
}

// ticked returns the ids that are, in the list's order.
func (p picker) ticked(remembered *prefs.Prefs) []string {
	ticks := strings.Fields(cmp.Or(remembered.Text("lab/"+p.name), p.fallback))
	return slices.DeleteFunc(slices.Clone(p.ids), func(id string) bool { return !slices.Contains(ticks, id) })
}

// tick remembers some ids. The leading space tells none from no choice yet.
func (p picker) tick(remembered *prefs.Prefs, ids []string) {
	remembered.SetText("lab/"+p.name, " "+strings.Join(ids, " "))
}

// players lists the bots for a game by their [engine.Seat.Bot].
func players(kit *games.Kit, own ownbot.List) picker {
	p := picker{name: "rival", fallback: bots.Classic}
	for i, level := range bots.Levels() {
		p.add(level, games.Rival{Level: i + 1}.LevelName())
	}
	for _, seat := range own.Seats(kit.Info().ID) {
		p.add(seat.Bot, messages.Say("lab.rival.own", "name", seat.Name))
	}
	return p
}

// boardsOf lists the built-in boards of a game, and those that the person has drawn.
func (l *Lab) boardsOf(kit *games.Kit) picker {
	p := picker{name: "board"}
	for _, listing := range kit.Boards.List() {
		p.add(listing.ID, kit.BoardName(listing.ID, ""))
	}
	for _, board := range l.Store.List(store.Board) {
		if screens.Playable(kit, board) {
			p.add(board.Key, kit.BoardName("", board.Name))
		}
	}
	return p
}

// onBoard returns a setup with one of those boards.
func (l *Lab) onBoard(kit *games.Kit, setup engine.Setup, id string) engine.Setup {
	setup.Board = id
	board, _ := l.Store.Load(store.Board, id)
	if text := screens.BoardText(kit, board); text != "" {
		setup.Board, setup.BoardText = "", text
	}
	return setup
}
