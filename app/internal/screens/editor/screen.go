package editor

import (
	"strings"
	"unicode"

	"quadrille/app/internal/games/draft"
	"quadrille/app/internal/screens"
	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/camera"
	"quadrille/app/internal/ui/draw"
	"quadrille/app/internal/ui/messages"
	"quadrille/app/internal/ui/share"
	"quadrille/engine"
	"quadrille/engine/link"
)

// A screen is a board that is being drawn, with its tools.
type screen struct {
	*Editor
	*document
	camera    *camera.Camera
	appraisal screens.Appraisal
	written   bool // storage has the board

	tool    int
	tried   bool           // the tool has been used, so its hint can leave the board
	amounts map[string]int // by the name of a tool's amount
	fill    bool

	stroke  draft.Stroke // nil between strokes
	before  draft.Draft  // as the stroke began
	pointer int

	keyboard bool // the cursor is in use
	cursor   engine.Point
}

// Update implements [screens.Updater].
func (s *screen) Update() {
	// Checking a huge board at every move of the pointer would make it lag.
	const liveCells, liveErrands = 100 * 100, 500
	if s.stroke == nil {
		s.save()
		s.appraisal.Update(s.match)
	} else if len(s.draft.Cells.Cells) <= liveCells && len(s.draft.Errands) <= liveErrands {
		s.check()
	}
	var aim camera.Aim
	if s.keyboard {
		aim.Focus = camera.Around(3, draw.Centre(s.cursor))
	}
	s.camera.Update(s.draft.Cells.W, s.draft.Cells.H, aim)
}

func (s *screen) save() {
	if s.sync(s.Store).Moved {
		s.Window.Readdress(address(s.item.Key))
		s.Window.Toast(messages.Say("editor.bothKept"))
	}
	s.check()
	s.written = s.Store.Written(s.item)
}

// Pause implements [screens.Pauser]. It ends a stroke, so that a dialog shows
// the board as it is saved, and a tab that closes loses nothing.
func (s *screen) Pause() {
	s.lift()
	s.save()
}

// Close implements [screens.Closer].
func (s *screen) Close() {
	s.lift()
	s.sync(s.Store) // the address is already that of the next screen
	s.appraisal.Update(nil)
	s.camera.Close()
}

func (s *screen) undo() { s.travel(&s.past, &s.future) }
func (s *screen) redo() { s.travel(&s.future, &s.past) }

// travel takes a step through the history. The name is no part of that, or each
// of its letters would be a step.
func (s *screen) travel(from, to *[]draft.Draft) {
	if s.lift(); len(*from) > 0 {
		last := len(*from) - 1
		next := (*from)[last]
		next.Name = s.draft.Name
		s.draft, *from, *to = next, (*from)[:last], append(*to, s.draft)
	}
}

func (s *screen) rename(name string) {
	s.draft.Name = strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, name)
}

// whenReady guards what needs a board that can be played on.
func (s *screen) whenReady(do func()) func() {
	const mostProblems = 4
	return func() {
		if s.Pause(); s.match != nil {
			do()
			return
		}
		var lines []string
		for _, problem := range s.problems[:min(len(s.problems), mostProblems)] {
			lines = append(lines, advise(problem))
		}
		s.Window.Toast(strings.Join(lines, "\n"))
	}
}

func (s *screen) testDrive() { s.play(s.match, address(s.item.Key)) }
func (s *screen) setUp()     { s.Window.Go("/setup/" + s.item.Game + "/" + s.item.Key) }

func (s *screen) share() {
	screens.WithBoard(s.Window, s.text, func() {
		payload, err := link.Encode(link.NewBoard(s.kit.Info(), s.text))
		if err != nil {
			s.Window.Toast(messages.Say("editor.tooLarge"))
			return
		}
		offer := share.Offer{Window: s.Window, Exchange: s.Host, Payload: payload}
		offer.Open(s.kit.Say("editor.share.title"), ui.P("muted", s.kit.Say("editor.share.about")))
	})
}

func (s *screen) export() {
	words := strings.FieldsFunc(strings.ToLower(title(s.kit, s.draft.Name)), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r)
	})
	s.Host.Download(strings.Join(append(words, s.item.Game), "-")+".txt", []byte(s.text))
}
