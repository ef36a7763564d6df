package group

import (
	"math"
	"strings"

	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/messages"
	"quadrille/app/internal/ui/share"
	"quadrille/engine/link"
)

// saveTable downloads a line for each person, in the order of the championship.
func (s *screen) saveTable() {
	several := len(s.Trials) > 1
	head := []any{messages.Say("group.csv.place"), messages.Say("group.name")}
	if several {
		head = append(head, messages.Say("group.csv.points"))
	}
	for i := range s.Trials {
		for _, column := range []string{"place", "score", "notes"}[bit(!several):] {
			head = append(head, s.kitOf(i).Say("group.csv.trial."+column, "title", s.trialTitle(i)))
		}
	}
	rows := [][]any{head}
	for _, total := range s.table.Championship {
		line := []any{total.Place, called(total)}
		if several {
			line = append(line, total.Points)
		}
		for i := range s.Trials {
			line = append(line, s.cells(i, total.ID)[bit(!several):]...)
		}
		rows = append(rows, line)
	}
	s.Host.Download("quadrille-"+s.Key()+".csv", messages.CSV(rows))
}

func bit(set bool) int {
	if set {
		return 1
	}
	return 0
}

// cells returns a person's place, score and notes at a trial.
func (s *screen) cells(i int, who link.ID) []any {
	row, played := rowOf(s.table.Trials[i], who)
	if !played {
		return make([]any, 3)
	}
	kit, standing, result := s.kitOf(i), s.standingOf(row.Entry), s.resultOf(row.Entry)
	if row.Place == 0 {
		return []any{nil, nil, result}
	}
	if result == kit.Result(standing) { // the score says it all
		result = ""
	}
	return []any{row.Place, math.Round(1000*standing.Score.Float()) / 1000, messages.Dotted(result, remarks(row))}
}

// shareTable offers the whole table as a link, while it fits one, and as a file.
func (s *screen) shareTable() {
	payload, err := s.Link(s.Listed)
	offer := &share.Offer{Window: s.Window, Exchange: s.Host, Payload: payload, Message: messages.Say("group.chat.table", "title", s.title())}
	s.Window.Open(ui.Dialog{Title: messages.Say("group.share"), Draw: func() *ui.Node {
		asLink := offer.Draw()
		if err != nil {
			asLink = ui.P("", messages.Say("group.share.long"))
		}
		return ui.Div("stack", ui.P("muted", messages.Say("group.share.note")), asLink, ui.Button(messages.Say("group.share.file"), s.saveFile).Test("save-file"))
	}})
}

// saveFile downloads the table as text, with a link for each run.
func (s *screen) saveFile() {
	lines := []string{s.title(), s.Window.URL(s.invitation.Payload)}
	for _, rows := range s.table.Trials {
		for _, row := range rows {
			payload, err := s.LinkOf(row.Entry)
			if ui.Report(s.Window, err) {
				return
			}
			lines = append(lines, "", called(row), s.Window.URL(payload))
		}
	}
	s.Host.Download("quadrille-"+s.Key()+".txt", []byte(strings.Join(lines, "\r\n")+"\r\n"))
}
