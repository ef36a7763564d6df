package remote

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"quadrille/bots"
	"quadrille/engine"
)

const thinkJob = "think"

// Think asks the bots in some due seats for their moves. They share the
// budget. offer is called with a seat's best move so far, and its last offer
// before done is its answer.
func (c *Client) Think(m *engine.Match, seats []int, budget time.Duration, offer func(seat int, move engine.Move), done func(error)) (cancel func()) {
	return c.askSeats(m, thinkJob, strconv.Itoa(int(budget.Microseconds())), seats, offer, done)
}

// hintTime is Champion's time for a hint.
const hintTime = 250 * time.Millisecond

// Hint asks what Champion would play for a seat that is due, knowing only what
// that seat knows.
func (c *Client) Hint(m *engine.Match, seat int, done func(engine.Move, error)) (cancel func()) {
	seats := slices.Clone(m.Setup().Seats)
	seats[seat].Bot = bots.Champion
	var best engine.Move
	return c.Think(m.Fork(m.Len(), seats), []int{seat}, hintTime, func(_ int, move engine.Move) { best = move }, func(err error) { done(best, err) })
}

// askSeats calls a job whose arguments end in seats, and whose replies have a
// line for each move.
func (c *Client) askSeats(m *engine.Match, job, arguments string, seats []int, offer func(int, engine.Move), done func(error)) (cancel func()) {
	for _, seat := range seats {
		arguments += " " + strconv.Itoa(seat)
	}
	return c.Call(m, job, arguments, func(text string) {
		for line := range strings.SplitSeq(text, "\n") {
			number, move, _ := strings.Cut(line, " ")
			if seat, err := strconv.Atoi(number); err == nil {
				offer(seat, engine.Move(move))
			}
		}
	}, done)
}

// A thinker is a bot at work on one position.
type thinker struct {
	seat    int
	bot     bots.Bot
	view    engine.View
	offered engine.Move
}

func (t *thinker) offer(move engine.Move) string {
	t.offered = move
	return strconv.Itoa(t.seat) + " " + string(move)
}

func (s *Server) think(arguments string, reply func(string)) error {
	budget, seats, _ := strings.Cut(arguments, " ")
	micros, err := strconv.Atoi(budget)
	if err != nil {
		return errGarbled
	}
	deadline := time.Now().Add(time.Duration(micros) * time.Microsecond)
	thinkers, err := s.thinkers(strings.Fields(seats))
	if err != nil {
		return err
	}

	// Every bot takes a glance before any thinks hard, so that none is left
	// without a move if the worker is held up.
	if len(thinkers) > 1 {
		var glances []string
		for _, t := range thinkers {
			glances = append(glances, t.offer(t.bot.Move(t.view, bots.Budget{Steps: 1})))
		}
		reply(strings.Join(glances, "\n"))
	}
	for i, t := range thinkers {
		offer := func(move engine.Move) {
			if move != t.offered {
				reply(t.offer(move))
			}
		}
		share := time.Until(deadline) / time.Duration(len(thinkers)-i)
		offer(t.bot.Move(t.view, bots.Budget{Time: max(share, 0), Steps: s.Steps, Offer: offer}))
	}
	return nil
}

func (s *Server) thinkers(seats []string) ([]*thinker, error) {
	state := s.match.State()
	var thinkers []*thinker
	for _, number := range seats {
		seat, err := s.dueSeat(number)
		if err != nil {
			return nil, err
		}
		if s.bots[seat] == nil {
			if s.bots[seat], err = s.Games.New(s.match.Setup(), seat); err != nil {
				return nil, err
			}
		}
		thinkers = append(thinkers, &thinker{seat: seat, bot: s.bots[seat], view: state.View(seat)})
	}
	return thinkers, nil
}

func (s *Server) dueSeat(number string) (int, error) {
	seat, err := strconv.Atoi(number)
	if err != nil || !slices.Contains(s.match.State().Due(), seat) {
		return 0, errGarbled
	}
	return seat, nil
}
