package games

import (
	"cmp"
	"slices"
	"strconv"

	"quadrille/app/internal/play/trial"
	"quadrille/app/internal/ui/messages"
	"quadrille/engine"
	"quadrille/tracks"
)

// Nobody stands where a seat's number would, if no seat is meant.
const Nobody = -1

// Say returns a message in the variant that it has for this game, if any.
func (k *Kit) Say(id string, args ...any) string {
	return messages.Say(id, append(args, "context", k.Info().ID)...)
}

// own returns a message from the game's own file.
func (k *Kit) own(key string, args ...any) string { return messages.Say(k.Info().ID+key, args...) }

func (k *Kit) Title() string              { return k.own(".title") }
func (k *Kit) Tagline() string            { return k.own(".tagline") }
func (k *Kit) BoardNote(id string) string { return k.own(".board." + id + ".note") }

// BoardName names a built-in board by its id, or else one of a person's own.
func (k *Kit) BoardName(id, ownName string) string {
	if l := k.Lesson(id); l != nil {
		return k.LessonName(l)
	}
	if id != "" {
		return k.own(".board." + id)
	}
	return cmp.Or(ownName, k.Say("game.customBoard"))
}

// OptionLabel names an option, and OptionChoices its values if they have names.
func (k *Kit) OptionLabel(o engine.Option) string { return k.own(".option." + o.Name) }

func (k *Kit) OptionChoices(o engine.Option) (names []string) {
	for i := range o.Choices {
		names = append(names, k.own(".option."+o.Name+"."+strconv.Itoa(i)))
	}
	return names
}

// Turn names a turn by its number from 1: "Round 9". Turns counts them.
func (k *Kit) Turn(number int) string { return k.own(".turn", "number", number) }
func (k *Kit) Turns(count int) string { return k.own(".turns", "count", count) }

// TurnNumber is the number of the turn that a state is in. Once the game is
// over it is that of the last.
func TurnNumber(turn int, due []int) int { return turn + min(len(due), 1) }

// Result is a seat's score with its unit, or says that it has none.
func (k *Kit) Result(s engine.Standing) string {
	switch {
	case !s.Score.Valid():
		return k.Say("game.noResult")
	case k.Score != nil:
		return k.Score(s)
	}
	return k.own(".result", "count", int(s.Score.Num))
}

// Brief is [Kit.Result] where there is room for only a few characters.
func (k *Kit) Brief(s engine.Standing) string {
	switch {
	case !s.Score.Valid():
		return "–"
	case k.Score != nil:
		return k.Score(s)
	}
	return k.own(".result", "context", "brief", "count", int(s.Score.Num))
}

// Placed says how one of some seats did: "2nd · 35.9 s".
func (k *Kit) Placed(s engine.Standing, seats int) string {
	if seats == 1 || !s.Score.Valid() {
		return k.Result(s)
	}
	return messages.Dotted(messages.Say("ui.place", "place", s.Place), k.Result(s))
}

// TrialTitle names a trial, or any game on its board.
func (k *Kit) TrialTitle(t trial.Trial) string {
	if t.Day != "" {
		return k.DailyTitle(t.Day)
	}
	return k.BoardName(t.Board, t.BoardName)
}

// You returns the seat that the page speaks to: that of the only person at the
// device, if they have given no name. Otherwise it is [Nobody].
func You(setup engine.Setup, own []int) int {
	if len(own) == 1 && setup.Seats[own[0]].Name == "" {
		return own[0]
	}
	return Nobody
}

// Names returns what to call each seat. Seats that share a name get their
// numbers after it.
func (k *Kit) Names(setup engine.Setup, you int) []string {
	var plain []string
	for seat := range setup.Seats {
		plain = append(plain, k.name(setup, seat))
	}
	names := slices.Clone(plain)
	for seat, name := range plain {
		if seat == you {
			names[seat] = k.Say("game.you")
		} else if slices.Index(plain, name) < seat || slices.Contains(plain[seat+1:], name) {
			names[seat] = k.Say("game.numbered", "name", name, "number", seat+1)
		}
	}
	return names
}

func (k *Kit) name(setup engine.Setup, seat int) string {
	switch who, rival := setup.Seats[seat], RivalAt(setup.Seats, seat); {
	case who.Name != "":
		return who.Name
	case who.Bot == "" || who.Bot == tracks.Recorded:
		return k.Say("game.player", "number", seat+1)
	case rival.Level > 0:
		return rival.Name()
	default:
		return k.Say("game.bot")
	}
}

// Winners lists the seats that have first place and a score.
func Winners(standings []engine.Standing) []int {
	var seats []int
	for seat, standing := range standings {
		if standing.Place == 1 && standing.Score.Valid() {
			seats = append(seats, seat)
		}
	}
	return seats
}

// Verdict says how a game ended: "Ann wins", "A draw".
func (k *Kit) Verdict(standings []engine.Standing, names []string, you int) string {
	switch winners := Winners(standings); {
	case len(standings) == 1 && len(winners) == 1:
		return k.Say("game.finished", "result", k.Result(standings[0]))
	case len(standings) == 1:
		return k.Result(standings[0])
	case len(winners) == 0:
		return k.Say("game.noWinner")
	case len(winners) > 1:
		return k.Say("game.draw")
	default:
		return about(names, you, winners[0], "game.wins")
	}
}

// Outcome is the [Kit.Verdict] of a match that is over. Where a score stands, a
// seat can win that left while the game went on, and that is said.
func (k *Kit) Outcome(m *engine.Match, names []string, you int) string {
	standings, log := m.State().Standings(), m.Log()
	if len(log) > 0 && stillIn(standings) == 0 {
		log = log[:len(log)-1] // the last one to leave has only ended the game
	}
	winners := Winners(standings)
	left := func(e engine.Entry) bool { return e.Kind == engine.Resign && e.Seat == winners[0] }
	if len(winners) == 1 && slices.ContainsFunc(log, left) {
		return about(names, you, winners[0], "game.winsAbsent")
	}
	return k.Verdict(standings, names, you)
}

// Resigning says what it does to a game, and to their result, if a player resigns.
func (k *Kit) Resigning(standings []engine.Standing) string {
	id := "game.resigning.goesOn"
	if stillIn(standings) <= k.Info().MinSeats {
		id = "game.resigning.ends"
	}
	return messages.Sentences(k.Say(id), messages.Optional("game.resigning.result", "context", k.Info().ID))
}

func stillIn(standings []engine.Standing) (seats int) {
	for _, standing := range standings {
		if !standing.Out {
			seats++
		}
	}
	return seats
}

func about(names []string, you, seat int, id string, args ...any) string {
	if args = append(args, "name", names[seat]); seat == you {
		args = append(args, "context", "you")
	}
	return messages.Say(id, args...)
}
