package engine

// An Ender is a State that can tell when its places are beyond doubt, so that
// friends who play by link need not send the rest. Every device checks such an
// ending by working it out again, which makes it part of the rules version.
type Ender interface {
	// Ending returns entries that play the game to its end, or nil if a seat
	// could still better its place against rivals who make no mistake. It is
	// nil too with fewer than two seats due. From a position part of the way
	// through an ending, it returns the rest.
	Ending() []Entry
}
