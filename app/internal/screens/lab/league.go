package lab

import (
	"cmp"
	"slices"

	"quadrille/app/internal/games"
	"quadrille/app/internal/platform/prefs"
	"quadrille/app/internal/platform/store"
	"quadrille/app/internal/play/ownbot"
	"quadrille/app/internal/ui/messages"
	"quadrille/bots/league"
	"quadrille/engine"
)

// leagueGameKey is the preference that has the id of the league's game.
const leagueGameKey = "lab/league/game"

var (
	leagueSeeds = prefs.Setting{Key: "lab/league/seeds", Message: "league.seeds", Choices: 4}
	seedCounts  = []int{1, 3, 5, 15}
)

// A leagueScreen is where a league is chosen and played, and its table read.
type leagueScreen struct {
	*Lab
	seats    int
	unplayed []string // the keys of bots that came as files, which do not say their game
	refusal  string   // why the last start failed
	season   *season
	cell     [2]int // the two bots whose games are listed, if they differ

	// Update works these out.
	kit             *games.Kit
	own             ownbot.List
	players, boards picker
}

func (l *Lab) goToLeague(gameID string) {
	l.Prefs.SetText(leagueGameKey, gameID)
	l.Window.Go(leagueAddress)
}

func (l *Lab) openLeague() *leagueScreen {
	l.league.Lab = l
	l.league.Update()
	return &l.league
}

// Close implements [screens.Closer].
func (s *leagueScreen) Close() { s.left() }

// Update implements [screens.Updater].
func (s *leagueScreen) Update() {
	s.kit, s.own = cmp.Or(s.Kits.Find(s.Prefs.Text(leagueGameKey)), s.Kits.Find(s.FirstGame)), s.bots()
	info := s.kit.Info()
	s.players, s.boards = players(s.kit, s.own), s.boardsOf(s.kit)
	s.players.name, s.boards.name = "league/bots/"+info.ID, "league/boards/"+info.ID
	s.players.fallback, s.boards.fallback = "", s.boards.ids[0]
	s.seats = min(max(s.seats, s.leastSeats()), info.MaxSeats)
}

func (s *leagueScreen) leastSeats() int { return max(s.kit.Info().MinSeats, 2) }

// changeGame takes along the files that were dropped before the game was chosen.
func (s *leagueScreen) changeGame(i int) {
	var moved []string
	for _, key := range s.unplayed {
		if bot, ok := s.Store.Load(store.Bot, key); ok {
			bot.Game = s.Kits[i].Info().ID
			s.Store.Save(&bot)
			moved = append(moved, ownbot.Seat(bot).Bot)
		}
	}
	s.Prefs.SetText(leagueGameKey, s.Kits[i].Info().ID)
	s.Update()
	s.players.tick(s.Prefs, append(s.players.ticked(s.Prefs), moved...))
	s.refusal = ""
}

// start plays the league that the choices make. Games that the last one has
// played already, with the same code, stand.
func (s *leagueScreen) start() {
	next := s.chosen()
	if s.refusal = s.objection(next); s.refusal != "" {
		return
	}
	if err := next.arrange(s.season); err != nil {
		s.refusal = messages.Explain(err)
		return
	}
	s.season, s.unplayed, s.cell = next, nil, [2]int{}
	s.play(next)
}

func (s *leagueScreen) chosen() *season {
	next := &season{cast: s.cast(s.own), field: s.kit.Setup()}
	for _, id := range s.players.ticked(s.Prefs) {
		seat := engine.Seat{Bot: id, Name: s.players.label(id)}
		if bot, ok := s.own.Find(next.field.Game, seat); ok {
			seat = ownbot.Seat(bot)
		}
		next.field.Seats = append(next.field.Seats, seat)
	}
	slices.SortStableFunc(next.field.Seats, func(a, b engine.Seat) int { return league.Compare(a.Name, b.Name) })
	for _, id := range s.boards.ticked(s.Prefs) {
		next.boards = append(next.boards, s.onBoard(s.kit, s.kit.Setup(), id))
		next.boardNames = append(next.boardNames, s.boards.label(id))
	}
	next.plan = league.Plan{Bots: len(next.field.Seats), Seats: s.seats, Boards: len(next.boards), Seeds: seedCounts[s.Prefs.Int(leagueSeeds)]}
	return next
}

// objection says why a season cannot be played, or returns "".
func (s *leagueScreen) objection(next *season) string {
	switch plan := next.plan; {
	case plan.Bots < plan.Seats:
		return messages.Say("league.tooFew", "count", plan.Seats)
	case plan.Bots > league.MaxBots:
		return messages.Say("league.tooMany", "count", league.MaxBots)
	case plan.Boards == 0:
		return messages.Say("league.noBoard")
	}
	for i, setup := range next.boards {
		setup.Seats = next.field.Seats[:s.seats]
		if _, err := s.Kits.Catalog().Start(setup); err != nil {
			return messages.Say("league.badBoard", "name", next.boardNames[i], "why", messages.Explain(err))
		}
	}
	return ""
}
