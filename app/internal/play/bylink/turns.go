package bylink

import (
	"slices"
)

// progress is how far a seat's order for the coming stretch has come.
type progress int

const (
	notGiven progress = iota
	sealed
	opened
)

func (v *version) progress(seat int) progress {
	switch {
	case seat == Nobody || !v.simultaneous() || !v.post.Orders[seat].Given():
		return notGiven
	case !v.post.Orders[seat].Opened():
		return sealed
	}
	return opened
}

// ring lists the people who are due, in the order in which the link visits them.
func (v *version) ring() []int {
	due := v.match.State().Due()
	first, _ := slices.BinarySearch(due, v.post.Lead)
	return slices.DeleteFunc(slices.Concat(due[first:], due[:first]), v.isBot)
}

// waitsFor is the seat that must act next, or Nobody once the game is over.
// Every order is given before a seal is opened, and bots come last.
func (v *version) waitsFor() int {
	waiting := v.ring()
	for _, stage := range []progress{notGiven, sealed} {
		if i := slices.IndexFunc(waiting, func(seat int) bool { return v.progress(seat) == stage }); i >= 0 {
			return waiting[i]
		}
	}
	if waiting = append(v.idleBots(), waiting...); len(waiting) > 0 {
		return waiting[0]
	}
	return Nobody
}

// idleBots lists the bots that are due, and have no move yet.
func (v *version) idleBots() []int {
	return slices.DeleteFunc(slices.Clone(v.match.State().Due()), func(seat int) bool { return !v.isBot(seat) || len(v.queue(seat)) > 0 })
}

// orders counts the people who are due and have given their order.
func (v *version) orders() int {
	return count(v.ring(), func(seat int) bool { return v.progress(seat) != notGiven })
}
