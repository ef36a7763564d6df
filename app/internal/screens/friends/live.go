package friends

import (
	"slices"
	"time"

	"quadrille/app/internal/platform/sound"
	"quadrille/app/internal/play/bylink"
	"quadrille/app/internal/play/room"
	"quadrille/app/internal/play/runner"
	"quadrille/app/internal/screens"
	"quadrille/app/internal/ui"
	"quadrille/engine"
)

// live is what a screen knows of its game's room.
type live struct {
	room  *room.Room
	leave func()

	fetched bool // the links that came before the screen opened
	current bool // the game has been seen on the room's table
	take    int  // that the clock runs for, or noTake
	called  bool // the player has been told that it is their move

	standsAt int  // the length of the log that the player's sealed order goes on from
	heldUp   bool // it has waited there for a while
}

// noTake stands for a take that not all are ready for.
const noTake = -1

func (s *screen) enterRoom() { s.room, s.leave = s.Rooms.Enter(s.game.Room(), s.game.Secret()) }

// byHand reports whether the player carries the links.
func (s *screen) byHand() bool {
	return s.room == nil || s.room.ByHand && s.room.Status() != room.Connecting
}

// shutOut reports whether the room waits for a word from the player.
func (s *screen) shutOut() bool {
	return !s.byHand() && (s.room.Status() == room.Asking || s.room.Status() == room.Displaced)
}

// keepInTouch exchanges links with the room. It reports false if the room has gone
// on to another game, and the page with it.
func (s *screen) keepInTouch() bool {
	r := s.room
	if r.Status() == room.Online && r.Away(s.game) == nil {
		r.ByHand = false
	}
	r.Fetch(s.game, !s.fetched)
	s.fetched = true
	s.save()
	onTable := r.Playing() == s.game.ID().String()
	if s.current && !onTable {
		s.toLobby()
		return false
	}
	s.current = onTable
	return true
}

func (s *screen) toLobby() { s.Window.Swap(invitation(s.Kit, s.room)) }

// speed is an index of the kit's ticks.
func (s *screen) speed() int { return min(max(s.room.Speed(), 0), len(s.Kit.Ticks)-1) }

// riding reports whether a game in lockstep needs the player's moves.
func (s *screen) riding() bool { return s.staging == inLockstep && s.game.MayQueue() }

// held reports whether the clock must wait for the other devices.
func (s *screen) held() bool { return s.riding() && s.take == noTake }

// keepTime starts and stops the clock of a game in real time together with those of
// the other devices. The clock of someone who is not in the game just follows.
func (s *screen) keepTime() {
	r, run := s.room, s.Runner
	if s.staging == inLockstep && !s.riding() && run.Paused() && run.Live() {
		run.Resume()
	}
	r.SetReady(s.staging == inLockstep && !s.game.Match().Over() && !run.Paused())
	if !s.riding() {
		return
	}
	if run.Waiting() >= runner.Patience {
		r.Retake()
	}
	take := noTake
	if r.Announced() && r.Unready(s.game) == nil {
		take = r.Take()
	}
	if take == s.take {
		return
	}
	if s.take = take; take != noTake {
		s.takeLead()
	}
	if run.Live() {
		run.Refresh()
	}
}

// takeLead gives harmless moves until the player is as far ahead as their moves
// need to reach the others.
func (s *screen) takeLead() {
	delay := s.room.Delay(s.game, s.Kit.Ticks[s.speed()])
	_ = s.apply(func() (err error) { // the player has been told
		for lead := s.lead(); err == nil && s.game.MayQueue() && lead != nil && !lead.Over() && lead.Len() < delay; lead = s.lead() {
			err = s.game.Queue(lead.State().(engine.Planner).Filler(s.game.Seat()))
		}
		return err
	})
}

// awaited lists the other people whom the game is waiting for.
func (s *screen) awaited() []int {
	g := s.game
	if s.staging == inLockstep {
		return s.room.Unready(g)
	}
	return slices.DeleteFunc(g.Awaited(), func(seat int) bool { return seat == g.Seat() })
}

// watchOrder notes when the player's order has waited long enough to say for whom.
func (s *screen) watchOrder() {
	g := s.game
	if g.Seat() == bylink.Nobody || !g.HasOrder(g.Seat()) {
		s.standsAt, s.heldUp = -1, false
	} else if at := g.Match().Len(); at != s.standsAt {
		s.standsAt, s.heldUp = at, false
		s.Host.After(time.Second, func() { s.heldUp = s.heldUp || s.standsAt == at })
	}
}

// callPlayer tells someone who is not looking that the game has begun to wait for them.
func (s *screen) callPlayer() {
	step := s.game.Next().Step
	due := (step == bylink.Move || step == bylink.Plan) && !s.People.Piloted(s.game.Seat())
	if s.staging == inLockstep {
		due = s.riding() && s.room.Unready(s.game) == nil
	}
	if due && !s.called && s.alert(s.say("friends.alert")) {
		s.Runner.Pause()
		s.Host.Redraw()
	}
	s.called = due
}

// alert calls someone whose page is out of sight, and reports whether it was.
func (n Needs) alert(text string) (hidden bool) {
	if hidden = n.Host.Alert(text, n.Prefs.On(notify)); hidden {
		sound.Gain.Play(n.Host, n.Prefs)
	}
	return hidden
}

// playNext puts another game on the table, for all who are here and want a seat.
// With too few of those, it leads to the lobby.
func (s *screen) playNext(setup engine.Setup) {
	if s.room.Playing() != s.game.ID().String() {
		return
	}
	s.room.Tally(s.game)
	if s.start(s.room, s.Kit, setup) != nil {
		ui.Report(s.Window, s.room.SetPlan(setup, s.room.Speed()))
	}
}

func (s *screen) rematch() { s.playNext(s.game.Match().Setup()) }

func (s *screen) nextBoard() {
	setup, _ := screens.NextBoard(s.Kit, s.Kit.SuggestForAll(), s.game.Match().Setup())
	s.playNext(setup)
}

// changePlan takes everyone back to the lobby.
func (s *screen) changePlan() {
	s.room.Tally(s.game)
	ui.Report(s.Window, s.room.SetPlan(s.game.Match().Setup(), s.room.Speed()))
}
