package saved_test

import (
	"testing"

	"quadrille/app/internal/platform/host/hosttest"
	"quadrille/app/internal/platform/store"
	"quadrille/app/internal/play/saved"
	"quadrille/app/internal/play/trial"
	"quadrille/app/internal/play/trial/trialtest"
	"quadrille/app/internal/shell"
	"quadrille/engine"
	"quadrille/engine/link"
)

// A tab has games in a browser's storage, and fails the test on any error.
type tab struct {
	saved.Games
	t *testing.T
}

func open(t *testing.T, h *hosttest.Host) tab {
	rules := map[store.Kind]store.Rules{}
	s := store.New(h, rules)
	games := saved.Games{Store: s, Catalog: shell.Kits().Catalog(), Book: trial.NewBook(s, h, shell.Kits().Trials()...)}
	rules[store.Game] = store.Rules{Merge: games.Merge}
	return tab{games, t}
}

func (b tab) must(g *saved.Game, err error) *saved.Game {
	b.t.Helper()
	if err != nil {
		b.t.Fatal(err)
	}
	return g
}

func (b tab) begin(setup engine.Setup) *saved.Game { return b.must(b.Begin(setup, 1, saved.Target{})) }

func (b tab) reload(g *saved.Game) *saved.Game {
	item, _ := b.Store.Load(store.Game, g.Item.Key)
	return b.must(b.Load(item))
}

// play makes some moves, and saves after each and at the end.
func (b tab) play(g *saved.Game, moves ...engine.Move) store.News {
	b.t.Helper()
	for _, move := range moves {
		_, err := g.Match().Play(move)
		if news := b.play(b.must(g, err)); news != (store.News{}) {
			return news
		}
	}
	news, err := g.Save()
	b.must(g, err)
	return news
}

func TestAnAttemptIsKeptWhileTheBotsStillDrive(t *testing.T) {
	b := open(t, hosttest.New(1))
	g := b.begin(trialtest.Sprint("rookie"))
	b.play(g, "E", "0", "E", "0", "E", "0", "E")
	if _, ok := b.Book.History(g.Trial.ID).Best(); !ok || g.Over() {
		t.Fatalf("kept: %v, over: %v", ok, g.Over())
	}
	trialtest.Finish(t, g.Match())
	b.play(g)
	h := b.Book.History(g.Trial.ID)
	if a, ok := b.Book.ReplayBest(h); !ok || len(h.Attempts) != 1 || !a.Match.Over() {
		t.Errorf("at the end there is %+v", h.Attempts)
	}
}

func TestAids(t *testing.T) {
	b := open(t, hosttest.New(1))
	want := func(what string, g *saved.Game, aids trial.Aids) {
		t.Helper()
		if b.play(g); b.reload(g).Aids() != aids {
			t.Errorf("%s has the aids %b, want %b", what, b.reload(g).Aids(), aids)
		}
	}
	g := b.begin(trialtest.Sprint())
	b.play(g, "E", "E", "E", "E")
	seats := g.Setup().Seats
	record, _ := link.NewRecord(1, g.Match())
	want("a branch", b.must(g.Branch(0, 2, seats, nil)), trial.Undo)
	want("a branch of a link", b.must(b.must(b.Open(record)).Branch(0, 3, seats, nil)), trial.Undo|trial.Borrowed)

	b.Book.Reveal(g.Setup())
	want("a game that was reviewed afterwards", g, 0)
	want("the next game on that seed", b.begin(g.Setup()), trial.Hints)
	other := trialtest.Sprint()
	other.Seed++
	want("one on another seed", b.begin(other), 0)
	g.Match().Rewind(3)
	want("the reviewed game, taken up again", g, trial.Undo|trial.Hints)
}

func TestTwoTabs(t *testing.T) {
	h := hosttest.New(1)
	one, two := open(t, h), open(t, h)
	a := one.begin(trialtest.Sprint())
	one.play(a, "0")
	b := two.reload(a)
	one.play(a, "0", "0")
	if news := two.play(b, "0"); !news.Changed || b.Match().Len() != 3 {
		t.Errorf("the tab that is behind hears %+v, and has %d moves", news, b.Match().Len())
	}
	one.play(a, "E")
	if news := two.play(b, "0"); !news.Moved || b.ID() == a.ID() || b.ID().String() != b.Item.Key {
		t.Errorf("the tab that differs hears %+v, and has the id %v under %s", news, b.ID(), b.Item.Key)
	}
}

func TestGivenMovesAreSavedAndNeverMergedAway(t *testing.T) {
	b := open(t, hosttest.New(1))
	setup := shell.Kits().Find("cycles").Setup(engine.Seat{}, engine.Seat{})
	given := func(moves ...engine.Move) *saved.Game {
		g := b.begin(setup)
		g.Given = moves
		b.play(g)
		return b.reload(g)
	}
	none, north, south, played := given(), given("N", ""), given("S", ""), given()
	played.Match().Play("N", "N")
	if !north.Continues(none) || none.Continues(north) || north.Continues(south) || !played.Continues(north) || played.Continues(south) {
		t.Error("a given move should count as a move")
	}
}
