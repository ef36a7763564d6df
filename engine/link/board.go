package link

import (
	"sync/atomic"

	"quadrille/engine"
	"quadrille/engine/link/internal/pack"
)

var errBoardLimit = tooLarge(engine.Because("link.boardTextTooLong", "the limit for a board's text is {{most}} KB", "most", maxBoardText>>10))

// A packedBoard is the text of a board, and the digits that [packBoard] makes of it.
type packedBoard struct{ text, digits string }

// lastBoard is the one that was last packed or read. A large board is most of the
// work of a payload, and comes again with every move of its game.
var lastBoard atomic.Pointer[packedBoard]

// PrepareBoard packs the text of a board ahead of [Encode], with reports of its
// progress. Records with that board are then quick to encode and to decode.
func PrepareBoard(text string, progress Progress) error {
	_, err := packBoard(text, progress)
	return err
}

func packBoard(text string, progress Progress) (digits string, err error) {
	if last := lastBoard.Load(); last != nil && last.text == text {
		return last.digits, nil
	}
	c, model := pack.NewWriter(), pack.NewTextModel()
	model.Pause = func(done int) { c.Fail(progress.Report(float64(done) / float64(len(text)))) }
	if _, ok := model.Code(c, text, maxBoardText); !ok {
		return "", errBoardLimit
	}
	if c.Err() != nil {
		return "", c.Err()
	}
	digits = c.Finish()
	lastBoard.Store(&packedBoard{text, digits})
	return digits, nil
}

func readBoard(digits string, progress Progress) (text string, err error) {
	if last := lastBoard.Load(); last != nil && last.digits == digits {
		return last.text, nil
	}
	writer, model := pack.NewWriter(), pack.NewTextModel()
	reader, _ := writer.Resume(digits) // if it cannot, its error says so
	model.Pause = func(int) { reader.Fail(progress.Report(reader.Consumed())) }
	text, ok := model.Code(reader, "", maxBoardText)
	if !ok {
		return "", errBoardLimit
	}
	if err := readError(reader); err != nil {
		return "", err
	}
	lastBoard.Store(&packedBoard{text, writer.Finish()})
	return text, nil
}
