package link

import (
	"maps"
	"math"
	"slices"

	"quadrille/engine"
	"quadrille/engine/link/internal/pack"
)

// words are spelled by their index, and any other word letter by letter, so
// the list only saves space: a new game, board or option works without being in it.
// It may grow at its end, up to wordSlots-1 entries.
var words = []string{
	"", "racetrack", "cycles", "robots", "rookie", "classic", "champion", "random",
	"laps", "rotate", "size", "difficulty", "width", "height", "rocks", "ticks",
	"money", "capacity", "turns", "open",
	"oval", "chicane", "hairpins", "dunes", "fork", "narrows", "grand", "hillclimb",
	"pocket", "crossroads", "orbit", "orchard", "compass",
	"first-shift", "two-bridges", "moat", "warehouse", "piers", "marsh", "causeway", "millpond",
	"faceoff", "duck-pond",
}

const (
	wordSlots   = 64
	spelledOut  = wordSlots - 1
	maxWordLen  = 40
	maxOptions  = 32
	kindSlots   = 16
	maxAttempts = 2
)

// codeHead writes or reads the record's kind, id and setup, and then what its
// kind adds to them.
func (r *Record) codeHead(c *pack.Coder) {
	if r.Kind = Kind(c.Below(uint64(r.Kind), kindSlots)); r.Kind >= kinds {
		c.Fail(ErrNewer)
	}
	if r.Kind != Board && r.Kind != Invitation {
		r.ID = ID(c.Bits(uint64(r.ID), IDBits))
	}
	if r.Kind == Group {
		r.Contest.code(c)
		return
	}
	r.Setup = codeSetup(c, r.Setup)
	switch r.Kind {
	case Game:
		r.Aids = codeAids(c, r.Aids)
	case Round:
		r.Aids = codeAids(c, r.Aids)
		r.Games = codeInt(c, r.Games)
	case FirstTo:
		r.Aids = codeAids(c, r.Aids)
		r.Games, r.Wins = codeInt(c, r.Games), codeInt(c, r.Wins)
	case Challenge:
		attempts := make([]Attempt, 1+c.Below(uint64(len(r.Attempts)-1), maxAttempts))
		copy(attempts, r.Attempts)
		for i, a := range attempts {
			attempts[i] = Attempt{Name: c.Short(a.Name, engine.MaxNameLen), Aids: codeAids(c, a.Aids)}
		}
		r.Attempts = attempts
	case Friends, Seat:
		r.Post.code(c, r.Setup.Seats)
	}
}

func codeAids(c *pack.Coder, aids Aids) Aids {
	value := c.Number(uint64(aids))
	if value > uint64(allAids) {
		c.Fail(ErrNewer)
	}
	return Aids(value)
}

func codeSetup(c *pack.Coder, in engine.Setup) engine.Setup {
	out := engine.Setup{BoardText: in.BoardText, Options: map[string]int{}}
	out.Game = codeWord(c, in.Game)
	out.Rules = codeInt(c, in.Rules)
	out.Board = codeWord(c, in.Board)
	out.Seed = c.Number(in.Seed)

	seats := codeInt(c, len(in.Seats))
	if seats > engine.MaxSeats {
		c.Fail(tooLarge(engine.Because("link.tooManySeats", "the limit is {{count}} seats", "count", engine.MaxSeats)))
		return out
	}
	out.Seats = make([]engine.Seat, seats)
	copy(out.Seats, in.Seats)
	for i := range out.Seats {
		seat := &out.Seats[i]
		if c.Bool(seat.Bot != "") {
			seat.Bot = codeWord(c, seat.Bot)
		}
		seat.Name = c.Short(seat.Name, engine.MaxNameLen)
	}

	names := slices.Sorted(maps.Keys(in.Options))
	for i := 0; c.Bool(i < len(names)); i++ {
		if i == maxOptions {
			c.Fail(pack.ErrCorrupt)
			break
		}
		name := ""
		if !c.Reading() {
			name = names[i]
		}
		name = codeWord(c, name)
		out.Options[name] = codeInt(c, in.Options[name])
	}
	return out
}

func codeWord(c *pack.Coder, word string) string {
	index := slices.Index(words, word)
	if index < 0 {
		index = spelledOut
	}
	switch index = int(c.Below(uint64(index), wordSlots)); {
	case index == spelledOut:
		return c.Short(word, maxWordLen)
	case index >= len(words):
		c.Fail(ErrNewer)
		return ""
	}
	return words[index]
}

// codeInt codes a number from 0 to the largest int32.
func codeInt(c *pack.Coder, n int) int {
	value := c.Number(uint64(n))
	if value > math.MaxInt32 {
		c.Fail(pack.ErrCorrupt)
		return 0
	}
	return int(value)
}
