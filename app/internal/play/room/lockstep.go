package room

import (
	"slices"
	"time"

	"quadrille/app/internal/play/bylink"
	"quadrille/engine/link"
)

// SetReady says whether the player is ready for a game in real time to run.
func (r *Room) SetReady(ready bool) {
	if ready != r.me.Ready {
		r.me.Ready = ready
		r.say()
	}
}

// Retake stops the clocks of all devices, for a new countdown.
func (r *Room) Retake() {
	r.me.Take++
	r.say()
}

// Take numbers the attempts to run a game in real time. Every device takes over the
// highest number that it hears, and counts down once it is [Room.Announced] and
// [Room.Unready] is empty. So all start as the same message reaches them.
func (r *Room) Take() int { return r.me.Take }

// Announced reports whether the relay has passed on that this device is ready for this take.
func (r *Room) Announced() bool {
	return r.status == Online && r.me.Ready && r.echo.Ready && r.echo.Take == r.me.Take && r.echo.Line == r.me.Line
}

// rivals returns the claims of the other people who are still in a game, by seat.
func rivals(g *bylink.Game) map[int]link.Claim {
	claims := map[int]link.Claim{}
	for _, seat := range g.Match().State().Due() {
		if claim := g.Claims()[seat]; claim != 0 && seat != g.Seat() {
			claims[seat] = claim
		}
	}
	return claims
}

// Unready lists the seats whose devices are not ready for this take.
func (r *Room) Unready(g *bylink.Game) (seats []int) {
	for seat, claim := range rivals(g) {
		if m := r.peer(claim); m == nil || !m.Ready || m.Take != r.me.Take || m.Table.Game != r.Playing() {
			seats = append(seats, seat)
		}
	}
	slices.Sort(seats)
	return seats
}

// Delay is how many ticks ahead the player's moves must be given, to reach the
// farthest rival in time. It allows a third more than the measured way, and a
// margin for the work at either end.
func (r *Room) Delay(g *bylink.Game, tick time.Duration) int {
	const margin, most = 50 * time.Millisecond, 8
	farthest := 0
	for _, claim := range rivals(g) {
		if m := r.peer(claim); m != nil {
			farthest = max(farthest, m.Trip)
		}
	}
	way := time.Duration(r.me.Trip+farthest) * time.Millisecond / 2
	return min(max(int((way*4/3+margin+tick-1)/tick), 1), most)
}
