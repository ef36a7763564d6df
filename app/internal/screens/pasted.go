package screens

import (
	"errors"
	"strings"

	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/messages"
	"quadrille/engine/link"
)

// mostLinks bounds the work for one paste. Each link holds its whole game, so
// those that come last in a chat are the ones that matter.
const mostLinks = 32

// A Paste is what was found in pasted text.
type Paste struct {
	// Fragment has all the text's links to games with friends, with a # between
	// them, or else its first link. It is empty if there is an Err.
	Fragment string
	Err      error

	skipped error // why another link in the text does not open
}

// ReadPaste looks for links in a text.
func ReadPaste(text string, progress link.Progress) Paste {
	first, err := link.FindWith(text, progress)
	if err != nil {
		return Paste{Err: err}
	}
	records, skipped := FriendsLinks(text, progress)
	if records == nil {
		records = []link.Record{first}
	}
	payloads := make([]string, len(records))
	for i, r := range records {
		payload, err := link.Encode(r)
		if err != nil {
			return Paste{Err: err}
		}
		payloads[i] = link.Hyphenate(payload)
	}
	return Paste{Fragment: strings.Join(payloads, "#"), skipped: skipped}
}

// Open goes to the links that were found, and tells of any that was skipped.
func (p Paste) Open(w ui.Window, goTo func(fragment string)) {
	if goTo(p.Fragment); p.skipped != nil {
		w.Toast(messages.Say("link.skipped", "why", ExplainLink(p.skipped)))
	}
}

// FriendsLinks returns the Friends and Seat links in a text or a fragment, in order,
// and what is wrong with the last link of any kind that does not open.
func FriendsLinks(text string, progress link.Progress) (records []link.Record, skipped error) {
	for piece := range strings.SplitSeq(strings.ReplaceAll(text, "%23", "#"), "#") {
		switch r, err := link.FindWith(piece, progress); {
		case err == nil && (r.Kind == link.Friends || r.Kind == link.Seat):
			records = append(records, r)
		case err != nil && !errors.Is(err, link.ErrNotLink):
			skipped = err
		}
	}
	return records[max(len(records)-mostLinks, 0):], skipped
}
