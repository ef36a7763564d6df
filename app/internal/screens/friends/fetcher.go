package friends

import (
	"time"

	"quadrille/app/internal/platform/host"
	"quadrille/app/internal/platform/store"
	"quadrille/app/internal/play/bylink"
	"quadrille/app/internal/play/room"
)

// A Fetcher exchanges links with the rooms of games that are not on the screen.
type Fetcher struct {
	needs  Needs
	visits map[string]*visit // by the game's key
}

type visit struct {
	room  *room.Room
	leave func()

	// The game is not loaded again until one of these has changed.
	text string
	news int
}

// Fetcher returns one that is in no room yet.
func (n Needs) Fetcher() *Fetcher { return &Fetcher{n, map[string]*visit{}} }

// Fetch merges what waits in the rooms of those games that are live and unfinished,
// and leaves there what they have not sent. It keeps looking until it is closed.
func (f *Fetcher) Fetch(games []store.Item) {
	for _, item := range games {
		var summary bylink.Summary
		expired := f.needs.Host.Now().Sub(time.UnixMilli(item.Updated)) > 2*host.KeptFor
		if item.Friends && item.ReadSummary(&summary) && summary.Live && summary.Step != bylink.Over && summary.Seat != bylink.Nobody && !expired {
			f.fetch(item)
		}
	}
}

func (f *Fetcher) fetch(item store.Item) {
	v := f.visits[item.Key]
	if v != nil && (v.room.Status() != room.Online || v.text == item.Private && v.news == v.room.News()) {
		return
	}
	g, err := f.needs.load(item)
	if err != nil {
		return
	}
	if v == nil {
		v = new(visit)
		v.room, v.leave = f.needs.Rooms.LookIn(g.Room(), g.Secret())
		f.visits[item.Key] = v
	}
	v.room.Fetch(g, true)
	defer v.room.Carry(g)()
	f.needs.put(&item, g)
	v.text, v.news = item.Private, v.room.News()
}

// Close leaves the rooms.
func (f *Fetcher) Close() {
	for _, v := range f.visits {
		v.leave()
	}
}
