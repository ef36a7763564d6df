package group

import (
	"cmp"
	"slices"
	"time"

	"quadrille/engine/link"
)

// A Receipt says what became of the links that were given by hand.
type Receipt struct {
	New     []string // the names on the runs that count
	Known   int      // runs that changed nothing
	LeftOut []Refusal
}

// A Refusal is a link or a run that was left out.
type Refusal struct {
	Name string // of its player, if it has one
	Why  error
	// Of is the link, if the trouble is that it is of something else.
	Of *link.Record
}

// An inbox is the runs that wait to be replayed.
type inbox struct {
	waiting []arrival
	receipt Receipt
	unsaved bool
}

type arrival struct {
	link.Run
	log    link.Log
	byHand bool
}

// Receive takes in a link that was given by hand, or why one does not open.
func (g *Group) Receive(record link.Record, err error) {
	refusals := &g.inbox.receipt.LeftOut
	switch {
	case err != nil:
		*refusals = append(*refusals, Refusal{Why: err})
	case !g.has(record):
		*refusals = append(*refusals, Refusal{Name: playerOf(record), Why: ErrOtherGroup, Of: &record})
	default:
		g.queue(record, true)
	}
}

// playerOf is the first name in a link, if there is any.
func playerOf(r link.Record) string {
	var names []string
	for _, run := range r.Contest.Runs {
		names = append(names, run.Name)
	}
	for _, a := range r.Attempts {
		names = append(names, a.Name)
	}
	for _, seat := range r.Setup.Seats {
		names = append(names, seat.Name)
	}
	return cmp.Or(names...)
}

func (g *Group) queue(record link.Record, byHand bool) {
	for i, run := range record.Contest.Runs {
		g.inbox.waiting = append(g.inbox.waiting, arrival{run, record.Logs[i], byHand})
	}
}

// Waiting counts the runs that have yet to be replayed.
func (g *Group) Waiting() int { return len(g.inbox.waiting) }

// Receipt is of all links since the last [Group.ForgetReceipt].
func (g *Group) Receipt() Receipt { return g.inbox.receipt }

// ForgetReceipt begins a new one.
func (g *Group) ForgetReceipt() { g.inbox.receipt = Receipt{} }

// checkWaiting replays runs for a moment, and stores the table once none is left.
func (g *Group) checkWaiting() {
	const slice = 50 * time.Millisecond
	in, clock := &g.inbox, g.groups.Clock
	for began := clock.Now(); len(in.waiting) > 0 && clock.Now().Sub(began) < slice; in.waiting = in.waiting[1:] {
		next := in.waiting[0]
		counts, err := g.admit(next)
		switch in.unsaved = in.unsaved || counts; {
		case !next.byHand:
		case err != nil:
			in.receipt.LeftOut = append(in.receipt.LeftOut, Refusal{Name: next.Name, Why: err})
		case counts:
			in.receipt.New = append(in.receipt.New, next.Name)
		default:
			in.receipt.Known++
		}
	}
	if len(in.waiting) > 0 {
		clock.After(0, func() {}) // for the next update
	} else {
		g.flush()
	}
}

func (g *Group) flush() {
	if g.inbox.unsaved {
		g.inbox.unsaved = false
		g.save()
	}
}

// admit reports whether a run has changed the table.
func (g *Group) admit(a arrival) (bool, error) {
	known := g.Entry(a.Who, a.Trial)
	if known != nil && known.Log == a.log {
		return false, nil
	}
	if known == nil && len(g.known.Entries) >= link.MaxPeople {
		if people := g.people(); len(people) >= link.MaxPeople && !slices.ContainsFunc(people, func(p Person) bool { return p.ID == a.Who }) {
			return false, errFull
		}
	}
	e, err := g.check(a.Run, a.log)
	return err == nil && g.add(e), err
}
