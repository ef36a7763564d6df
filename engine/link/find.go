package link

import (
	"strings"
	"unicode"

	"quadrille/engine/link/internal/pack"
)

// Find decodes the first link or bare payload in text as people paste it: with
// words and punctuation around it, tracking parameters in it, or broken over
// lines. If there is none, the error is about the likeliest attempt at one.
func Find(text string) (Record, error) {
	const maxTries = 32
	if len(text) > 2*MaxPayload {
		return Record{}, errPayloadLimit
	}
	// A link that passed through a redirect has its # escaped.
	text = strings.ReplaceAll(text, "%23", "#")

	likeliest, longest := ErrNotLink, 0
	for i, tries := 0, 0; i < len(text) && tries < maxTries; i++ {
		afterHash := i > 0 && text[i-1] == '#'
		wordStart := i == 0 || strings.IndexByte(pack.Digits, text[i-1]) < 0
		if !afterHash && !(wordStart && strings.HasPrefix(text[i:], marker)) {
			continue
		}
		tries++
		if body, err := unwrap(strings.Map(dropBreak, text[i:])); err == nil {
			return decodeBody(body)
		}
		word := len(text[i:]) - len(strings.TrimLeft(text[i:], pack.Digits))
		if word > longest && (afterHash || word >= minPayload) {
			_, likeliest = unwrap(text[i:])
			longest = word
		}
	}
	return Record{}, likeliest
}

// dropBreak removes what mail and chat programs put into a long line.
func dropBreak(r rune) rune {
	if unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) || r == '>' {
		return -1
	}
	return r
}
