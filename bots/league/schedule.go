// Package league says who meets whom in a league of bots, and ranks them by what
// came of it. The arena and the lab play the games, each in its own way. It
// knows no game, and imports only engine and the standard library.
package league

import (
	"cmp"
	"slices"
	"strings"

	"quadrille/engine"
)

// MaxBots is the size of the largest league.
const MaxBots = 32

// Compare orders bots by their names. Numbered so, the same bots play the same
// games however and wherever they were entered.
func Compare(a, b string) int {
	return cmp.Or(strings.Compare(strings.ToLower(a), strings.ToLower(b)), strings.Compare(a, b))
}

// A Plan is the size of a league. It has from Seats to [MaxBots] bots, and at
// least two seats.
type Plan struct{ Bots, Seats, Boards, Seeds int }

// A Fixture is one game of a league. Everything is counted from 0.
type Fixture struct {
	Board, Seed int
	Bots        []int // by seat
}

// Fixtures lists the games seed by seed, or refuses if there are over most.
//
// On each board and seed, every bot has every seat equally often, and meets every
// other at least twice. With two seats, that is each pairing from both seats.
// More seeds add games and change none.
func (p Plan) Fixtures(most int) ([]Fixture, error) {
	var fixtures []Fixture
	ring := make(ring, p.Bots)
	for seed := range p.Seeds {
		for _, pattern := range ring.patterns(p.Seats) {
			for first := range p.Bots {
				bots := make([]int, p.Seats)
				for seat, offset := range pattern {
					bots[seat] = (first + offset) % p.Bots
				}
				for board := range p.Boards {
					fixtures = append(fixtures, Fixture{board, seed, bots})
				}
			}
		}
		if len(fixtures) > most {
			return nil, engine.Because("league.tooManyGames", "a league has at most {{count}} games", "count", most)
		}
	}
	return fixtures, nil
}

// A ring has the bots stand in a circle. A pattern of places on it, turned once
// round, makes a game for each bot and gives each bot every seat. Two bots then
// meet once for every two places of the pattern that are as far apart as they.
// The ring counts those meetings, by distance.
type ring []int

// patterns returns those of one more seed. Each place goes where the bots have
// met least so far, so that later seeds even out what one cannot.
func (r ring) patterns(seats int) (patterns [][]int) {
	before, place := slices.Clone(r), 0
	for !r.allMetTwiceSince(before) {
		pattern := []int{0}
		for len(pattern) < seats {
			place = r.leastMet(pattern, place)
			r.meet(pattern, place)
			pattern = append(pattern, place)
		}
		patterns = append(patterns, pattern)
	}
	return patterns
}

func (r ring) allMetTwiceSince(before ring) bool {
	for distance := 1; distance < len(r); distance++ {
		if r[distance] < before[distance]+2 {
			return false
		}
	}
	return true
}

// meet counts the meetings that one more place adds to a pattern.
func (r ring) meet(pattern []int, place int) {
	for _, other := range pattern {
		r[(place-other+len(r))%len(r)]++
		r[(other-place+len(r))%len(r)]++
	}
}

// leastMet returns the free place that leaves the meetings most even: the first
// such after the last one taken.
func (r ring) leastMet(pattern []int, last int) (best int) {
	least := -1
	for step := range len(r) {
		place := (last + 1 + step) % len(r)
		if slices.Contains(pattern, place) {
			continue
		}
		tried, squares := slices.Clone(r), 0
		tried.meet(pattern, place)
		for _, meetings := range tried {
			squares += meetings * meetings
		}
		if least < 0 || squares < least {
			best, least = place, squares
		}
	}
	return best
}
