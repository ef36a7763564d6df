package group

import (
	"fmt"
	"slices"

	"quadrille/app/internal/games"
	"quadrille/app/internal/platform/prefs"
	"quadrille/app/internal/play/group"
	"quadrille/app/internal/play/saved"
	"quadrille/app/internal/screens"
	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/input"
	"quadrille/app/internal/ui/messages"
	"quadrille/app/internal/ui/share"
	"quadrille/engine/link"
)

// A screen is a group's table, and before that the form in which a person joins.
type screen struct {
	Needs
	*group.Group

	shown   int       // the trial on the field
	overall bool      // the table is the championship's
	picked  []link.ID // one person to act on, or two to compare
	field   field
	par     screens.Appraisal

	table  group.Table
	digits []int // by trial; see [digitsFor]
	ranked int   // the group's changes that the table is of

	invitation, result *share.Offer // result is nil until someone has played here

	sender  link.ID // of the run that came in the link, which a newcomer plays against
	looking bool    // someone who has not joined has asked for the table
	form    screens.NameForm
	reading bool // links were given by hand, and their receipt is yet to be told
}

func newScreen(n Needs, g *group.Group, shown int) *screen {
	s := &screen{Needs: n, Group: g, form: screens.NameForm{Name: n.Prefs.Text(prefs.NameKey)}, field: field{clock: n.Host, stop: func() {}}}
	s.invitation = &share.Offer{
		Window: n.Window, Exchange: n.Host, Payload: g.Invitation(), Coded: true,
		Message: messages.Say("group.chat.invitation", "title", s.title()),
	}
	s.par = screens.Appraisal{Kit: s.kit(), Solver: n.Solver, Clock: n.Host}
	s.show(min(max(shown, 0), len(g.Trials)-1))
	return s
}

func (s *screen) title() string          { return titleOr(s.Contest().Title) }
func (s *screen) trial() group.Trial     { return s.Trials[s.shown] }
func (s *screen) kit() *games.Kit        { return s.kitOf(s.shown) }
func (s *screen) kitOf(i int) *games.Kit { return s.Kits.Find(s.Trials[i].Game) }

func (s *screen) trialTitle(i int) string { return s.kitOf(i).TrialTitle(s.Trials[i].Trial) }

// show puts a trial on the field and in the table.
func (s *screen) show(i int) {
	s.par.Update(nil)
	s.shown, s.overall, s.picked = i, false, nil
	s.par.Kit = s.kit()
	s.field.clear()
	s.Window.Readdress(screens.GroupAddress(s.Key(), i))
}

// rows are those of the table that is shown.
func (s *screen) rows() []group.Row {
	if s.overall {
		return s.table.Championship
	}
	return s.table.Trials[s.shown]
}

func rowOf(rows []group.Row, id link.ID) (group.Row, bool) {
	if i := slices.IndexFunc(rows, func(r group.Row) bool { return r.ID == id }); i >= 0 {
		return rows[i], true
	}
	return group.Row{}, false
}

// Update implements [screens.Updater].
func (s *screen) Update() {
	if s.Group.Update(); s.Wall() != nil {
		s.Wall().Heard = s.Host.Redraw
	}
	if s.ranked != s.Changes {
		s.table, s.digits, s.ranked = s.Table(), nil, s.Changes
		for i, rows := range s.table.Trials {
			s.digits = append(s.digits, digitsFor(s.kitOf(i), rows))
		}
		s.renewResult()
	}
	s.picked = slices.DeleteFunc(s.picked, func(id link.ID) bool {
		_, listed := rowOf(s.rows(), id)
		return !listed
	})
	if s.reading && s.Waiting() == 0 {
		s.reading = false
		s.Window.Toast(summary(s.Receipt()))
	}
	if !s.joining() {
		s.par.Update(s.trial().Start)
		s.field.update(s.Group, s.runners())
	}
}

func (s *screen) renewResult() {
	s.result = nil
	if !slices.ContainsFunc(s.table.Championship, func(r group.Row) bool { return s.Own(r.ID) }) {
		return
	}
	payload, _ := s.Link(s.Own) // see [screen.handIn]
	me, _ := s.Me()
	s.result = &share.Offer{
		Window: s.Window, Exchange: s.Host, Payload: payload, Coded: true,
		Message: messages.Say("group.chat.result", "name", s.Name(me), "title", s.title()),
	}
}

// joining reports whether the screen asks for a name.
func (s *screen) joining() bool {
	_, joined := s.Me()
	return !joined && !s.Organiser() && !s.looking
}

// spoils reports whether others' runs would help someone here whose only attempt is still to come.
func (s *screen) spoils() bool {
	me, _ := s.Me()
	return s.Contest().First && !s.Organiser() && s.Entry(me.ID, s.shown) == nil
}

// runners lists those on the field.
func (s *screen) runners() []group.Row {
	if s.spoils() {
		return nil
	}
	return s.table.Trials[s.shown]
}

// join takes the name that was typed, and begins that person's first game.
func (s *screen) join() {
	if !s.form.Submit(s.Join) {
		return
	}
	me, _ := s.Me()
	s.Prefs.SetText(prefs.NameKey, me.Name)
	s.Window.CloseDialog()
	if next := s.unplayed(); next == s.shown && !s.spoils() {
		s.play(next, s.sender)
	} else if next >= 0 {
		s.play(next, 0)
	}
}

// unplayed is the shown trial or else the first that the person here has no entry at, or -1.
func (s *screen) unplayed() int {
	me, _ := s.Me()
	if s.Entry(me.ID, s.shown) == nil {
		return s.shown
	}
	for i := range s.Trials {
		if s.Entry(me.ID, i) == nil {
			return i
		}
	}
	return -1
}

// play begins a trial, against someone's run unless ghost is 0.
func (s *screen) play(i int, ghost link.ID) {
	me, _ := s.Me()
	s.Start(s.Trials[i].Start.Setup(), saved.Enrolment{Group: s.Key(), Who: me.ID, Trial: i, Barred: s.Contest().Barred, Ghost: ghost})
}

// pick marks a person or unmarks them. A third takes the place of the second.
func (s *screen) pick(id link.ID) {
	if i := slices.Index(s.picked, id); i >= 0 {
		s.picked = slices.Delete(s.picked, i, i+1)
	} else if s.overall || s.spoils() {
		s.picked = []link.ID{id}
	} else {
		s.picked = append(s.picked[:min(len(s.picked), 1)], id)
	}
}

func (s *screen) watch(e *group.Entry) {
	if payload, err := s.Game(e); !ui.Report(s.Window, err) {
		s.Watch(link.Hyphenate(payload))
	}
}

// Mode implements [screens.Modal].
func (s *screen) Mode() input.Mode {
	return input.Mode{Name: fmt.Sprint(s.joining(), len(s.picked), len(s.Receipt().LeftOut))}
}

// Pause implements [screens.Pauser].
func (s *screen) Pause() { s.field.pause() }

// Close implements [screens.Closer].
func (s *screen) Close() {
	s.field.pause()
	s.par.Update(nil)
	s.Group.Close()
}
