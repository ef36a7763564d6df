package remote

import (
	"maps"
	"slices"
	"strings"
	"time"

	"quadrille/bots"
	"quadrille/engine"
)

const steadyJob = "steady"

// Steady asks for moves that are the same on every device. Each follows from
// the setup, the seat and the log, whatever the worker was asked before. The
// names of seats and Reseed entries make no difference of their own.
type Steady struct{ client *Client }

// Steady returns the client's steady bots.
func (c *Client) Steady() Steady { return Steady{c} }

// Think is like [Client.Think], but ignores the time and offers only each
// seat's answer.
func (s Steady) Think(m *engine.Match, seats []int, _ time.Duration, offer func(seat int, move engine.Move), done func(error)) (cancel func()) {
	return s.client.askSeats(m, steadyJob, "", seats, offer, done)
}

// A steadyBot is a bot with a past that any worker can repeat. Bots need their
// memory, to keep to a plan and to notice loops. So a game is cut into spans of
// a few moves, and each span has a new bot that is asked about every position
// of it, once and in order. Keeping that bot only saves asking again.
type steadyBot struct {
	bot   bots.Bot
	setup engine.Setup
	log   []engine.Entry // leads to the latest position that it has been shown
	move  engine.Move    // its answer there
}

func (s *Server) thinkSteadily(seats string, reply func(string)) error {
	for number := range strings.FieldsSeq(seats) {
		seat, err := s.dueSeat(number)
		if err != nil {
			return err
		}
		move, err := s.steadyMove(seat, func() { reply("") })
		if err != nil {
			return err
		}
		reply(number + " " + string(move))
	}
	return nil
}

// steadyMove calls busy for each earlier position that it has to catch up on,
// so that a slow worker is not taken for dead.
func (s *Server) steadyMove(seat int, busy func()) (engine.Move, error) {
	m, b := s.match, &s.steady[seat]
	entry, log := s.Games[m.Setup().Game], m.Log()
	first, next := spanStart(log, max(entry.SteadySpan, 1)), len(b.log)+1
	if !sameGame(b.setup, m.Setup()) || len(b.log) < first || engine.SharedPrefix(b.log, log) < len(b.log) {
		bot, err := s.Games.New(m.Setup(), seat)
		if err != nil {
			return "", err
		}
		*b, next = steadyBot{bot: bot, setup: m.Setup()}, first
	}
	for n := next; n <= len(log); n++ {
		if n > first && log[n-1].Kind == engine.Reseed {
			continue // it looks the same as the position before
		}
		state := m.State()
		if n < len(log) {
			state = m.At(n)
			busy()
		}
		if slices.Contains(state.Due(), seat) {
			b.move = b.bot.Move(state.View(seat), bots.Budget{Steps: max(entry.SteadySteps, 1)})
		}
	}
	b.log = log
	return b.move, nil
}

// spanStart is the number of entries before the span in which a log ends.
func spanStart(log []engine.Entry, span int) (start int) {
	plays := 0
	for i, e := range log {
		if e.Kind == engine.Play {
			if plays++; plays%span == 0 {
				start = i + 1
			}
		}
	}
	return start
}

// sameGame reports whether two setups differ at most in their names.
func sameGame(a, b engine.Setup) bool {
	return a.Game == b.Game && a.Rules == b.Rules && a.Board == b.Board && a.BoardText == b.BoardText &&
		a.Seed == b.Seed && maps.Equal(a.Options, b.Options) &&
		slices.EqualFunc(a.Seats, b.Seats, func(x, y engine.Seat) bool { return x.Bot == y.Bot })
}
