package main

import (
	"quadrille/bots/rider/internal/space"
	"quadrille/engine"
)

const (
	passes    = 10
	firstRate = 0.015 // of learning, which falls to 0
	ridge     = 1e-3  // keeps a trait that never varies from dividing by 0
)

// An example is a sample as the network sees it.
type example struct {
	in     space.Inputs
	chance float32

	// slope is how the weights move to raise the response to in. Traits are much
	// alike, so it is scaled by the inverse of their second moments. Without that
	// the small differences between them would take very long to learn.
	slope space.Inputs
}

// fit finds a network by stochastic gradient descent on the cross-entropy.
func fit(r *engine.Rand, samples []sample) *space.Network {
	examples, net := examplesOf(samples), new(space.Network)
	for i := range net {
		net[i].Out = 0.2 * float32(1-i%2*2)
		add(&net[i].Weights.Differences, 0.1, &examples[r.IntN(len(examples))].slope.Differences)
		add(&net[i].Weights.Sums, 0.1, &examples[r.IntN(len(examples))].slope.Sums)
	}
	for lessons, left := passes*len(examples), passes*len(examples); left > 0; left-- {
		e := &examples[r.IntN(len(examples))]
		miss := e.chance - logistic(net.Odds(&e.in))
		for i := range net {
			learn(&net[i], e, miss*firstRate*float32(left)/float32(lessons))
		}
	}
	return net
}

// learn moves a neuron so that the odds of an example rise in proportion to step.
func learn(n *space.Neuron, e *example, step float32) {
	mine, theirs := n.Fire(&e.in)
	var up, down float32
	if mine > 0 {
		up = step * n.Out
	}
	if theirs > 0 {
		down = step * n.Out
	}
	add(&n.Weights.Differences, up+down, &e.slope.Differences)
	add(&n.Weights.Sums, up-down, &e.slope.Sums)
	n.Out += step * (mine - theirs)
}

func add(to *space.Vector, factor float32, v *space.Vector) {
	for i := range to {
		to[i] += factor * v[i]
	}
}

func examplesOf(samples []sample) []example {
	var (
		judge             space.Judge
		differences, sums matrix
		examples          = make([]example, len(samples))
	)
	for i := range samples {
		p, e := &samples[i].Position, &examples[i]
		e.in, e.chance = judge.Inputs(&p.Free, p.Heads[0], p.Heads[1]), samples[i].Chance
		differences.addSquare(&e.in.Differences, 1/float64(len(samples)))
		sums.addSquare(&e.in.Sums, 1/float64(len(samples)))
	}
	differences.invert()
	sums.invert()
	for i := range examples {
		e := &examples[i]
		e.slope = space.Inputs{Differences: differences.times(&e.in.Differences), Sums: sums.times(&e.in.Sums)}
	}
	return examples
}

// A matrix has a number for each pair of traits.
type matrix [len(space.Vector{})][len(space.Vector{})]float64

// addSquare adds the outer product of a vector with itself.
func (m *matrix) addSquare(v *space.Vector, weight float64) {
	for i := range m {
		for j := range m {
			m[i][j] += weight * float64(v[i]) * float64(v[j])
		}
	}
}

// invert adds the ridge, and inverts by Gauss-Jordan elimination in place. The
// matrix is then positive definite, so it needs no pivoting.
func (m *matrix) invert() {
	for k := range m {
		pivot := m[k][k] + ridge
		m[k][k] = 1
		for j := range m {
			m[k][j] /= pivot
		}
		for i := range m {
			if factor := m[i][k]; i != k {
				m[i][k] = 0
				for j := range m {
					m[i][j] -= factor * m[k][j]
				}
			}
		}
	}
}

func (m *matrix) times(v *space.Vector) (product space.Vector) {
	for i, row := range m {
		sum := 0.0
		for j := range row {
			sum += row[j] * float64(v[j])
		}
		product[i] = float32(sum)
	}
	return product
}
