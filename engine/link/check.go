package link

import (
	"cmp"
	"fmt"
	"slices"

	"quadrille/engine"
)

// check holds for a record what its parts cannot know alone.
func (r *Record) check() error {
	return cmp.Or(r.checkGames(), r.checkRoom(), r.checkBoards(), r.checkTurns(), r.checkNames(), r.checkSeat(), r.checkPost())
}

// alteredUnless returns the error for a link that no program would write, unless it is sound.
func alteredUnless(sound bool, why string) error {
	if sound {
		return nil
	}
	return fmt.Errorf("%w: %s", ErrAltered, why)
}

// checkGames holds the number of logs to what the record's kind says.
func (r *Record) checkGames() error {
	if r.Games > MaxGames {
		return tooLarge(engine.Because("link.tooManyGames", "the limit is {{count}} games", "count", MaxGames))
	}
	logs := len(r.Logs)
	sound := logs == 1
	switch r.Kind {
	case Round, FirstTo:
		if r.Kind == FirstTo && (r.Wins < 1 || r.Wins > r.Games) {
			return alteredUnless(false, "nobody could win it")
		}
		sound = logs >= 1 && logs <= r.Games
	case Board, Invitation:
		sound = logs == 0
	case Challenge:
		sound = logs == len(r.Attempts) && logs >= 1 && logs <= maxAttempts
	case Group:
		trials, runs := len(r.Contest.Trials), r.Contest.Runs
		sound = trials >= 1 && trials <= MaxTrials && logs == len(runs) && logs <= MaxPeople*MaxTrials &&
			!slices.ContainsFunc(runs, func(run Run) bool { return run.Trial < 0 || run.Trial >= trials })
	}
	return alteredUnless(sound, "it has the wrong number of games")
}

func (r *Record) checkRoom() error {
	room := r.Post.Room
	needless := room == Room{} && r.Kind != Invitation
	return alteredUnless(needless || len(room.Key) == RoomKeyLen && len(room.Relay) <= MaxRelayLen, "it names no room")
}

func (r *Record) checkBoards() error {
	bothOrNeither := func(s engine.Setup) bool { return (s.Board == "") == (s.BoardText == "") }
	return alteredUnless(!slices.ContainsFunc(r.setups(), bothOrNeither), "it must name a board or carry one")
}

func (r *Record) checkTurns() error {
	turns := 0
	for _, log := range r.Logs {
		if turns += log.Turns(); turns > MaxTurns {
			return errTurnLimit
		}
	}
	return nil
}

// checkNames takes those outside the setup, which is checked when its game starts.
func (r *Record) checkNames() error {
	err := engine.CheckName(r.Contest.Title)
	for _, attempt := range r.Attempts {
		err = cmp.Or(err, engine.CheckName(attempt.Name))
	}
	for _, run := range r.Contest.Runs {
		err = cmp.Or(err, engine.CheckName(run.Name))
	}
	if err != nil {
		return fmt.Errorf("%w: %w", ErrAltered, err)
	}
	return nil
}

func (r *Record) checkSeat() error {
	return alteredUnless(r.Kind != Seat || r.Seat >= 0 && r.Seat < len(r.Setup.Seats) && len(r.Secret) == SecretLen, "it hands over no seat")
}

func (r *Record) checkPost() error {
	p, seats := &r.Post, r.Setup.Seats
	switch {
	case !r.byPost():
		return nil
	case p.Plan != 0 && len(seats) > MaxSealedSeats:
		return tooLarge(engine.Because("link.tooManySealed", "the limit is {{count}} seats with sealed orders", "count", MaxSealedSeats))
	case p.Plan < 0 || p.Plan > MaxPlan:
		return tooLarge(engine.Because("link.planTooLong", "the limit is {{count}} turns in a plan", "count", MaxPlan))
	}
	bySeat := len(p.Claims) == len(seats) && (p.Queues == nil || len(p.Queues) == len(seats))
	return alteredUnless(bySeat && p.ordersFit(seats), "its orders do not fit its seats")
}

func (p *Post) ordersFit(seats []engine.Seat) bool {
	if p.Plan == 0 {
		return len(p.Orders) == 0 && len(p.Keys) == 0 && p.Lead == 0 && !p.Brief
	}
	live := p.Room.Key != ""
	if len(p.Orders) != len(seats) || len(p.Keys) != len(seats) || p.Lead < 0 || p.Lead >= len(seats) || p.Brief && !live {
		return false
	}
	for seat, o := range p.Orders {
		unopened, opened := o == Order{Seal: o.Seal}, o.Seal == "" && len(o.Key) == KeyLen && o.Plan != ""
		mayOrder := seats[seat].Bot == "" || live && !o.Given() // every device works out a bot's moves
		keyFits := p.Keys[seat] == "" || len(p.Keys[seat]) == KeyLen
		if !(unopened || opened) || !mayOrder || !keyFits {
			return false
		}
	}
	return true
}
