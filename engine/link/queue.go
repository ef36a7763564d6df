package link

import (
	"slices"
	"strings"

	"quadrille/engine"
	"quadrille/engine/link/internal/pack"
)

// maxQueueText holds the longest race for every seat.
const maxQueueText = 32 << 10

var errQueueLimit = tooLarge(engine.Because("link.queuesTooLong", "the limit for moves in advance is {{most}} KB", "most", maxQueueText>>10))

func (p *Post) hasQueues() bool {
	return slices.ContainsFunc(p.Queues, func(queue []engine.Move) bool { return len(queue) > 0 })
}

// queues returns the digits of their section: a text with a line for each seat,
// in which a tab follows each move.
func (p *Post) queues() (string, error) {
	var text strings.Builder
	for _, queue := range p.Queues {
		for _, move := range queue {
			text.WriteString(string(move) + "\t")
		}
		text.WriteString("\n")
	}
	c := pack.NewWriter()
	if _, ok := pack.NewTextModel().Code(c, text.String(), maxQueueText); !ok {
		return "", errQueueLimit
	}
	return c.Finish(), nil
}

func (p *Post) readQueues(digits string) error {
	c := pack.NewReader(digits)
	text, ok := pack.NewTextModel().Code(c, "", maxQueueText)
	if !ok {
		return errQueueLimit
	}
	for line := range strings.Lines(text) {
		var queue []engine.Move
		for move := range strings.FieldsFuncSeq(line, func(r rune) bool { return r == '\t' || r == '\n' }) {
			queue = append(queue, engine.Move(move))
		}
		p.Queues = append(p.Queues, queue)
	}
	return readError(c)
}
