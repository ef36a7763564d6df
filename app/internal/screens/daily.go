package screens

import (
	"cmp"
	"time"

	"quadrille/app/internal/platform/host"
	"quadrille/app/internal/play/trial"
	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/messages"
)

// Streak shows a run of days, or nothing for none.
func Streak(days int) *ui.Node {
	return ui.If(days > 0, ui.El("span", "streak", ui.Icon("flame").Node(),
		ui.Span("", messages.Say("today.streak", "count", days)).Attr("aria-hidden", "true"),
		ui.Span("unseen", messages.Say("today.streak.spoken", "count", days))).Test("streak"))
}

// A Countdown is the time until tomorrow's games.
type Countdown struct {
	left time.Duration
	stop func()
}

// Update reads the time, and wakes the page when a whole number of steps is left.
func (c *Countdown) Update(book *trial.Book, clock host.Clock, step time.Duration) {
	c.Close()
	c.left = book.UntilTomorrow()
	c.stop = clock.After(cmp.Or(c.left%step, step), clock.Redraw)
}

// Close stops waking the page.
func (c *Countdown) Close() {
	if c.stop != nil {
		c.stop()
	}
}

// Draw says how long it is, in minutes that are rounded up.
func (c *Countdown) Draw() *ui.Node {
	minutes := int((c.left + time.Minute - 1) / time.Minute)
	text := messages.Say("today.next.soon", "minutes", minutes)
	if minutes >= 60 {
		text = messages.Say("today.next.later", "hours", minutes/60, "minutes", minutes%60)
	}
	return ui.Span("muted", text).Test("tomorrow")
}
