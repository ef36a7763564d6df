package catalog

import (
	"quadrille/engine/cycles"
	"quadrille/engine/robots"
	"quadrille/tracks/internal/depot"
	"quadrille/tracks/internal/field"
)

// Games returns the built-in games.
func Games() Catalog {
	return Catalog{
		{cycles.Game{}, field.Shelf{}},
		{robots.Game{}, depot.Shelf{}},
	}
}
