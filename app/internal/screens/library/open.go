// Package library is the way in and out for what is stored: My games, Open a
// link, and the opening of whatever is dropped, pasted or picked.
package library

import (
	"bytes"
	"cmp"
	"errors"
	"strings"
	"unicode/utf8"

	"quadrille/app/internal/games"
	"quadrille/app/internal/platform/host"
	"quadrille/app/internal/platform/store"
	"quadrille/app/internal/screens"
	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/messages"
	"quadrille/engine/link"
	"quadrille/tracks"
)

// An Opener opens whatever people paste, drop or pick.
type Opener struct {
	Window ui.Window
	Host   host.Host
	Store  *store.Store
	Kits   games.List

	// Other is offered a file that is no link, export or replay, and reports
	// whether it has dealt with it.
	Other func(tracks.File) bool
}

// Open goes to the game of a link, a game code or a replay, or takes in an export.
// If it cannot, or the file could not be read, a toast says why.
func (o Opener) Open(file tracks.File, err error) {
	if trouble := o.open(file, err); trouble != "" {
		o.Window.Toast(trouble)
	}
}

// Pick asks for a file and opens it.
func (o Opener) Pick() { o.Host.PickFile(store.MaxBackupSize, o.Open) }

// open returns what went wrong, or "".
func (o Opener) open(file tracks.File, err error) (trouble string) {
	if err != nil {
		return messages.Explain(err)
	}
	text := bytes.TrimLeft(file.Data, "\ufeff \t\r\n")
	has := func(part string) bool { return bytes.Contains(text, []byte(part)) }
	switch isJSON := bytes.HasPrefix(text, []byte("{")); {
	case isJSON && has(`"quadrille"`) && has(`"items"`):
		return o.importAll(text)
	case isJSON:
		return o.openReplay(file)
	case strings.HasSuffix(file.Name, ".py") && o.Other(file):
		return "" // a link in a comment is not what the file is for
	}
	var found screens.Paste
	return o.slowly(func(progress link.Progress) { found = screens.ReadPaste(string(text), progress) },
		func() string { return o.openText(file, text, found) })
}

// openText takes a link, a board or a game code.
func (o Opener) openText(file tracks.File, text []byte, found screens.Paste) (trouble string) {
	switch {
	case found.Err == nil:
		found.Open(o.Window, o.Window.Go)
		return ""
	case !bytes.Contains(text, []byte("/#")) && o.Other(file): // wrapped lines of a damaged link are not a board
		return ""
	case !utf8.Valid(text):
		return messages.Say("library.notText")
	case errors.Is(found.Err, link.ErrNotLink):
		return o.openCode(string(text))
	}
	return screens.ExplainLink(found.Err)
}

// openCode takes a game code, alone or at the end of a stored game's address.
func (o Opener) openCode(text string) (trouble string) {
	if _, rest, ok := strings.Cut(text, "#"+screens.GameAddress("")); ok {
		text, _, _ = strings.Cut(rest, " ")
	}
	id, ok := link.ParseID(strings.Trim(text, " \t\r\n.,;:!()[]\"'"))
	if !ok {
		return screens.ExplainLink(link.ErrNotLink)
	}
	if _, ok := o.Store.Load(store.Game, id.String()); !ok {
		return messages.Say("library.noCode", "code", id.String())
	}
	o.Window.Go(screens.GameAddress(id.String()))
	return ""
}

func (o Opener) show(record link.Record, err error) (trouble string) {
	payload, encodeErr := link.Encode(record)
	if err := cmp.Or(err, encodeErr); err != nil {
		return messages.Explain(err)
	}
	o.Window.Go(link.Hyphenate(payload))
	return ""
}

func (o Opener) openReplay(file tracks.File) (trouble string) {
	trouble = messages.Say("library.noReplay")
	for _, kit := range o.Kits {
		if form, ok := kit.Boards.(tracks.ReplayForm); ok {
			m, err := form.ReadReplay(file)
			if err == nil {
				return o.show(link.NewRecord(o.Store.Create(store.Game).ID(), tracks.AsRecorded(m)))
			}
			trouble = messages.Explain(err)
		}
	}
	return trouble
}

func (o Opener) importAll(data []byte) (trouble string) {
	var count store.Imported
	var err error
	return o.slowly(func(progress link.Progress) { count, err = o.Store.Import(data, progress) }, func() string {
		if err != nil {
			return messages.Explain(err)
		}
		o.Window.Swap("/games")
		o.Window.Toast(describeImport(count))
		return ""
	})
}

// slowly runs a job, and returns the trouble that then finds. If the job has
// taken the screen's place, the screen comes back with that trouble as a toast.
func (o Opener) slowly(job func(link.Progress), then func() (trouble string)) (trouble string) {
	returned := false
	o.Window.Patiently(job, func() {
		if trouble = then(); returned && trouble != "" {
			o.Window.Toast(trouble)
		}
	})
	returned = true
	return trouble
}

func describeImport(count store.Imported) string {
	report := messages.Sentences(screens.Counted("library.imported", count.Added), screens.Counted("library.imported.refused", count.Refused),
		screens.Counted("library.imported.known", count.Known), screens.Counted("library.imported.unreadable", count.Unreadable))
	return cmp.Or(report, messages.Say("library.imported.nothing"))
}
