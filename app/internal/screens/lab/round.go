package lab

import (
	"slices"

	"quadrille/app/internal/platform/store"
	"quadrille/app/internal/play/ownbot"
	"quadrille/engine"
)

// A round is many games between two bots. Each seed, from 0, is played twice
// with the seats swapped, as by arena play -swap: in game i, the bot has seat i%2.
type round struct {
	series
	bot    store.Item   // the one that is being worked on, as the round began
	setup  engine.Setup // with that bot in the first seat
	rival  string       // what the other is called
	length int
	played []*played
}

func (r *round) next() (engine.Setup, bool) {
	n := len(r.played)
	setup, seat := r.setup.Clone(), n%2
	setup.Seed = uint64(n / 2)
	setup.Seats[0], setup.Seats[seat] = setup.Seats[seat], setup.Seats[0]
	return setup, n == 0 || n < r.length && !slices.ContainsFunc(r.played[n-1].journals, unplayable)
}

func (r *round) record(g *played) { r.played = append(r.played, g) }

// unplayable reports whether a bot did not even load, so that more games would
// show nothing new.
func unplayable(j *ownbot.Journal) bool {
	note, _ := j.At(ownbot.Loading)
	return note.Fault != ""
}
