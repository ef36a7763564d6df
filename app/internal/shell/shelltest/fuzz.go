package shelltest

import (
	"strings"

	"quadrille/app/internal/platform/host/hosttest"
	"quadrille/app/internal/ui"
	"quadrille/bots/remote"
)

// Fumble presses a few buttons, each chosen by a byte from those on the page then. It
// returns once the page has been drawn again.
func (b *Tab) Fumble(choices []byte) *Tab {
	const most = 6
	for _, choice := range choices[:min(len(choices), most)] {
		var buttons []*ui.Node
		for n := range b.Shell.Draw().All() {
			if strings.Contains(n.Get("class"), "button") || n.Get("aria-pressed") != "" {
				buttons = append(buttons, n)
			}
		}
		buttons[int(choice)%len(buttons)].Fire("click", ui.Event{})
		b.Settle()
	}
	b.Shell.Draw()
	return b
}

// Hasty returns a host for a fuzzer. Its bots hardly think, and its worker refuses to
// solve, which can take seconds.
func Hasty(seed uint64) *hosttest.Host {
	h := hosttest.New(seed)
	h.NewServer = func() *remote.Server {
		server := remote.NewServer()
		server.Steps = 1
		return server
	}
	return h
}
