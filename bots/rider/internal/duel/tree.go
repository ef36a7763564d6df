package duel

import (
	"cmp"
	"math"

	"quadrille/bots/rider/internal/bitboard"
	"quadrille/engine"
)

// The tree's payoffs are ours, from -1 for a loss to 1 for a win, and cost the rival
// as much.
const (
	drawPayoff = -0.12 // Champion can often make up a little ground
	curiosity  = 0.12  // what a move gains by being seldom tried

	// An ending is solved unless the judge's odds are better than this.
	surePayoff = 0.9

	glance     = 24      // visits that are made whatever the budget
	offerEvery = 256     // visits
	mostVisits = 1 << 17 // which keeps the tree under 30 MB
)

// A node is a position that the tree has come to. Its arrays have our side first.
type node struct {
	next   [4][4]*node // by our move and the reply
	moves  [2][4]record
	visits float32
	total  float32 // of the visits' payoffs
	final  bool    // looking on could not change much, so it has had one visit
}

// A record is how a move has done for its side, whatever the other side did.
type record struct{ tries, total float32 }

// signs turn a payoff into what it is worth to each side.
var signs = [2]float32{1, -1}

// grow is a Monte Carlo tree search with decoupled choices, and the judge's odds in
// place of playing a game out. It takes the risks that pay against a rival who has
// to guess, where alpha-beta would give ground away to dodge every one.
func (s *Searcher) grow(offer func(engine.Dir)) (best engine.Dir) {
	if s.root == nil || s.root.final {
		s.root = s.newNode()
	}
	free, me, rival := s.free, s.me, s.rival
	for n, done := 1, false; !done; n++ {
		s.visit(s.root)
		s.free, s.me, s.rival = free, me, rival
		s.spend(expanding)
		done = n >= glance && (!s.meter.Spend(0) || s.root.visits >= mostVisits)
		if move := s.root.favourite(); n == glance || move != best && (done || n%offerEvery == 0) {
			best = move
			offer(best)
		}
	}
	return best
}

// known returns what the tree has found out about p, if it was grown one tick before.
func (s *Searcher) known(p *Position) *node {
	move, reply, free := s.me.Toward(p.Me), s.rival.Toward(p.Rival), s.free
	free.Remove(p.Me)
	free.Remove(p.Rival)
	if s.root == nil || free != p.Free || s.me.Next(move) != p.Me || s.rival.Next(reply) != p.Rival {
		return nil
	}
	return s.root.next[move][reply]
}

// newNode returns a node for the present position. A move into a wall starts with an
// endless loss, and one into a dead end with so much that it is the last resort.
func (s *Searcher) newNode() *node {
	n, heads := &node{visits: 1}, [2]bitboard.Cell{s.me, s.rival}
	for side, head := range heads {
		for _, d := range engine.Dirs() {
			switch to, other := head.Next(d), heads[1-side]; {
			case !s.free.Has(to):
				n.moves[side][d].total = float32(math.Inf(-1))
			case s.free.Exits(to) == 0 && other.Next(other.Toward(to)) != to:
				n.moves[side][d].total = -4 * mostVisits
			}
		}
	}
	return n
}

// visit rides from n to a new or final position, and adds its payoff to all on the way.
func (s *Searcher) visit(n *node) (payoff float32) {
	move, reply := n.choose(0), n.choose(1)
	s.me, s.rival = s.me.Next(move), s.rival.Next(reply)
	s.free.Remove(s.me)
	s.free.Remove(s.rival)
	switch next := n.next[move][reply]; {
	case s.me == s.rival:
		payoff = drawPayoff
	case next == nil:
		next = s.newNode()
		next.total, next.final = s.payoff()
		n.next[move][reply], payoff = next, next.total
	case next.final:
		payoff = next.total
	default:
		payoff = s.visit(next)
	}
	n.visits, n.total = n.visits+1, n.total+payoff
	for side, d := range [2]engine.Dir{move, reply} {
		r := &n.moves[side][d]
		r.tries, r.total = r.tries+1, r.total+signs[side]*payoff
	}
	return payoff
}

// payoff judges the present position, and reports whether it is final.
func (s *Searcher) payoff() (payoff float32, final bool) {
	s.spend(weighing)
	odds, apart := s.judge.Odds(&s.free, s.me, s.rival)
	if apart && max(odds, -odds) < surePayoff && s.judge.Largest() <= smallEnding {
		odds = float32(cmp.Compare(s.outlasts(), 0))
	}
	if apart && odds == 0 {
		return drawPayoff, true
	}
	return odds, apart
}

// choose picks the move that a side tries next: one that has done well, or has
// seldom been tried. Each begins with one try that went as well as is usual here.
func (n *node) choose(side int) (best engine.Dir) {
	// The conversion forbids a fused multiply-add, so that all machines agree.
	start := signs[side]*n.total/n.visits + float32(curiosity*float32(math.Sqrt(float64(n.visits))))
	most := float32(math.Inf(-1))
	for d, r := range &n.moves[side] {
		if promise := (start + r.total) / (1 + r.tries); promise > most {
			best, most = engine.Dir(d), promise
		}
	}
	return best
}

// favourite is our move with the most tries, or of those the one that has done best.
func (n *node) favourite() (best engine.Dir) {
	for d, r := range &n.moves[0] {
		if b := n.moves[0][best]; r.tries > b.tries || r.tries == b.tries && r.total > b.total {
			best = engine.Dir(d)
		}
	}
	return best
}
