package catalog

import (
	"fmt"
	"slices"

	"quadrille/engine"
	"quadrille/engine/link"
)

// Open replays a record through the rules. It returns a match for each log, so
// none for a link to a board. Its errors wrap one of the reasons in package
// link.
func (c Catalog) Open(r link.Record) ([]*engine.Match, error) { return c.OpenWith(r, nil) }

// OpenWith is [Catalog.Open] with reports of its progress. It returns
// an error from progress as it is.
func (c Catalog) OpenWith(r link.Record, progress link.Progress) ([]*engine.Match, error) {
	e, board, err := c.OpenBoard(r)
	if err != nil {
		return nil, err
	}
	var matches []*engine.Match
	for i, log := range r.Logs {
		setup := r.Setup
		if r.Series() && i > 0 {
			if r.Complete(matches) {
				return nil, fmt.Errorf("%w: it was decided before game %d", link.ErrAltered, i+1)
			}
			setup.Seed += uint64(i)
			if listing, _ := e.Listing(setup.Board); listing.Generated {
				if board, err = e.linkedBoard(setup); err != nil {
					return nil, err
				}
			}
		}
		m, err := engine.NewMatch(e.Game, board, setup)
		if err != nil {
			return nil, fmt.Errorf("%w: %w", link.ErrAltered, err)
		}
		attempt := 0
		if r.Kind == link.Challenge {
			attempt = i
		}
		t := e.memory.borrow(m, attempt, len(r.Logs))
		err = t.Play(log, func(done float64) error { return progress.Report((float64(i) + done) / float64(len(r.Logs))) })
		if e.memory.giveBack(t); err != nil {
			return nil, err
		}
		m = t.Match().Fork(t.Match().Len(), setup.Seats)
		if !m.Over() && (r.Kind == link.Challenge || i < len(r.Logs)-1) {
			return nil, fmt.Errorf("%w: game %d has not ended", link.ErrAltered, i+1)
		}
		matches = append(matches, m)
	}
	return matches, nil
}

// OpenBoard returns the game and the board of a record of any kind. Its errors
// wrap one of the reasons in package link.
func (c Catalog) OpenBoard(r link.Record) (Entry, engine.Board, error) {
	if r.Kind == link.Group {
		return Entry{}, nil, fmt.Errorf("%w to a game: it leads to a group's table", link.ErrNotLink)
	}
	e, err := c.Find(r.Setup.Game)
	if err == nil {
		err = e.knows(r.Setup)
	}
	if err != nil {
		return Entry{}, nil, fmt.Errorf("%w: %w", link.ErrNewer, err)
	}
	if r.Kind == link.Invitation {
		return Entry{}, nil, fmt.Errorf("%w to a game: it leads to a room for live play", link.ErrNotLink)
	}
	if r.Kind == link.Board {
		r.Setup.Seats = make([]engine.Seat, e.Game.Info().MinSeats)
	}
	board, err := e.linkedBoard(r.Setup)
	if err != nil {
		return Entry{}, nil, err
	}
	return e, board, nil
}

func (e Entry) linkedBoard(setup engine.Setup) (engine.Board, error) {
	board, err := e.Board(setup)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", link.ErrAltered, err)
	}
	return board, link.CheckBoard(board)
}

// knows reports the first thing in a setup that only a later release can
// have. An unknown option must not be ignored: it may change the game.
func (e Entry) knows(setup engine.Setup) error {
	info := e.Game.Info()
	if setup.Rules > info.Rules {
		return fmt.Errorf("it needs version %d of the rules of %s", setup.Rules, info.Title)
	}
	if _, ok := e.Listing(setup.Board); !ok && setup.Board != "" && e.Lesson(setup.Board) == nil {
		return fmt.Errorf("it needs the board %q", setup.Board)
	}
	known := slices.Clone(info.Options)
	for _, listing := range e.Boards.List() {
		known = append(known, listing.Options...)
	}
	for name := range setup.Options {
		if !slices.ContainsFunc(known, func(o engine.Option) bool { return o.Name == name }) {
			return fmt.Errorf("it needs the option %q", name)
		}
	}
	return nil
}
