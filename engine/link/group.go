package link

import (
	"quadrille/engine"
	"quadrille/engine/link/internal/pack"
)

// Limits on a [Contest].
const (
	MaxTrials = 12
	MaxPeople = 200
)

// A Contest is what a Group link holds: games that many people each play alone, and
// any number of their runs. With none it is an invitation.
type Contest struct {
	Title  string         // may be empty
	Trials []engine.Setup // each with one seat that is no bot's
	Barred Aids
	First  bool // a person's first attempt counts, and not their best

	// Runs says what each of the record's logs is.
	Runs []Run
}

// A Run is one person's attempt in a [Contest].
type Run struct {
	Who   ID // drawn by their device, so that two of one name stay two
	Name  string
	Trial int // an index
	Aids  Aids
}

func (t *Contest) code(c *pack.Coder) {
	t.Title, t.Barred, t.First = c.Short(t.Title, engine.MaxNameLen), codeAids(c, t.Barred), c.Bool(t.First)
	trials := make([]engine.Setup, 1+c.Below(uint64(len(t.Trials)-1), MaxTrials))
	copy(trials, t.Trials)
	for i := range trials {
		trials[i] = codeSetup(c, trials[i])
	}
	var runs []Run
	for last := (Run{}); len(runs) <= MaxPeople*MaxTrials && c.Bool(len(runs) < len(t.Runs)); runs = append(runs, last) {
		var run Run
		if !c.Reading() {
			run = t.Runs[len(runs)]
		}
		if c.Bool(run.Who != last.Who || run.Name != last.Name) {
			last.Who, last.Name = ID(c.Bits(uint64(run.Who), IDBits)), c.Short(run.Name, engine.MaxNameLen)
		}
		last.Trial, last.Aids = int(c.Below(uint64(run.Trial), uint64(len(trials)))), codeAids(c, run.Aids)
	}
	t.Trials, t.Runs = trials, runs
}

// nextDrawn returns the first trial whose board is neither named nor known yet, or nil.
func (t *Contest) nextDrawn() *engine.Setup {
	for i, setup := range t.Trials {
		if setup.Board == "" && setup.BoardText == "" {
			return &t.Trials[i]
		}
	}
	return nil
}
