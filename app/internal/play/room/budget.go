package room

import (
	"time"

	"quadrille/app/internal/platform/host"
)

// A budget bounds the work that messages can cause, so that a flood costs the page little.
type budget struct {
	spent map[string]int // in this second
	since time.Time
}

// affords reports whether an account has enough left of its share of this second to
// open a message. Each 2 KB count as one more.
func (b *budget) affords(now time.Time, account string, share int, m host.Message) bool {
	if now.Sub(b.since).Abs() >= time.Second {
		b.spent, b.since = map[string]int{}, now
	}
	b.spent[account] += 1 + len(m.Data)>>11
	return len(m.Data) <= host.MaxMessage && b.spent[account] <= share
}
