package catalog

// Games returns the built-in games.
func Games() Catalog {
	return Catalog{}
}
