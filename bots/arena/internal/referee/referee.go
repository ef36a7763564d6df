// Package referee plays games between entrants: one, or a series, several at once.
// It knows no game: it imports the contracts and package seat.
package referee

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"

	"quadrille/bots/arena/internal/seat"
	"quadrille/engine"
)

// A Series is the games of one run.
type Series struct {
	Entrants []seat.Entrant
	Setup    engine.Setup // of the first game; the seats are filled in for each
	Seeds    int          // how many, counting up from the setup's
	Swap     bool         // play each seed once for every rotation of the seats
	Jobs     int          // the most games at once

	// Start begins a match. Several jobs may call it at once.
	Start func(engine.Setup) (*engine.Match, error)

	turns atomic.Int64
}

// A Result is a finished game.
type Result struct {
	Match    *engine.Match
	Rotation int
	Seats    []int           // by entrant
	Journals []*seat.Journal // by entrant
}

// Len is the number of games.
func (s *Series) Len() int { return s.Seeds * s.rotations() }

// Turns is the number of turns played so far, in all games. It may be called
// during Play.
func (s *Series) Turns() int64 { return s.turns.Load() }

func (s *Series) rotations() int {
	if s.Swap {
		return len(s.Entrants)
	}
	return 1
}

// lead is how many games for each job may finish ahead of one that is slow.
// They wait in memory for their turn to be reported.
const lead = 8

// Play plays the games and passes their results to report, in order. It stops
// at the first error, and returns only when every player has left.
func (s *Series) Play(ctx context.Context, report func(Result) error) error {
	jobs := min(s.Jobs, s.Len())
	if slices.ContainsFunc(s.Entrants, func(e seat.Entrant) bool { return e.Remote }) {
		jobs = 1
	}
	var running sync.WaitGroup
	defer running.Wait()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()

	type game struct {
		index  int
		done   chan struct{}
		result Result
		err    error
	}
	toPlay := make(chan *game, jobs*lead)
	defer close(toPlay)
	for range jobs {
		running.Go(func() {
			for g := range toPlay {
				g.result, g.err = s.play(ctx, g.index)
				close(g.done)
			}
		})
	}

	var queue []*game // handed to the jobs and not yet reported
	for next := 0; next < s.Len() || len(queue) > 0; queue = slices.Delete(queue, 0, 1) {
		for ; next < s.Len() && len(queue) < cap(toPlay); next++ {
			g := &game{index: next, done: make(chan struct{})}
			queue = append(queue, g)
			toPlay <- g
		}
		g := queue[0]
		if <-g.done; g.err != nil {
			return g.err
		}
		if err := report(g.result); err != nil {
			return err
		}
	}
	return nil
}

// play plays game number index of the series.
func (s *Series) play(ctx context.Context, index int) (Result, error) {
	if err := ctx.Err(); err != nil {
		return Result{}, err
	}
	n := len(s.Entrants)
	r := Result{Rotation: index % s.rotations()}
	setup := s.Setup
	setup.Seed += uint64(index / s.rotations())
	bySeat := make([]seat.Entrant, n)
	for i, e := range s.Entrants {
		r.Seats = append(r.Seats, (i+r.Rotation)%n)
		bySeat[r.Seats[i]] = e
	}
	var err error
	if r.Match, err = s.Start(Seated(setup, bySeat)); err != nil {
		return Result{}, err
	}
	journals, err := Play(ctx, r.Match, bySeat, &s.turns)
	if err != nil {
		return Result{}, err
	}
	for _, at := range r.Seats {
		r.Journals = append(r.Journals, journals[at])
	}
	return r, nil
}

// Seated returns a setup with a seat for each entrant.
func Seated(setup engine.Setup, entrants []seat.Entrant) engine.Setup {
	setup.Seats = nil
	for _, e := range entrants {
		setup.Seats = append(setup.Seats, e.Seat)
	}
	return setup
}

// Play plays one match to its end, and adds to turns as it goes. The entrants and
// their journals are by seat.
func Play(ctx context.Context, match *engine.Match, entrants []seat.Entrant, turns *atomic.Int64) ([]*seat.Journal, error) {
	var table []place
	var journals []*seat.Journal
	for at, e := range entrants {
		journal := new(seat.Journal)
		journal.At("start")
		player, err := e.Sit(ctx, seat.Chair{Setup: match.Setup(), Seat: at, View: match.State().View(at), Journal: journal})
		if err != nil {
			return nil, err
		}
		defer player.Leave()
		table, journals = append(table, place{player, journal, e.Remote}), append(journals, journal)
	}
	for !match.Over() {
		before := match.State().Turn()
		if err := step(ctx, match, table); err != nil {
			return nil, err
		}
		turns.Add(int64(match.State().Turn() - before))
	}
	return journals, nil
}

// A place is a player at the table.
type place struct {
	seat.Player
	journal *seat.Journal
	remote  bool
}

// step plays one move for each due seat.
//
// Players think one after the other, so that each has its full time on the
// job's thread. Only remote ones are asked together, after the rest, because
// their protocol promises it.
func step(ctx context.Context, match *engine.Match, table []place) error {
	state := match.State()
	due := state.Due()
	when := fmt.Sprintf("%s %d", match.Game().Info().Turn, state.Turn()+1)
	moves, errs := make([]engine.Move, len(due)), make([]error, len(due))
	ask := func(i int) {
		p := table[due[i]]
		p.journal.At(when)
		if errs[i] = ctx.Err(); errs[i] == nil {
			moves[i], errs[i] = p.Move(ctx, state.View(due[i]))
		}
	}
	for i, at := range due {
		if !table[at].remote {
			ask(i)
		}
	}
	var remotes sync.WaitGroup
	for i, at := range due {
		if table[at].remote {
			remotes.Go(func() { ask(i) })
		}
	}
	remotes.Wait()
	if err := cmp.Or(errs...); err != nil {
		return err
	}

	events, err := match.Play(moves...)
	if err != nil {
		return fmt.Errorf("seed %d, %s: %w", match.Setup().Seed, when, err)
	}
	for _, at := range due {
		if w, ok := table[at].Player.(seat.Watcher); ok {
			w.Watch(due, events)
		}
	}
	return nil
}
