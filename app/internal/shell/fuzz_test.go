package shell_test

import (
	"testing"

	"quadrille/app/internal/platform/store"
	"quadrille/app/internal/shell/shelltest"
	"quadrille/tracks"
)

// FuzzDrop drops a file on the app, which takes it for a link, an export, a
// replay, a board or a bot. Neither that, nor opening whatever has been
// stored, may panic.
func FuzzDrop(f *testing.F) {
	owner := shelltest.Open(f, 1, "/play/racetrack")
	owner.Press("KeyD")
	f.Add("", []byte(owner.Copied("share")))
	owner.Visit("/friends/robots")
	owner.Type("name-1", "Ann")
	owner.Click("start")
	owner.Visit("/editor")
	owner.Click("new-robots")
	owner.Visit("/lab")
	for _, kind := range []store.Kind{store.Game, store.Board, store.Bot} {
		for _, item := range owner.Store().List(kind) {
			alone := shelltest.Open(f, 2, "").Store()
			alone.Save(&item)
			f.Add("export.json", alone.Export())
		}
	}
	f.Add("main.py", []byte("\ufeffdef get_move(obs):\r\n    return 'N'\r\n"))
	f.Add("arena.txt", []byte("1...\n.#..\n...2\n"))

	f.Fuzz(func(t *testing.T, name string, data []byte) {
		d := shelltest.Open(t, 3, "/open")
		d.Shell.Dropped([]tracks.File{{Name: name, Data: data}}, nil)
		d.Shell.Draw()
		for kind, screen := range map[store.Kind]string{store.Game: "/game/", store.Board: "/editor/", store.Bot: "/lab/"} {
			for _, item := range d.Store().List(kind) {
				d.Shell.Go(screen + item.Key)
				d.Shell.Draw()
			}
		}
		d.Shell.Go("/games")
		d.Shell.Draw()
	})
}
