package robots

import (
	"cmp"
	"fmt"
	"slices"

	"quadrille/engine"
)

// A turn is the playing of one command from each robot.
type turn struct {
	*State
	commands []Command // by seat
	running  int       // the seat whose command is being carried out
	pushed   seatSet
	events   []engine.Event
}

// Apply plays a turn. A command that the rules punish with death is no error;
// a move that is not spelt as [Command.Move] spells it is.
func (s *State) Apply(moves []engine.Move) ([]engine.Event, error) {
	due := s.Due()
	if len(due) == 0 {
		return nil, engine.ErrOver
	}
	commands, err := s.parse(moves, due)
	if err != nil {
		return nil, err
	}
	t := turn{State: s, commands: commands}
	bidders := t.collectBids(moves, due)
	t.sortByBid(bidders)
	for _, seat := range bidders {
		t.run(seat)
	}
	s.turn++
	t.removeTheBroke()
	s.lookAround()
	return t.events, nil
}

func (s *State) parse(moves []engine.Move, due []int) ([]Command, error) {
	if len(moves) != len(s.robots) {
		return nil, fmt.Errorf("%d moves for %d robots", len(moves), len(s.robots))
	}
	commands := make([]Command, len(moves))
	for seat, move := range moves {
		if !slices.Contains(due, seat) {
			if move != "" {
				return nil, fmt.Errorf("robot %d is dead", seat+1)
			}
			continue
		}
		if move == Garbled {
			continue
		}
		c, err := ParseCommand(string(move))
		if err != nil {
			return nil, fmt.Errorf("robot %d: %w", seat+1, err)
		}
		if c.Move() != move {
			return nil, fmt.Errorf("robot %d: %.40q must be spelt %.40q", seat+1, move, c.Move())
		}
		commands[seat] = c
	}
	return commands, nil
}

// collectBids kills the robots whose commands are fatal, charges the others
// and returns their seats.
func (t *turn) collectBids(moves []engine.Move, due []int) (bidders []int) {
	for _, seat := range due {
		t.running = seat
		switch c := t.commands[seat]; {
		case moves[seat] == Garbled:
			t.die(seat, Malformed)
		case c.Bid == 0:
			t.die(seat, BidNothing)
		case !c.affords(t.robots[seat].money):
			t.die(seat, Overspent)
		default:
			t.robots[seat].money -= c.price()
			bidders = append(bidders, seat)
		}
	}
	return bidders
}

// sortByBid puts the highest signed bid first, and draws lots among equals.
func (t *turn) sortByBid(seats []int) {
	t.rand.Shuffle(len(seats), func(i, j int) { seats[i], seats[j] = seats[j], seats[i] })
	slices.SortStableFunc(seats, func(a, b int) int { return cmp.Compare(t.commands[b].Bid, t.commands[a].Bid) })
}

func (t *turn) run(seat int) {
	t.running = seat
	c, at := t.commands[seat], t.robots[seat].at
	e := engine.Event{Kind: Commanded, Seat: seat, From: at, To: at, Other: int(c.Verb), Value: int64(c.Bid)}
	if t.pushed.has(seat) {
		e.Kind = Lost
		t.events = append(t.events, e)
		return
	}
	if c.Verb == Move {
		e.To = at.Add(c.Dir.Step())
	}
	t.events = append(t.events, e)

	if c.Verb == Move {
		t.move(seat, c.Dir.Step())
		return
	}
	for _, id := range c.IDs {
		i, ok := t.board.Find(id)
		switch {
		case !ok:
		case c.Verb == Pick:
			t.pick(seat, i)
		case t.items[i].carriedBy(seat):
			t.drop(seat, i)
		}
	}
}

// move takes a robot one step, along with the chain of robots in its way.
func (t *turn) move(seat int, step engine.Point) {
	chain := []int{seat}
	end := t.robots[seat].at.Add(step)
	for next := t.robotAt(end); next != Nobody; next = t.robotAt(end) {
		t.push(next, step)
		chain = append(chain, next)
		end = end.Add(step)
	}
	ground := t.board.Cells.At(end)
	if ground == Wall {
		t.emit(Blocked, seat, step, 0)
		return
	}
	for _, link := range slices.Backward(chain) {
		t.emit(engine.Moved, link, step, 0)
		r := &t.robots[link]
		r.at, r.step = r.at.Add(step), step
	}
	if ground == Water {
		t.die(chain[len(chain)-1], Drowned)
	}
}

func (t *turn) robotAt(p engine.Point) int {
	for seat, r := range t.robots {
		if r.at == p && r.fate == Alive && !t.ghosts.has(seat) {
			return seat
		}
	}
	return Nobody
}

// push costs a robot its command, if that is still to run, and one package.
func (t *turn) push(seat int, step engine.Point) {
	t.pushed.add(seat)
	t.emit(Pushed, seat, step, 0)
	var load []int
	for i, it := range t.items {
		if it.carriedBy(seat) {
			load = append(load, i)
		}
	}
	if len(load) > 0 {
		t.drop(seat, load[t.rand.IntN(len(load))])
	}
}

func (t *turn) pick(seat, i int) {
	r, it, p := &t.robots[seat], &t.items[i], t.board.Packages[i]
	if !it.liesOn(t.cellOf(seat)) || p.Weight > t.capacity-r.load {
		return
	}
	it.phase, it.carrier = carried, uint8(seat)
	r.load += p.Weight
	t.emit(Picked, seat, engine.Point{}, p.ID)
}

func (t *turn) drop(seat, i int) {
	r, it, p := &t.robots[seat], &t.items[i], t.board.Packages[i]
	r.load -= p.Weight
	it.cell = t.cellOf(seat)
	if r.at != p.Dest {
		it.phase = dropped
		t.emit(Dropped, seat, engine.Point{}, p.ID)
		return
	}
	it.phase = delivered
	t.left--
	r.score += int64(p.Weight)
	t.emit(Delivered, seat, engine.Point{}, p.ID)
}

// removeTheBroke kills the robots that could not bid in the next turn, if the
// game has one.
func (t *turn) removeTheBroke() {
	for _, seat := range t.Due() {
		if t.robots[seat].money == 0 {
			t.running = seat
			t.die(seat, Broke)
		}
	}
}

func (t *turn) die(seat int, fate Fate) {
	t.kill(seat, fate)
	t.emit(Died, seat, engine.Point{}, int(fate))
}

func (t *turn) emit(kind engine.EventKind, seat int, step engine.Point, value int) {
	at := t.robots[seat].at
	t.events = append(t.events, engine.Event{
		Kind: kind, Seat: seat, From: at, To: at.Add(step), Other: t.running, Value: int64(value),
	})
}
