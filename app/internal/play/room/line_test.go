package room_test

import (
	"testing"
	"time"

	"quadrille/app/internal/platform/host"
	"quadrille/app/internal/platform/host/hosttest"
	"quadrille/app/internal/platform/prefs"
	"quadrille/app/internal/play/room"
)

func TestRoomsAndWallsRedialAlike(t *testing.T) {
	type line interface{ Status() room.Status }
	for name, open := range map[string]func(*room.Rooms) (line, func()){
		"a room": func(rs *room.Rooms) (line, func()) { return rs.Enter(place, "") },
		"a wall": func(rs *room.Rooms) (line, func()) { return rs.Wall(place) },
	} {
		relay, dials := hosttest.NewRelay(), 0
		h := relay.Serve(hosttest.New(1))
		connect := h.Dial
		h.Dial = func(d host.Dial) host.Connection {
			dials++
			return connect(d)
		}
		want := func(l line, after time.Duration, status room.Status, tries int) {
			t.Helper()
			if relay.Wait(after); l.Status() != status || dials != tries {
				t.Errorf("%s is %s after %d tries, want %s after %d", name, l.Status(), dials, status, tries)
			}
		}

		relay.SetDown(true)
		l, leave := open(&room.Rooms{Host: h, Prefs: prefs.New(h)})
		want(l, 25*time.Second, room.Unreachable, 8) // after ¼, ½, 1, 2, 4, 8 and 8 s
		relay.SetDown(false)
		want(l, 8*time.Second, room.Online, 9)
		relay.SetDown(true)
		want(l, time.Second/2, room.Unreachable, 10) // it begins again with the shortest wait
		leave()
		want(l, time.Minute, room.Unreachable, 11)
	}
}
