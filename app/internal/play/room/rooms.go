package room

import (
	"cmp"
	"encoding/base32"
	"encoding/hex"
	"slices"
	"strings"
	"time"

	"quadrille/app/internal/platform/host"
	"quadrille/app/internal/platform/prefs"
	"quadrille/engine"
	"quadrille/engine/link"
	"quadrille/engine/link/seal"
)

// Host is what rooms need of the browser.
type Host interface {
	host.Clock
	host.Relays
}

// The preferences that rooms keep.
const (
	// RelayKey is where [prefs.Prefs.Text] has the relay that the player has named.
	RelayKey   = "relay"
	allowedKey = "relays-allowed" // with a space after each
	secretKey  = "device-secret"  // from which the member's secret in each room follows
)

// linger is how long a device stays in a room for the next screen, which may be there too.
const linger = time.Second

// Rooms is the rooms that a device is in.
type Rooms struct {
	Host  Host
	Prefs *prefs.Prefs

	open  map[link.Room]*Room
	walls map[link.Room]*Wall
}

// CheckRelay reports whether text is the address of a relay.
func CheckRelay(text string) error {
	scheme, rest, _ := strings.Cut(text, "://")
	plain := !strings.ContainsFunc(text, func(r rune) bool { return r <= ' ' || r > '~' })
	if scheme != "ws" && scheme != "wss" || rest == "" || !plain || len(text) > link.MaxRelayLen {
		return engine.Because("room.notRelay", "")
	}
	return nil
}

// Offered reports whether there is a relay to open a room on.
func (rs *Rooms) Offered() bool { return cmp.Or(rs.Prefs.Text(RelayKey), rs.Host.SiteRelay()) != "" }

// New returns the address of a room that nobody has been in.
func (rs *Rooms) New() link.Room {
	address := link.Room{Key: seal.NewSecret()}
	if own := rs.Prefs.Text(RelayKey); own != rs.Host.SiteRelay() {
		address.Relay = own
	}
	return address
}

func (rs *Rooms) allows(url string) bool {
	return url == rs.Host.SiteRelay() || url == rs.Prefs.Text(RelayKey) || slices.Contains(strings.Fields(rs.Prefs.Text(allowedKey)), url)
}

// Allow connects to a relay that rooms or walls are [Asking] about, and will do so again.
func (rs *Rooms) Allow(url string) {
	if !rs.allows(url) {
		rs.Prefs.SetText(allowedKey, rs.Prefs.Text(allowedKey)+url+" ")
	}
	for _, r := range rs.open {
		if r.status == Asking && r.url == url {
			r.Rejoin()
		}
	}
	for _, w := range rs.walls {
		if w.status == Asking && w.url == url {
			w.reconnect()
		}
	}
}

// connect gives a speaker its line, and dials if the relay is one that the player allows.
func (rs *Rooms) connect(l *line, s speaker, address link.Room, secret string) {
	*l = line{
		host: rs.Host, url: cmp.Or(address.Relay, rs.Host.SiteRelay()), veil: newVeil(address.Key),
		id: hex.EncodeToString(derive(secret, "member", 6)), speaker: s, cancel: func() {},
	}
	switch {
	case CheckRelay(l.url) != nil:
		l.status = Unreachable
	case !rs.allows(l.url):
		l.status = Asking
	default:
		l.status = Connecting
		l.dial()
	}
}

// secret returns the device's own in a room.
func (rs *Rooms) secret(address link.Room) string {
	if rs.Prefs.Text(secretKey) == "" {
		rs.Prefs.SetText(secretKey, seal.NewSecret())
	}
	return base32.StdEncoding.EncodeToString(derive(rs.Prefs.Text(secretKey), "seat "+address.Key, 15))[:link.SecretLen]
}

// Enter puts the player in a room, where the others see them, until leave is called.
// secret is that of a seat which they have there, or "".
func (rs *Rooms) Enter(address link.Room, secret string) (r *Room, leave func()) {
	r, release := rs.LookIn(address, secret)
	if r.present++; r.me.Tab == 0 {
		if r.me.Tab = r.nextRev(); r.status == Displaced {
			r.Rejoin()
		} else if r.status == Online {
			r.heartbeat()
		}
	}
	return r, func() {
		r.present--
		r.SetReady(false)
		release()
	}
}

// LookIn is [Rooms.Enter] for fetching and leaving links, while the player counts as away.
func (rs *Rooms) LookIn(address link.Room, secret string) (r *Room, leave func()) {
	if r = rs.open[address]; r == nil {
		r = rs.newRoom(address, secret)
	}
	r.users++
	return r, func() {
		r.users--
		rs.Host.After(linger, func() { rs.release(r) })
	}
}

func (rs *Rooms) newRoom(address link.Room, secret string) *Room {
	secret = cmp.Or(secret, rs.secret(address))
	r := &Room{
		Address: address, secret: secret, members: map[string]*peer{}, inbox: map[string]string{},
		me: card{Since: rs.Host.Now().UnixMilli(), Name: rs.Prefs.Text(prefs.NameKey), Claim: seal.Claim(secret)},
	}
	if rs.open == nil {
		rs.open = map[link.Room]*Room{}
	}
	rs.open[address] = r
	rs.connect(&r.line, r, address, secret)
	return r
}

// release hangs up on a room that no screen uses, once the relay has its last card.
func (rs *Rooms) release(r *Room) {
	if r.present == 0 && r.me.Tab != 0 {
		r.me.Tab = 0
		r.say()
	}
	switch {
	case r.users > 0 || rs.open[r.Address] != r:
	case r.status == Online && !r.sent.IsZero() && rs.Host.Now().Sub(r.sent) < beat:
		rs.Host.After(linger, func() { rs.release(r) })
	default:
		r.hangUp(Unreachable)
		delete(rs.open, r.Address)
	}
}
