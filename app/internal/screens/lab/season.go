package lab

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"slices"

	"quadrille/app/internal/platform/host"
	"quadrille/app/internal/play/ownbot"
	"quadrille/app/internal/play/runner"
	"quadrille/bots/league"
	"quadrille/engine"
	"quadrille/tracks/catalog"
)

// maxLeagueGames is what a page can hold, with the bots' output: one seed of the
// largest league.
const maxLeagueGames = 1000

// A season is the games of one league, played and to come. A round is a league
// of two.
type season struct {
	cast       *ownbot.Cast
	plan       league.Plan
	field      engine.Setup   // with a seat for every bot
	boards     []engine.Setup // whose seats do not count
	boardNames []string

	games  []leagueGame // in the order of play
	due    int          // the first of them that is not played
	table  []league.Row
	faults [][]ownbot.Note // by bot
	done   int

	host.Clock
	catalog catalog.Catalog
	runner  *runner.Runner // of the game in play, if any
	trouble error
}

// A leagueGame is a fixture, and once it is played its result.
type leagueGame struct {
	league.Fixture
	*played
	result league.Result
	key    [sha256.Size]byte // of all that decides it
}

// arrange lists the games, and takes over from an earlier season, if any, those
// that have not changed.
func (s *season) arrange(earlier *season) error {
	fixtures, err := s.plan.Fixtures(maxLeagueGames)
	if err != nil {
		return err
	}
	kept := map[[sha256.Size]byte]*played{}
	if earlier != nil {
		for _, g := range earlier.games {
			kept[g.key] = g.played
		}
	}
	var versions, boards [][sha256.Size]byte
	for _, seat := range s.field.Seats {
		bot, _ := s.cast.Own.Find(s.field.Game, seat)
		versions = append(versions, sha256.Sum256(fmt.Appendln(nil, seat, s.cast.Limit, bot.Private)))
	}
	for _, board := range s.boards {
		boards = append(boards, sha256.Sum256(fmt.Appendln(nil, board)))
	}

	s.faults = make([][]ownbot.Note, s.plan.Bots)
	for _, f := range together(fixtures) {
		about := fmt.Appendln(nil, boards[f.Board], f.Seed)
		for _, bot := range f.Bots {
			about = append(about, versions[bot][:]...)
		}
		g := leagueGame{Fixture: f, key: sha256.Sum256(about)}
		if before := kept[g.key]; before != nil {
			s.count(&g, before)
		}
		s.games = append(s.games, g)
	}
	s.rank()
	return nil
}

// together puts the games of the same bots side by side, because Python takes
// seconds to start for a bot that has not played lately.
func together(fixtures []league.Fixture) (sorted []league.Fixture) {
	groups, order := make([]uint64, len(fixtures)), make([]int, len(fixtures))
	for i, f := range fixtures {
		order[i] = i
		for _, bot := range f.Bots {
			groups[i] |= 1 << bot
		}
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(groups[a], groups[b]) })
	for _, i := range order {
		sorted = append(sorted, fixtures[i])
	}
	return sorted
}

func (s *season) setup(f league.Fixture) engine.Setup {
	setup := s.boards[f.Board].Clone()
	setup.Seed, setup.Seats = uint64(f.Seed), nil
	for _, bot := range f.Bots {
		setup.Seats = append(setup.Seats, s.field.Seats[bot])
	}
	return setup
}

func (s *season) count(g *leagueGame, game *played) {
	g.played, g.result = game, make(league.Result, len(g.Bots))
	for seat, bot := range g.Bots {
		g.result[seat].Bot = bot
	}
	for _, j := range game.journals {
		faults, finish := ownbot.Faults(j), &g.result[j.Seat]
		finish.Forfeit = slices.ContainsFunc(faults, func(n ownbot.Note) bool { return n.Fault == ownbot.Stopped })
		s.faults[finish.Bot] = append(s.faults[finish.Bot], faults...)
	}
	g.result.Place(game.match.State().Standings())
	s.done++
}

func (s *season) rank() {
	var results []league.Result
	for _, g := range s.games {
		results = append(results, g.result)
	}
	s.table = s.plan.Table(results)
}
