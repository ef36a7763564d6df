package editor

import (
	"bytes"
	"errors"
	"strings"

	"quadrille/app/internal/games"
	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/messages"
	"quadrille/engine"
	"quadrille/engine/link"
	"quadrille/tracks"
)

// A reading is what one game makes of a file.
type reading struct {
	kit   *games.Kit
	board engine.Board
	err   error
}

// A half is a file that a game can read only together with another.
type half struct {
	kit   *games.Kit
	file  tracks.File
	needs string // tells the two sorts apart
}

func halfOf(file tracks.File, bad []reading) *half {
	for _, r := range bad {
		if problems, ok := errors.AsType[tracks.Problems](r.err); ok && problems[0].NeedsCompanion {
			return &half{r.kit, file, problems[0].Cause}
		}
	}
	return nil
}

// Import opens a file as a new board, asks which game it is for, or says what is
// wrong with it. It reports false for text that cannot be meant as a board.
func (e *Editor) Import(file tracks.File) bool {
	if file.Name == "" && bytes.Count(bytes.TrimSpace(file.Data), []byte("\n")) < 2 {
		return false
	}
	good, bad := e.read(file)
	earlier := e.half
	if e.half = halfOf(file, bad); len(good) > 0 {
		e.half = nil
	} else if earlier != nil && e.half != nil && earlier.needs != e.half.needs {
		r := readAs(earlier.kit, earlier.file, file)
		if e.half, bad = nil, []reading{r}; r.err == nil {
			good = bad
		}
	}
	keep := func(r reading) { e.create(r.kit, r.kit.Craft.From(r.board)) }
	switch len(good) {
	case 0:
		e.explain(bad)
	case 1:
		keep(good[0])
	default:
		e.Window.Open(ui.Dialog{Title: messages.Say("editor.import.which"), Draw: func() *ui.Node {
			row := ui.Div("row")
			for _, r := range good {
				row.Add(ui.Button(r.kit.Title(), func() { keep(r) }).Test("as-" + r.kit.Info().ID))
			}
			return row
		}})
	}
	return true
}

func readAs(kit *games.Kit, file tracks.File, companions ...tracks.File) reading {
	board, err := kit.Boards.Read(file, companions...)
	if err == nil {
		err = link.CheckBoard(board)
	}
	return reading{kit, board, err}
}

func (e *Editor) read(file tracks.File) (good, bad []reading) {
	for _, kit := range e.Kits {
		if kit.Craft == nil {
			continue
		}
		if r := readAs(kit, file); r.err == nil {
			good = append(good, r)
		} else {
			bad = append(bad, r)
		}
	}
	return good, bad
}

// explain shows what each game finds wrong, since it is not known which one
// the file was meant for.
func (e *Editor) explain(bad []reading) {
	const mostLines = 3
	e.Window.Open(ui.Dialog{Title: messages.Say("editor.import.refused"), Wide: true, Draw: func() *ui.Node {
		body := ui.Div("stack")
		for _, r := range bad {
			lines := strings.SplitN(messages.Explain(r.err), "\n", mostLines+1)
			body.Add(ui.Div("", ui.H(3, messages.Say("editor.import.for", "game", r.kit.Title())), ui.P("cause", strings.Join(lines[:min(len(lines), mostLines)], "\n"))))
		}
		return body.Test("causes").Add(ui.If(e.half != nil, ui.Button(messages.Say("editor.import.companion"), e.Pick).Test("companion")))
	}})
}
