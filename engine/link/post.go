package link

import (
	"slices"

	"quadrille/engine"
	"quadrille/engine/link/internal/pack"
)

// Limits on a simultaneous game that is played by link.
const (
	MaxPlan        = 99 // for [Post.Plan]
	MaxSealedSeats = 4
)

// The lengths of a seat's secret and of the key to one seal, in digits.
const (
	SecretLen = 22
	KeyLen    = 16
)

// A Post is what the players of a game by link tell each other besides the log.
type Post struct {
	// Claims has an element for each seat.
	Claims []Claim

	// Room is zero unless the game is played live.
	Room Room

	// Queues is nil, or has an element for each seat: the moves that it has given
	// in advance. They are not sealed, and nothing says that they are legal.
	Queues [][]engine.Move

	// Plan is the least number of turns that one order covers in a
	// simultaneous game. In a turn-based game it is 0, like all that follows.
	Plan int

	// Lead is the seat that gives the first order for the coming turns.
	Lead int

	// Brief says that the coming orders count for one turn only.
	Brief bool

	// Orders has an element for each seat: its order for the coming turns.
	Orders []Order

	// Keys has an element for each seat: the key that opened its last order,
	// which has since been played into the log, or "" if it gave none.
	Keys []string
}

// A Claim tells apart the people who might take a seat. It is 0 while the seat
// is free, and for a bot.
type Claim uint16

// An Order is a seat's plan on its way into the log. It is zero until it is
// given, then has a Seal, and once opened has a Key and a Plan instead.
// Package seal makes and opens it.
type Order struct {
	Seal string
	Key  string
	Plan Log
}

// Given reports whether the order is sealed or opened.
func (o Order) Given() bool { return o != Order{} }

// Opened reports whether everyone can read the order.
func (o Order) Opened() bool { return o.Key != "" }

// Clone returns a copy that shares nothing with p.
func (p Post) Clone() Post {
	p.Claims, p.Orders, p.Keys = slices.Clone(p.Claims), slices.Clone(p.Orders), slices.Clone(p.Keys)
	p.Queues = slices.Clone(p.Queues)
	for seat, queue := range p.Queues {
		p.Queues[seat] = slices.Clone(queue)
	}
	return p
}

// code writes or reads the part of a post that belongs to the head.
func (p *Post) code(c *pack.Coder, seats []engine.Seat) {
	const claimBits = 16
	claims := make([]Claim, len(seats))
	copy(claims, p.Claims)
	for i, seat := range seats {
		if seat.Bot == "" && c.Bool(claims[i] != 0) {
			claims[i] = Claim(c.Bits(uint64(claims[i]), claimBits))
		}
	}
	p.Claims = claims
	if c.Bool(p.Plan != 0) {
		p.Plan = 1 + int(c.Below(uint64(p.Plan-1), MaxPlan))
	}
}

// orders returns the digits of the section that holds them.
func (p *Post) orders() string {
	digits := count(p.Lead)
	for seat, o := range p.Orders {
		digits += counted(o.Seal) + counted(o.Key) + counted(string(o.Plan)) + counted(p.Keys[seat])
	}
	return digits
}

func (p *Post) readOrders(digits string) (ok bool) {
	p.Lead, digits, ok = cutCount(digits)
	for range p.Claims {
		var fields [4]string
		for i := 0; i < len(fields) && ok; i++ {
			fields[i], digits, ok = cutCounted(digits)
		}
		p.Orders = append(p.Orders, Order{Seal: fields[0], Key: fields[1], Plan: Log(fields[2])})
		p.Keys = append(p.Keys, fields[3])
	}
	return ok && digits == ""
}
