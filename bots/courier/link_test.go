package courier_test

import (
	"testing"

	"quadrille/bots"
	"quadrille/engine/link"
	"quadrille/tracks/catalog"
)

// Bids other than 1 and chosen loads are spelt out in a link, so its size
// depends on how the bots play.
func TestFourBotsFitInAShortLink(t *testing.T) {
	for _, level := range []string{bots.Classic, bots.Champion} {
		setup := setupFor(1, 1, level, level, level, level)
		setup.Board, setup.Options["capacity"], setup.Options["money"] = "causeway", 10, 300
		m := must(catalog.Games().Start(setup))
		finish(t, m, bots.Budget{Steps: 1})
		var id link.ID
		if payload := must(link.Encode(must(link.NewRecord(id, m)))); 300*len(payload) > 1000*m.Len() {
			t.Errorf("%s: %d turns take %d characters, more than 1000 for every 300", level, m.Len(), len(payload))
		}
	}
}
