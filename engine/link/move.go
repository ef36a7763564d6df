package link

import (
	"hash/fnv"
	"maps"
	"slices"
	"strings"

	"quadrille/engine"
	"quadrille/engine/link/internal/pack"
)

// Limits on the bytes of a log's moves: of those that it spells out, and of all.
const (
	maxSpelled  = 256 << 10
	maxMoveText = 4 << 20
)

// A moveModel predicts each move of a log from those before.
//
// A move is coded as one that the state lists, if need be with another first
// word, such as a robot's bid. Only a move that is like none is spelled out.
type moveModel struct {
	listed  *pack.Predictor
	symbols map[uint64]int // see symbol
	habits  []habit        // by seat

	// wordWeights says how likely each use of a first word is, after each use.
	wordWeights [2][2]uint64

	words, whole  *pack.TextModel
	spelled, text int // bytes so far
}

// A habit is what a seat did last.
type habit struct {
	last, before int // the symbols of its last two moves; 0 if spelled
	word         int // what it did with its last first word
}

// What a move does with the first word of the listed move that it is like.
const (
	wordKept = iota
	wordChanged
)

func newMoveModel(seats int) *moveModel {
	return &moveModel{
		listed: pack.NewPredictor(3, 2), symbols: map[uint64]int{}, habits: make([]habit, seats),
		wordWeights: [2][2]uint64{wordKept: {8, 1}, wordChanged: {1, 1}},
		words:       pack.NewTextModel(), whole: pack.NewTextModel(),
	}
}

func (m *moveModel) clone() *moveModel {
	c := *m
	c.listed, c.words, c.whole = m.listed.Clone(), m.words.Clone(), m.whole.Clone()
	c.symbols, c.habits = maps.Clone(m.symbols), slices.Clone(m.habits)
	return &c
}

// code writes or reads a seat's move.
func (m *moveModel) code(c *pack.Coder, seat int, listed []engine.Move, move engine.Move) engine.Move {
	h := &m.habits[seat]
	if like, ok := m.codeListed(c, h, listed, move); ok {
		move = m.codeFirstWord(c, h, like, move)
	} else {
		move = engine.Move(m.spell(c, m.whole, string(move)))
	}
	if m.text += len(move); m.text > maxMoveText {
		c.Fail(tooLarge(engine.Because("link.movesTooLong", "the limit for the text of its moves is {{most}} MB", "most", maxMoveText>>20)))
	}
	return move
}

// codeListed codes the listed move that a move is like, if there is one.
func (m *moveModel) codeListed(c *pack.Coder, h *habit, listed []engine.Move, move engine.Move) (engine.Move, bool) {
	const listedWeight = 16

	symbol, candidates := pack.Escape, make([]int, len(listed))
	for i, l := range listed {
		if candidates[i] = m.symbol(l); alike(move, l) {
			symbol = candidates[i]
		}
	}
	contexts := []uint64{uint64(h.before)<<32 | uint64(h.last), uint64(h.last)}
	symbol = m.listed.Code(c, symbol, candidates, listedWeight, contexts...)
	m.listed.Learn(symbol, contexts...)
	h.last, h.before = max(symbol, 0), h.last
	if symbol == pack.Escape {
		return "", false
	}
	return listed[slices.Index(candidates, symbol)], true
}

// alike reports whether two moves are the same, or differ only in the first of several words.
func alike(a, b engine.Move) bool {
	_, restA, _ := strings.Cut(string(a), " ")
	_, restB, _ := strings.Cut(string(b), " ")
	return a == b || restA != "" && restA == restB
}

// codeFirstWord codes how a move differs from the listed one that it is like.
func (m *moveModel) codeFirstWord(c *pack.Coder, h *habit, like, move engine.Move) engine.Move {
	_, rest, hasWords := strings.Cut(string(like), " ")
	if !hasWords {
		return like
	}
	use, weights := wordKept, m.wordWeights[h.word][:]
	if move != like {
		use = wordChanged
	}
	h.word = c.Weighted(use, weights)
	weights[h.word] += 2
	if h.word == wordKept {
		return like
	}
	word, _, _ := strings.Cut(string(move), " ")
	return engine.Move(m.spell(c, m.words, word) + " " + rest)
}

// spell codes a text letter by letter.
func (m *moveModel) spell(c *pack.Coder, model *pack.TextModel, text string) string {
	text, ok := model.Code(c, text, maxSpelled-m.spelled)
	if !ok {
		c.Fail(tooLarge(engine.Because("link.spelledTooLong", "the limit for the moves that it spells out is {{most}} KB", "most", maxSpelled>>10)))
	}
	m.spelled += len(text)
	return text
}

// symbol numbers listed moves from 1 as they are met. It keeps only a hash of
// each, because a game may list a new move of many kilobytes on every turn.
func (m *moveModel) symbol(move engine.Move) int {
	hash := fnv.New64a()
	hash.Write([]byte(move))
	key := hash.Sum64()
	if m.symbols[key] == 0 {
		m.symbols[key] = len(m.symbols) + 1
	}
	return m.symbols[key]
}
