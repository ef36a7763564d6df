package link

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"quadrille/engine/link/internal/pack"
)

// Find decodes the first link or bare payload in text as people paste it: with
// words and punctuation around it, tracking parameters in it, or broken over
// lines. If there is none, the error is about the likeliest attempt at one.
func Find(text string) (Record, error) { return FindWith(text, nil) }

// FindWith is [Find] with reports of its progress through a large board.
func FindWith(text string, progress Progress) (Record, error) {
	const maxTries = 32
	if len(text) > 2*MaxPayload {
		return Record{}, errPayloadLimit
	}
	// A link that passed through a redirect has its # escaped.
	text = strings.ReplaceAll(text, "%23", "#")

	joined := strings.Map(dropBreak, text)
	likeliest, longest, tries := "", 0, 0
	before := ' '
	for i, r := range text {
		afterHash := before == '#'
		marked := r == rune(marker[0]) && !strings.ContainsRune(pack.Digits, before)
		if marked && tries < maxTries && hasHead(joined) {
			tries++
			if body, err := unwrap(joined); err == nil {
				return decodeBody(body, progress)
			}
		}
		if afterHash || marked {
			word := len(leadingDigits(text[i:]))
			if word > longest && (afterHash && marked || word >= minPayload) {
				likeliest, longest = text[i:], word
			}
		}
		if before = r; dropBreak(r) >= 0 {
			joined = joined[utf8.RuneLen(r):]
		}
	}
	return Decode(likeliest)
}

// hasHead reports whether text starts as payloads of every version do.
func hasHead(text string) bool {
	_, body, ok := cutCount(text[len(marker):])
	return ok && len(body) > 1 && body[1] == headTag
}

// dropBreak removes what mail and chat programs put into a long line.
func dropBreak(r rune) rune {
	if unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) || r == '>' {
		return -1
	}
	return r
}
