package space

// A Network turns the traits of two sides into the log-odds that the first wins.
// The command train, beside this package, fits one to games.
type Network [16]Neuron

// A Neuron weighs the differences between the sides, and from their sums decides
// how much that counts in a position of this kind. It looks from both sides, so
// swapping them only changes the sign of the result.
type Neuron struct {
	Weights Inputs
	Out     float32
}

// Inputs compare the square roots of two sides' traits. By its root, a lead
// counts for less the more ground is left.
type Inputs struct{ Differences, Sums Vector }

// A Vector has a number for each trait.
type Vector [traitCount]float32

// Odds is the network's verdict. Here and in Fire, converting each product
// forbids a fused multiply-add, so that all machines agree to the last bit.
func (n *Network) Odds(in *Inputs) (odds float32) {
	for i := range n {
		mine, theirs := n[i].Fire(in)
		odds += float32(n[i].Out * (mine - theirs))
	}
	return odds
}

// Fire is the neuron's response from each side.
func (n *Neuron) Fire(in *Inputs) (mine, theirs float32) {
	var lead, gate float32
	for i := range traitCount {
		lead += float32(n.Weights.Differences[i] * in.Differences[i])
		gate += float32(n.Weights.Sums[i] * in.Sums[i])
	}
	return max(gate+lead, 0), max(gate-lead, 0)
}
