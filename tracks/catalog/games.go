package catalog

import (
	"quadrille/engine/cycles"
	"quadrille/engine/racetrack"
	"quadrille/engine/robots"
	"quadrille/tracks/internal/circuit"
	"quadrille/tracks/internal/depot"
	"quadrille/tracks/internal/field"
)

// Games returns the built-in games.
func Games() Catalog {
	return Catalog{
		{racetrack.Game{}, circuit.Shelf{}},
		{cycles.Game{}, field.Shelf{}},
		{robots.Game{}, depot.Shelf{}},
	}
}
