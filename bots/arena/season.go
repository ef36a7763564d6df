package main

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"

	"quadrille/bots/arena/internal/outcome"
	"quadrille/bots/arena/internal/referee"
	"quadrille/bots/arena/internal/seat"
	"quadrille/bots/league"
	"quadrille/engine"
)

// A season plays the games of a league that its folder does not hold yet.
type season struct {
	info     engine.Info
	entrants []seat.Entrant
	versions []string // by entrant, as the season began
	venues   []venue
	plan     league.Plan
	fixtures []league.Fixture
	jobs     int
	folder   *outcome.Folder // nil without -out
	replays  string

	games       []*outcome.Game // by fixture; nil until played
	done, turns atomic.Int64
	told        sync.Map // of faults, by bot and kind
}

// A venue is one of the boards.
type venue struct {
	name  string
	setup engine.Setup // of the first seed
	start func(engine.Setup) (*engine.Match, error)
}

// play returns only when every player has left. Each game is kept the moment it
// ends, so an interruption costs only those in play.
func (s *season) play(ctx context.Context, con *console) error {
	missing, err := s.recall(con)
	if err != nil {
		return err
	}
	defer con.progress(func() string {
		return fmt.Sprintf("%d of %s done, %s played", s.done.Load(), count(len(s.fixtures), "game"), count(int(s.turns.Load()), s.info.Turn))
	})()
	playing, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	var running sync.WaitGroup
	for range min(s.jobs, len(missing)) {
		running.Go(func() {
			for i := range missing {
				if err := s.playGame(playing, con, i); err != nil {
					stop(err)
					return
				}
			}
		})
	}
	running.Wait()
	return cmp.Or(ctx.Err(), context.Cause(playing))
}

// recall takes from the folder the games that it has, and returns the others.
func (s *season) recall(con *console) (<-chan int, error) {
	s.games = make([]*outcome.Game, len(s.fixtures))
	missing := make(chan int, len(s.fixtures))
	defer close(missing)
	for i := range s.fixtures {
		_, entrants := s.lineup(i)
		if g := s.folder.Load(s.key(i), names(entrants)); g == nil {
			missing <- i
		} else if err := s.accept(con, i, g); err != nil {
			return nil, err
		}
	}
	kept := len(s.fixtures) - len(missing)
	if kept > 0 {
		con.notef("%d of %s kept from before, %d to play", kept, count(len(s.fixtures), "game"), len(missing))
	}
	if others := s.folder.Len() - kept; others > 0 {
		con.notef("left aside: %s with other bots, code or flags", count(others, "earlier game"))
	}
	return missing, nil
}

// lineup returns the setup of a game, and its entrants by seat.
func (s *season) lineup(i int) (setup engine.Setup, entrants []seat.Entrant) {
	f := s.fixtures[i]
	for _, bot := range f.Bots {
		entrants = append(entrants, s.entrants[bot])
	}
	setup = referee.Seated(s.venues[f.Board].setup, entrants)
	setup.Seed += uint64(f.Seed)
	return setup, entrants
}

// key names a game by all that decides it, and by nothing else in the league.
func (s *season) key(i int) string {
	setup, _ := s.lineup(i)
	sum := sha256.New()
	fmt.Fprintf(sum, "%#v", setup)
	for _, bot := range s.fixtures[i].Bots {
		fmt.Fprintf(sum, "%q %q", s.entrants[bot].Name, s.versions[bot])
	}
	return fmt.Sprintf("%.12x", sum.Sum(nil))
}

func (s *season) playGame(ctx context.Context, con *console, i int) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	setup, entrants := s.lineup(i)
	match, err := s.venues[s.fixtures[i].Board].start(setup)
	if err != nil {
		return err
	}
	journals, err := referee.Play(ctx, match, entrants, &s.turns)
	if err != nil {
		return err
	}
	g := outcome.NewGame(s.key(i), match, entrants, journals)
	if fragment, err := (record{match: match}).link(); err == nil {
		g.Link = &fragment
	}
	if err := s.folder.Save(g); err != nil {
		return err
	}
	return s.accept(con, i, g)
}

// accept counts a game. It tells of each bot's first fault of a kind at once.
func (s *season) accept(con *console, i int, g *outcome.Game) error {
	g.Number, g.Board = i+1, s.venues[s.fixtures[i].Board].name
	for _, who := range g.Seats {
		for fault, why := range who.Why {
			if _, told := s.told.LoadOrStore([2]string{who.Name, string(fault)}, true); !told {
				con.notef("%s, game %d, %s", who.Name, g.Number, why)
			}
		}
	}
	err := s.export(g)
	g.Printed = nil // a league's worth would fill the memory
	s.games[i] = g
	s.done.Add(1)
	return err
}

// export writes the files that -replays asks for.
func (s *season) export(g *outcome.Game) error {
	if s.replays == "" {
		return nil
	}
	stem := filepath.Join(s.replays, fmt.Sprintf("sim_%d_%d", g.Seed, g.Number))
	var r record
	var errs []error
	for at, who := range g.Seats {
		r.rows = append(r.rows, row{name: who.Name, seat: at})
		if printed := s.folder.Printed(g, at); len(printed) > 0 {
			errs = append(errs, os.WriteFile(fmt.Sprintf("%s_seat%d.log", stem, at+1), printed, 0o666))
		}
	}
	if g.Link != nil {
		shown, err := openLink(*g.Link)
		if err == nil {
			r.match = shown.matches[0]
			_, err = r.export(stem)
		}
		errs = append(errs, err)
	}
	return errors.Join(errs...)
}

// outcome ranks the bots by the games so far.
func (s *season) outcome() *outcome.League {
	l := &outcome.League{
		Game: s.info.ID, Title: s.info.Title, Seed: s.venues[0].setup.Seed, Seeds: s.plan.Seeds,
		Seats: s.plan.Seats, Planned: len(s.fixtures),
	}
	for _, v := range s.venues {
		l.Boards = append(l.Boards, v.name)
	}
	for _, g := range s.games {
		if g != nil {
			l.Games = append(l.Games, g)
		}
	}
	l.Rank(names(s.entrants))
	return l
}

func names(entrants []seat.Entrant) (list []string) {
	for _, e := range entrants {
		list = append(list, e.Name)
	}
	return list
}
