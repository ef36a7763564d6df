package tour

import (
	"math"
	"slices"

	"quadrille/bots"
	"quadrille/bots/courier/internal/scene"
	"quadrille/engine"
)

const (
	// The search cools down once in every round, and then starts again from
	// the best route. More than maxRounds gains nothing, since each turn's
	// search carries on from the last.
	roundLength = 500
	maxRounds   = 40

	maxStops = 2 * setSize
	maxRun   = 6 // the most stops that one change moves or removes

	// Among rivals, a new route takes the best of so many trips each time.
	tripsTried = 6
)

// heats are the losses that a round accepts at its start, in mean packages.
var heats = [...]float64{0.1, 0.02, 0.3}

// improve returns the best route that it finds, starting from one.
func (p *problem) improve(best []stop, rand *engine.Rand, meter *bots.Meter) []stop {
	if len(p.places) == 0 {
		return nil
	}
	bestWorth := p.play(best, nil).worth
	var route, trial []stop
	for round := range maxRounds {
		if route = append(route[:0], best...); round%2 == 1 || len(best) == 0 {
			route = p.extend(route[:rand.IntN(len(route)/2+1)], rand)
			if p.alone() {
				route = p.fitLooks(route, meter)
			}
		}
		now := p.play(route, nil)
		heat := p.meanWeight * heats[round%len(heats)]
		if p.alone() {
			heat /= 10 // alone, routes differ only in their length
		}
		for step := range roundLength {
			trial = p.vary(append(trial[:0], route...), now.done, rand)
			if rand.IntN(3) == 0 {
				trial = p.vary(trial, now.done, rand)
			}
			tried := p.play(trial, nil)
			tolerance := heat * float64(rand.IntN(roundLength-step)) / roundLength
			if tried.worth < now.worth-tolerance || len(trial) > maxStops {
				continue
			}
			route, trial, now = trial, route, tried
			if now.worth > bestWorth+p.meanWeight*1e-6 {
				best, bestWorth = append(best[:0], route...), now.worth
			}
		}
		if !meter.Spend(roundLength) {
			break
		}
	}
	return best
}

// extend adds plain trips to a route until they deliver nothing more. Small
// changes alone would seldom find so different a route.
func (p *problem) extend(route []stop, rand *engine.Rand) []stop {
	for now := p.play(route, nil); len(route) < maxStops; {
		open := (p.load | p.ground) &^ now.done
		if open == 0 {
			break
		}
		if carried := open & p.load; carried != 0 {
			open = carried
		}
		route = p.addTrip(route, open, p.nextDestination(route, now, open, rand))
		before := now.done
		if now = p.play(route, nil); now.done == before {
			break
		}
	}
	return route
}

// nextDestination draws that of one of the open jobs. Among rivals it draws a
// few, and takes the one whose trip adds most to the route for each turn.
func (p *problem) nextDestination(route []stop, now outcome, open set, rand *engine.Rand) (dest int) {
	if p.alone() {
		return p.jobs[open.draw(rand)].to
	}
	best := math.Inf(-1)
	for range tripsTried {
		to := p.jobs[open.draw(rand)].to
		then := p.play(p.addTrip(route, open, to), nil)
		if rate := (then.worth - now.worth) / float64(then.turns-now.turns+1); rate > best {
			dest, best = to, rate
		}
	}
	return dest
}

// addTrip goes on to a destination, by way of the nearest piles that have open
// jobs for it.
func (p *problem) addTrip(route []stop, open set, dest int) []stop {
	wanted := open & p.ground & p.places[dest].bound
	for room := p.view.Capacity; wanted != 0 && room > 0; {
		pile := p.nearestPile(route, wanted)
		route = append(route, stop{place: uint8(pile)})
		room -= p.weigh(wanted & p.places[pile].lying)
		wanted &^= p.places[pile].lying
	}
	return append(route, stop{place: uint8(dest)})
}

// fitLooks puts each unexplored place that a route lacks where it does best.
func (p *problem) fitLooks(route []stop, meter *bots.Meter) []stop {
	for i, pl := range p.places {
		look := stop{place: uint8(i)}
		if pl.unknown == 0 || slices.Contains(route, look) {
			continue
		}
		route = slices.Insert(route, 0, look)
		best, bestWorth := 0, math.Inf(-1)
		for at := range route {
			if at > 0 {
				route[at-1], route[at] = route[at], look
			}
			if worth := p.play(route, nil).worth; worth > bestWorth {
				best, bestWorth = at, worth
			}
		}
		route = slices.Insert(route[:len(route)-1], best, look)
		meter.Spend(len(route))
	}
	return route
}

// nearestPile returns the place with any of some jobs that is nearest to the
// end of a route.
func (p *problem) nearestPile(route []stop, jobs set) (pile int) {
	at, nearest := p.view.At(), scene.Far
	if len(route) > 0 {
		at = p.places[route[len(route)-1].place].at
	}
	for j := range jobs.all() {
		if steps := p.places[p.jobs[j].from].field.Steps(at); steps < nearest {
			pile, nearest = p.jobs[j].from, steps
		}
	}
	return pile
}

// vary changes a route a little, in place. done is what the route delivers.
func (p *problem) vary(route []stop, done set, rand *engine.Rand) []stop {
	n := len(route)
	// Early stops matter most: the later ones will be planned again.
	i := min(rand.IntN(n+1), rand.IntN(2*n+1))
	j := min(n, i+1+rand.IntN(1+rand.IntN(maxRun)))
	anyPlace := stop{place: uint8(rand.IntN(len(p.places)))}

	switch kind := rand.IntN(10); {
	case kind < 2 && len(p.jobs) > 0: // take on a job, if possible one not yet done
		k := rand.IntN(len(p.jobs))
		if open := (p.load | p.ground) &^ done; open != 0 {
			k = open.draw(rand)
		}
		if kind == 0 {
			i = n
		}
		job := p.jobs[k]
		route = slices.Insert(route, min(n, i+rand.IntN(3)), stop{place: uint8(job.to)})
		if !job.carried && rand.IntN(3) > 0 {
			route = slices.Insert(route, i, stop{place: uint8(job.from)})
		}
	case kind == 2 || i == n:
		route = slices.Insert(route, i, anyPlace)
	case kind == 3:
		route = slices.Delete(route, i, j)
	case kind == 4:
		route[i] = anyPlace
	case kind == 5:
		route[i].skip = uint8(rand.IntN(1 << rand.IntN(4))) // often none
	case kind == 6:
		k := rand.IntN(n)
		route[i], route[k] = route[k], route[i]
	case kind == 7:
		slices.Reverse(route[i:min(n, j+1)])
	default: // move a few stops elsewhere
		var buffer [maxRun]stop
		moved := append(buffer[:0], route[i:j]...)
		route = slices.Delete(route, i, j)
		route = slices.Insert(route, rand.IntN(len(route)+1), moved...)
	}
	return route
}
