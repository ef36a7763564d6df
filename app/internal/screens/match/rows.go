package match

import (
	"quadrille/app/internal/games"
	"quadrille/app/internal/platform/store"
	"quadrille/app/internal/play/saved"
	"quadrille/app/internal/play/trial"
	"quadrille/app/internal/screens"
	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/messages"
	"quadrille/engine"
)

// DescribeGame words a stored game for lists.
func (s *Screens) DescribeGame(item store.Item) (screens.Row, bool) {
	var g saved.Summary
	kit := s.Kits.Find(item.Game)
	if kit == nil || !item.ReadSummary(&g) || len(g.Seats) != len(g.Standings) {
		return screens.Row{}, false
	}
	progress := kit.Turn(g.Turn)
	if g.Length > 1 {
		progress = seriesProgress(g.Game, g.Length, g.FirstTo)
	}
	row := screens.Row{
		Title:  kit.TrialTitle(trial.Trial{Board: g.Board, BoardName: g.BoardName, Day: g.Day}),
		Detail: messages.Dotted(kit.Title(), progress), Attention: g.YourMove, Hidden: g.Untouched,
	}
	if g.YourMove && !g.Borrowed && s.Games.Book.Unplayed(item.Game, g.Day) {
		row.Loss = messages.Say("match.row.loss", "context", "first")
	}
	switch setup, own := (engine.Setup{Seats: g.Seats}), saved.People(g.Seats); {
	case g.YourMove:
		row.State = messages.Say("match.row.yourMove")
	case len(g.Standings) == 0:
		row.State = messages.Say("match.row.underWay")
	case len(own) == 1 && g.Length == 1:
		row.State = kit.Placed(g.Standings[own[0]], len(g.Seats))
	default:
		you := games.You(setup, own)
		row.State = kit.Verdict(g.Standings, kit.Names(setup, you), you)
	}
	return row, true
}

// DescribeBest words the best attempt at a stored trial for lists. Lessons are on the
// school's map, and a day's games in the calendar.
func (s *Screens) DescribeBest(item store.Item) (screens.Row, bool) {
	h, ok := s.Games.Book.Read(item)
	if !ok || h.Lesson != nil || h.Day != "" {
		return screens.Row{Hidden: true}, ok
	}
	kit := s.Kits.Find(h.Game)
	best, _ := h.Best()
	return screens.Row{
		Title: kit.TrialTitle(h.Trial), Detail: messages.Dotted(kit.Title(), conditions(kit, h.Trial)),
		State: messages.Dotted(kit.Result(best.Standing()), screens.Aids(best.Aids)), Loss: messages.Say("match.row.loss"),
	}, true
}

// conditions names all that sets one trial on a board apart from another.
func conditions(kit *games.Kit, t trial.Trial) string {
	var bots []string
	for _, bot := range t.Bots {
		if bot != "" {
			bots = append(bots, messages.Say("match.row.level", "context", bot))
		}
	}
	labels := []string{messages.Say("match.row.alone")}
	if bots != nil {
		labels[0] = messages.Say("match.row.bots", "count", len(bots), "names", messages.Commas(bots...))
	}
	if t.Seat() > 0 {
		labels = append(labels, messages.Say("match.row.seat", "seat", t.Seat()+1))
	}
	for _, option := range kit.Info().Options {
		switch value, set := t.Options[option.Name]; {
		case !set:
		case option.Max == 1 && value == 1:
			labels = append(labels, kit.OptionLabel(option))
		default:
			labels = append(labels, messages.Say("match.row.option", "option", kit.OptionLabel(option), "value", value))
		}
	}
	return messages.Dotted(labels...)
}

// RaceBest starts a game against the best attempt at a stored trial.
func (s *Screens) RaceBest(item store.Item) {
	h, _ := s.Games.Book.Read(item)
	best, ok := s.Games.Book.ReplayBest(h)
	if !ok {
		ui.Report(s.Window, store.ErrDamaged)
		return
	}
	setup := s.alone(best.Match.Setup())
	if !h.Seeded {
		setup.Seed, setup.Rules = games.NewSeed(s.Host), best.Match.Game().Info().Rules
	}
	s.start(setup, 1, saved.Target{Best: true}, s.Window.Go)
}
