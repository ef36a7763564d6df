package screens

import (
	"encoding/json"
	"maps"
	"slices"

	"quadrille/app/internal/games"
	"quadrille/app/internal/games/draft"
	"quadrille/app/internal/platform/store"
	"quadrille/app/internal/ui"
	"quadrille/engine"
	"quadrille/engine/link"
	"quadrille/tracks"
	"quadrille/tracks/catalog"
)

// A BoardSummary is what lists say about a stored board.
type BoardSummary struct{ W, H, Problems int }

// Playable reports whether a stored board is one that a game can be played on. The
// first release kept no summary, but gave a payload to each such board.
func Playable(kit *games.Kit, item store.Item) bool {
	var s BoardSummary
	return item.Game == kit.Info().ID && (item.Payload != "" || item.ReadSummary(&s) && s.Problems == 0)
}

// DraftOf reads a stored board, and reports whether it makes sense.
func DraftOf(kit *games.Kit, item store.Item) (d draft.Draft, ok bool) {
	ok = kit != nil && kit.Craft != nil && json.Unmarshal([]byte(item.Private), &d) == nil && kit.Craft.Holds(d)
	return d, ok
}

// BoardText returns a stored board in its file form, or "" unless it is [Playable].
func BoardText(kit *games.Kit, item store.Item) string {
	if Playable(kit, item) {
		if d, ok := DraftOf(kit, item); ok {
			return kit.Craft.Text(d)
		}
	}
	return ""
}

// WithBoard does something that puts the text of a board, if there is one, into a
// link. It packs that first, which takes long for a huge one.
func WithBoard(w ui.Window, text string, do func()) {
	w.Patiently(func(progress link.Progress) {
		if text != "" {
			_ = link.PrepareBoard(text, progress) // the link will say what is wrong
		}
	}, do)
}

// FitSeats starts a match with as many of a setup's seats as a board can take.
func FitSeats(game engine.Game, board engine.Board, setup engine.Setup) (*engine.Match, error) {
	for {
		m, err := engine.NewMatch(game, board, setup)
		if err == nil || len(setup.Seats) <= game.Info().MinSeats {
			return m, err
		}
		setup.Seats = setup.Seats[:len(setup.Seats)-1]
	}
}

// NextBoard returns a game on the next built-in board that takes its seats and its
// rules. After the last comes the first. The board of quick gets quick's options.
func NextBoard(kit *games.Kit, quick, played engine.Setup) (next engine.Setup, ok bool) {
	boards := kit.Boards.List()
	rules := map[string]int{}
	for _, option := range kit.Info().Options {
		if value, set := played.Options[option.Name]; set {
			rules[option.Name] = value
		}
	}
	at := slices.IndexFunc(boards, func(l tracks.Listing) bool { return l.ID == played.Board })
	for _, board := range slices.Concat(boards[at+1:], boards[:max(at, 0)]) {
		setup := kit.Setup(played.Seats...)
		if setup.Board = board.ID; board.ID == quick.Board {
			setup.Options = quick.Options
		}
		maps.Copy(setup.Options, rules)
		if _, err := (catalog.Catalog{kit.Entry}).Start(setup); err == nil {
			return setup, true
		}
	}
	return played, false
}

// Nameless returns a setup that does not say who has its seats.
func Nameless(setup engine.Setup) engine.Setup {
	setup.Seats = make([]engine.Seat, len(setup.Seats))
	return setup
}
