package lab

import (
	"encoding/json"
	"slices"
	"strconv"

	"quadrille/app/internal/games"
	"quadrille/app/internal/games/frame"
	"quadrille/app/internal/platform/store"
	"quadrille/app/internal/play/ownbot"
	"quadrille/app/internal/play/source"
	"quadrille/app/internal/screens"
	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/messages"
	"quadrille/app/internal/ui/share"
	"quadrille/engine/link"
)

// A gameScreen shows a game of the lab, and beside it what each Python bot did
// in the turn that is shown.
type gameScreen struct {
	*frame.Frame
	*played
	lab *Lab
}

func newGameScreen(l *Lab, g *played) *gameScreen {
	s := &gameScreen{lab: l, played: g}
	s.Frame = frame.New(l.Needs, l.Kits.Find(g.match.Setup().Game), s.parts)
	if g.cast == nil {
		s.Show(frame.Config{Match: g.match})
		return s
	}
	s.Show(frame.Config{Match: g.match, Stepwise: true, Source: func(seat int) source.Source { return g.cast.Source(g.match, seat) }})
	g.journals = g.cast.Journals
	return s
}

// Close implements [screens.Closer].
func (s *gameScreen) Close() {
	if s.Frame.Close(); s.cast != nil {
		s.cast.Close()
		s.cast = nil
	}
	s.lab.left()
}

func (s *gameScreen) parts() frame.Parts {
	parts := frame.Parts{
		Up:      s.lab.origin,
		Panel:   ui.Div("journals"),
		Main:    &ui.MenuItem{Label: messages.Say("lab.share"), Test: "share", Do: s.share},
		Actions: []*ui.Node{s.backButton()},
	}
	for _, j := range s.journals {
		parts.Panel.Add(s.journal(j))
	}
	if err := s.Runner.Trouble(); err != nil {
		parts.Note = ui.Warning(messages.Explain(err))
	} else if s.cast != nil && !s.match.Over() {
		parts.Actions = append(parts.Actions, ui.Button(messages.Say("lab.skip"), s.Runner.Hurry).Test("skip"))
		if s.cast.Starting() {
			parts.Headline = messages.Say("lab.starting")
		}
	}
	return parts
}

func (s *gameScreen) backButton() *ui.Node {
	back := func() { s.lab.Window.Go(s.lab.origin) }
	if s.lab.origin == leagueAddress {
		return ui.Button(messages.Say("league.back"), back).Test("to-league")
	}
	return ui.Button(messages.Say("lab.toCode"), back).Test("to-code")
}

// entryOf finds a bot's move in the turn that the replay bar names, or else its last.
func (s *gameScreen) entryOf(j *ownbot.Journal) int {
	turn := games.TurnNumber(s.Scene.Turn, s.Scene.Due)
	if i := slices.IndexFunc(j.Notes, func(n ownbot.Note) bool { return n.Entry != ownbot.Loading && n.Turn == turn }); i >= 0 {
		return j.Notes[i].Entry
	}
	// Where seats take turns, the last entry may be another's.
	entry := s.Scene.At - 1
	for entry > ownbot.Loading && s.match.Log()[entry].Moves[j.Seat] == "" {
		entry--
	}
	return entry
}

func (s *gameScreen) journal(j *ownbot.Journal) *ui.Node {
	entry := s.entryOf(j)
	note, asked := j.At(entry)
	if load, _ := j.At(ownbot.Loading); s.Scene.At == 0 && entry != ownbot.Loading {
		note.Printed = load.Printed + note.Printed
	}
	did := messages.Say("lab.did.out")
	switch turn, ms := s.Kit.Turn(note.Turn), messages.Decimal(note.MS, 1); {
	case len(j.Notes) == 0:
		did = ""
	case entry == ownbot.Loading:
		did = messages.Say("lab.did.load", "ms", ms)
	case asked && note.Error == "" && note.Fault != ownbot.Stopped:
		did = messages.Dotted(turn, messages.Say("lab.did.answer", "answer", strconv.Quote(note.Answer), "ms", ms))
	case asked:
		did = messages.Dotted(turn, messages.Say("lab.did.nothing"))
	}
	faults := ownbot.Faults(j)
	toFault := ui.Button(countFaults(faults), func() { s.Scene.Seek(faults[0].Entry) }).Class("quiet").Test("first-fault").Attr("title", messages.Say("lab.toFault"))
	obs := english(ui.Button("obs", func() { s.showObs(j.Seat, entry) })).Class("quiet").Test("obs").Disabled(entry == ownbot.Loading)
	return ui.Div("journal",
		ui.Div("row", ui.Badge(j.Seat), ui.Name(j.Bot.Name), ui.If(faults != nil, toFault), obs),
		ui.P("muted", did).Test("did"), output("Printed", note.Printed),
		ui.If(note.Fault != "", s.lab.fault(note)),
	)
}

// showObs shows what a seat was given for an entry, as Python would read it.
func (s *gameScreen) showObs(seat, entry int) {
	text, _ := json.Marshal(s.match.At(entry).View(seat).Observation()) // it has been sent to the bot
	copied := func(ok bool) { s.lab.Window.Toast(messages.Say("lab.obs.copied", "context", strconv.FormatBool(ok))) }
	s.lab.Window.Open(ui.Dialog{Title: messages.Say("lab.obs"), Wide: true, Draw: func() *ui.Node {
		return ui.Div("stack", ui.P("muted", messages.Say("lab.obs.about")), output("Observation", string(text)),
			ui.Primary(messages.Say("lab.obs.copy"), func() { s.lab.Host.Copy(string(text), copied) }).Test("copy"))
	}})
}

func (s *gameScreen) share() { screens.WithBoard(s.lab.Window, s.match.Setup().BoardText, s.offerLink) }

func (s *gameScreen) offerLink() {
	offer := share.Offer{Window: s.lab.Window, Exchange: s.lab.Host}
	record, err := link.NewRecord(s.lab.Store.Create(store.Game).ID(), s.match)
	if err == nil {
		offer.Payload, err = link.Encode(record)
	}
	if !ui.Report(s.lab.Window, err) {
		offer.Open(s.Kit.Say("lab.share.title"), ui.P("muted", messages.Say("lab.share.about")))
	}
}
