package remote

import (
	"strconv"
	"time"

	"quadrille/bots"
	"quadrille/engine"
)

const reviewJob = "review"

// Review asks for the [bots.Review] of a seat's game. progress is told how far
// that is, in percent.
func (c *Client) Review(m *engine.Match, seat int, progress func(percent int), done func(bots.Review, error)) (cancel func()) {
	var review bots.Review
	return c.Call(m, reviewJob, strconv.Itoa(seat), func(reply string) {
		if percent, err := strconv.Atoi(reply); err == nil {
			progress(percent)
		} else {
			newDecoder(reply).read(&review)
		}
	}, func(err error) { done(review, err) })
}

func (s *Server) review(arguments string, reply func(string)) error {
	// A long game takes long for each percent, and must not seem to have died.
	const step, mostSilence = 10, firstPatience / 4
	m, reviewer := s.match, s.Games[s.match.Setup().Game].Review
	seat, err := strconv.Atoi(arguments)
	if err != nil || seat < 0 || seat >= len(m.Setup().Seats) || reviewer == nil {
		return errGarbled
	}
	told, when := 0, time.Now()
	reply(encode(reviewer(m, seat, func(entry int) {
		if percent := 100 * entry / m.Len(); percent >= told+step || time.Since(when) > mostSilence {
			told, when = percent, time.Now()
			reply(strconv.Itoa(percent))
		}
	})))
	return nil
}
