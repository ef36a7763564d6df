package link

import (
	"testing"

	"quadrille/engine"
)

func TestInvitationsKeepTheirForm(t *testing.T) {
	for relay, payload := range map[string]string{"": "QW11H5RDqxdRM4fQz0Lm9XcT2vBn7HsKd1WFpmPV", "wss://relay.example.org/": "QV21H5RDqxdRp14fQz0Lm9XcT2vBn7HsKd1WSUYc3Jt07n1LGdGQLIxNDbrvMDPH51atvM"} {
		room := Room{Key: "4fQz0Lm9XcT2vBn7HsKd1W", Relay: relay}
		if got, err := Encode(NewInvitation(engine.Info{ID: "racetrack", Rules: 1}, room)); got != payload {
			t.Errorf("got %s, %v; want %s", got, err, payload)
		}
		if r, err := Decode(payload); err != nil || r.Kind != Invitation || r.Post.Room != room {
			t.Errorf("%s reads as %+v, %v", payload, r, err)
		}
	}
}
