package review

import (
	"slices"

	"quadrille/app/internal/games"
	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/messages"
	"quadrille/engine"
)

// A Hint is Champion's move for the followed person. It lasts for one position.
type Hint struct {
	Scene *games.Scene
	// Take, if set, is told of each move that is advised.
	Take func(engine.Move)

	wanted *games.Topic
	move   games.Question[engine.Move]
}

func (h *Hint) topic() games.Topic {
	return games.Topic{Branch: h.Scene.Branch, At: h.Scene.At, Seat: h.Scene.Followed}
}

// possible reports whether the person has time to look at a hint, and may.
func (h *Hint) possible() bool {
	s := h.Scene
	return s.Hinted != nil && s.Live && (s.Acting == s.Followed && !s.Clock.RealTime || s.Clock.Paused && slices.Contains(s.Playing, s.Followed))
}

// Ask asks for a hint, if one is to be had.
func (h *Hint) Ask() {
	if h.possible() {
		h.wanted = new(h.topic())
		h.move.Forget()
	}
}

// Update puts the question, or forgets it once the game has gone on.
func (h *Hint) Update() {
	s := h.Scene
	if h.wanted != nil && (*h.wanted != h.topic() || s.Veiled || len(s.Playing) == 0) {
		h.wanted = nil
	}
	h.move.Follow(s.Host, h.wanted != nil, h.topic(), func(_ func(int), done func(engine.Move, error)) func() {
		return s.Hint(s.Followed, func(move engine.Move, err error) {
			if done(move, err); err != nil {
				s.Toast(messages.Say("review.hint.failed", "why", err))
				return
			}
			if s.Hinted != nil {
				s.Hinted()
			}
			if h.Take != nil {
				h.Take(move)
			}
		})
	})
}

// Move is the one that is advised, or "".
func (h *Hint) Move() engine.Move { return h.move.Answer }

// Tip words the hint, if there is one: as a lesson's move, or as Champion's advice.
func (h *Hint) Tip(taught, advice func(engine.Move) string) string {
	if !h.move.Answered {
		return ""
	}
	if _, certain := h.Scene.Taught(h.Scene.Followed); certain {
		return taught(h.Move())
	}
	return opinion(advice(h.Move()))
}

func opinion(advice string) string { return messages.Sentences(advice, messages.Say("review.opinion")) }

// Button asks for a hint. It is nil in a game without any, and under a running clock.
func (h *Hint) Button() *ui.Node {
	s := h.Scene
	button := ui.IconButton(ui.Hint, messages.Say("review.hint"), h.Ask).Flag("aria-busy", h.move.Pending).Test("hint")
	return ui.If(s.Hinted != nil && (!s.Clock.RealTime || s.Clock.Paused), button)
}

// Close gives up a question that is open.
func (h *Hint) Close() { h.move.Forget() }
