package screens

import (
	"errors"
	"iter"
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
	// Fragment has the text's [MergedLinks], with a # between them, or else its
	// first link. It is empty if there is an Err.
	Fragment string
	Err      error

	skipped error // why another link in the text does not open
}

// ReadPaste looks for links in a text.
func ReadPaste(text string, progress link.Progress) Paste {
	records, skipped := MergedLinks(text, progress)
	if records == nil {
		first, err := link.FindWith(text, progress)
		if err != nil {
			return Paste{Err: err}
		}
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

// Links yields each link in a text or a fragment, or else why it does not open.
func Links(text string, progress link.Progress) iter.Seq2[link.Record, error] {
	return func(yield func(link.Record, error) bool) {
		for piece := range strings.SplitSeq(strings.ReplaceAll(text, "%23", "#"), "#") {
			// Whatever follows a link in a long chat is of no interest.
			r, err := link.FindWith(piece[:min(len(piece), 2*link.MaxPayload)], progress)
			if !errors.Is(err, link.ErrNotLink) && !yield(r, err) {
				return
			}
		}
	}
}

// MergedLinks returns the links in a text that are merged and not just opened: the last
// of those to games with friends, or else all those to groups. It also says what is
// wrong with the last link of any kind that does not open.
func MergedLinks(text string, progress link.Progress) (records []link.Record, skipped error) {
	var groups []link.Record
	for r, err := range Links(text, progress) {
		switch {
		case err != nil:
			skipped = err
		case r.Kind == link.Group:
			groups = append(groups, r)
		case r.Kind == link.Friends || r.Kind == link.Seat:
			records = append(records, r)
		}
	}
	if records == nil {
		return groups, skipped
	}
	return records[max(len(records)-mostLinks, 0):], skipped
}
