package editor

import (
	"cmp"
	"encoding/json"
	"errors"

	"quadrille/app/internal/games"
	"quadrille/app/internal/games/draft"
	"quadrille/app/internal/platform/store"
	"quadrille/app/internal/screens"
	"quadrille/app/internal/ui/messages"
	"quadrille/engine"
	"quadrille/tracks"
)

// maxHistory is how many changes can be undone.
const maxHistory = 100

// A document is a draft with its history, its problems and its stored item.
// A draft is never changed in place: each change makes a new one.
type document struct {
	kit          *games.Kit
	draft        draft.Draft
	past, future []draft.Draft

	item  store.Item
	saved draft.Draft // the one in item

	checked  draft.Draft   // the one that the rest is about
	text     string        // in its file form
	match    *engine.Match // against Play's bots; nil while there are problems
	problems tracks.Problems
}

// load reads a stored board. It returns nil for one that makes no sense.
func load(kits games.List, item store.Item) *document {
	kit := kits.Find(item.Game)
	if d, ok := screens.DraftOf(kit, item); ok {
		return &document{kit: kit, item: item, draft: d, saved: d}
	}
	return nil
}

// Summarize returns the [store.Rules.Summarize] of boards.
func Summarize(kits games.List) func(store.Item) any {
	return func(item store.Item) any {
		if d := load(kits, item); d != nil {
			return d.summary()
		}
		return nil
	}
}

func (d *document) summary() screens.BoardSummary {
	d.check()
	return screens.BoardSummary{W: d.draft.Cells.W, H: d.draft.Cells.H, Problems: len(d.problems)}
}

// check finds the draft's problems by reading it as a file would be read.
func (d *document) check() {
	if d.checked.Equal(d.draft) {
		return
	}
	d.checked, d.text, d.match, d.problems = d.draft, d.kit.Craft.Text(d.draft), nil, nil
	board, err := d.kit.Boards.Read(tracks.File{Data: []byte(d.text)})
	if err == nil {
		d.match, err = againstBots(d.kit, board, d.text)
	}
	if err != nil && !errors.As(err, &d.problems) {
		d.problems = tracks.Problems{{Cause: err.Error(), Reason: err}}
	}
}

// advise says what to do about a problem with the tools, where the reader's own
// words are about a file.
func advise(problem tracks.Problem) (advice string) {
	if reason, ok := errors.AsType[*engine.Reason](problem); ok {
		advice = messages.Optional("editor.fix."+reason.ID, reason.Args...)
	}
	return cmp.Or(advice, messages.Explain(problem))
}

// againstBots returns a game on a board, with as many of Play's bots as fit.
func againstBots(kit *games.Kit, board engine.Board, text string) (*engine.Match, error) {
	setup := kit.Quick()
	setup.Board, setup.BoardText = "", text
	return screens.FitSeats(kit.Game, board, setup)
}

// sync stores the draft if it has changed. It takes up what another tab has stored
// as a change that can be undone.
func (d *document) sync(s *store.Store) (news store.News) {
	if d.saved.Equal(d.draft) {
		news = s.Follow(&d.item)
	} else {
		private, _ := json.Marshal(d.draft) // strings and numbers cannot fail
		d.item.Game, d.item.Name, d.item.Private, d.item.Payload = d.kit.Info().ID, d.draft.Name, string(private), ""
		d.item.SetSummary(d.summary())
		news = s.Save(&d.item)
	}
	if news.Changed {
		if theirs := load(games.List{d.kit}, d.item); theirs != nil {
			d.change(func(ours *draft.Draft) { *ours = theirs.draft })
		}
	}
	d.saved = d.draft
	return news
}

// change makes one change that can be undone.
func (d *document) change(do func(*draft.Draft)) {
	before := d.draft
	d.draft = before.Clone()
	do(&d.draft)
	d.commit(before)
}

// commit makes all that has happened since an earlier draft one change.
func (d *document) commit(before draft.Draft) {
	if !before.Equal(d.draft) {
		d.past, d.future = append(d.past[max(len(d.past)-maxHistory+1, 0):], before), nil
	}
}
