package remote

import (
	"errors"
	"fmt"
	"reflect"
	"strconv"
	"strings"
	"testing"
	"time"

	"quadrille/bots"
	"quadrille/bots/roster"
	"quadrille/engine"
	"quadrille/tracks/catalog"
	"quadrille/tracks/catalog/testdata/pebbles"
)

// A bench is a platform whose workers act only when run is called.
type bench struct {
	workers  []*benchWorker
	watchdog func()
	patience time.Duration // of the watchdog
}

type benchWorker struct {
	server  *Server
	receive func(string)
	died    func()
	inbox   []string
	closed  bool
}

func (w *benchWorker) Send(message string) { w.inbox = append(w.inbox, message) }
func (w *benchWorker) Close()              { w.closed = true }

func (b *bench) StartWorker(receive func(string), died func()) Conn {
	w := &benchWorker{server: NewServer(), receive: receive, died: died}
	w.server.Steps = 50
	w.server.Jobs["draw"] = func(m *engine.Match, _ string, reply func(string)) error {
		reply(m.State().String())
		return nil
	}
	b.workers = append(b.workers, w)
	return w
}

func (b *bench) After(d time.Duration, do func()) func() {
	b.watchdog, b.patience = do, d
	return func() { b.watchdog = nil }
}

func (b *bench) latest() *benchWorker { return b.workers[len(b.workers)-1] }

func (b *bench) run() {
	w := b.latest()
	for w.receive(Ready); len(w.inbox) > 0; {
		message := w.inbox[0]
		w.inbox = w.inbox[1:]
		w.server.Handle(message, w.receive)
	}
}

func newMatch(t *testing.T, entry catalog.Entry) *engine.Match {
	t.Helper()
	return botMatch(t, entry, entry.Setup().Board, 0, bots.Classic, bots.Classic, bots.Classic)
}

func TestWorkerFollowsMovesUndoAndOtherMatches(t *testing.T) {
	b := new(bench)
	client := NewClient(b)
	for _, entry := range catalog.Games() {
		m := newMatch(t, entry)
		for step := range 12 {
			switch step {
			case 6:
				m.Rewind(2)
			case 9:
				appendTo(t, m, engine.Entry{Kind: engine.Resign, Seat: 2, By: 1})
			}
			moves, drawn := make([]engine.Move, 3), ""
			done := func(err error) {
				if err != nil {
					t.Fatal(err)
				}
			}
			client.Think(m, m.State().Due(), 0, func(seat int, move engine.Move) { moves[seat] = move }, done)
			client.Call(m, "draw", "", func(text string) { drawn = text }, done)
			if b.run(); drawn != m.State().String() {
				t.Fatalf("%s, step %d: the worker has\n%s\nfor\n%s", m.Setup().Game, step, drawn, m.State())
			}
			appendTo(t, m, engine.Entry{Moves: moves})
		}
	}
}

func TestALongGameReachesTheWorkerInPieces(t *testing.T) {
	b, m := new(bench), newMatch(t, catalog.Games()[0])
	for m.Len() <= 2*mostEntries {
		if _, err := m.Play("0"); err != nil {
			t.Fatal(err)
		}
	}
	answers, pieces := 0, 0
	NewClient(b).Call(m, "draw", "", func(string) { answers++ }, func(error) {})
	w := b.latest()
	for w.receive(Ready); pieces < len(w.inbox); pieces++ {
		w.server.Handle(w.inbox[pieces], w.receive)
	}
	if pieces != 3 || answers != 1 || w.server.match.Len() != m.Len() {
		t.Errorf("%d answers after %d requests, with %d entries of %d", answers, pieces, w.server.match.Len(), m.Len())
	}
}

func TestADeadOrSilentWorkerIsReplaced(t *testing.T) {
	b, m := new(bench), newMatch(t, catalog.Games()[0])
	drawn := ""
	NewClient(b).Call(m, "draw", "", func(text string) { drawn += text }, func(error) {})
	b.watchdog() // the first never starts
	b.latest().receive(Ready)
	b.watchdog()
	b.workers[1].receive("+a stale answer")
	if b.run(); len(b.workers) != 3 || !b.workers[1].closed || drawn != m.State().String() {
		t.Errorf("%d workers; answer:\n%s", len(b.workers), drawn)
	}
}

func TestSilenceIsBorneBrieflyAtFirstAndLongerOnASlowDevice(t *testing.T) {
	b := new(bench)
	NewClient(b).Call(newMatch(t, catalog.Games()[0]), "draw", "", nil, func(error) {})
	for _, want := range []time.Duration{2 * time.Second, 8 * time.Second, 32 * time.Second} {
		if b.latest().receive(Ready); b.patience != want {
			t.Errorf("worker %d may be silent for %v, want %v", len(b.workers), b.patience, want)
		}
		b.watchdog()
	}
}

func TestFailuresAreReported(t *testing.T) {
	b, m := new(bench), newMatch(t, catalog.Games()[0])
	client := NewClient(b)
	var got error
	client.Call(m, "draw", "", nil, func(err error) { got = err })
	for range maxTries {
		b.latest().died()
	}
	if !errors.Is(got, ErrWorker) {
		t.Errorf("after %d deaths: %v", maxTries, got)
	}
	client.Call(m, "juggle", "", nil, func(err error) { got = err })
	if b.run(); !strings.Contains(got.Error(), `no job "juggle"`) {
		t.Errorf("an unknown job: %v", got)
	}
}

func TestAFailureKeepsItsTextAndTheIDOfItsReason(t *testing.T) {
	for sent, want := range map[error]string{
		fmt.Errorf("%w\nin 2 MB", engine.Because("big", "too big")): "big",
		engine.Because("long", "over {{most}}", "most", 20):         "",
		errors.New("two\nlines"):                                    "",
	} {
		got, id := readFailure(writeFailure(sent)), ""
		if reason, ok := errors.AsType[*engine.Reason](got); ok {
			id = reason.ID
		}
		if id != want || got.Error() != sent.Error() {
			t.Errorf("%q arrives as %q with the id %q", sent, got, id)
		}
	}
}

func TestEveryBoardReachesTheWorker(t *testing.T) {
	for _, entry := range catalog.Games() {
		for _, listing := range entry.Boards.List() {
			setup := entry.Setup(engine.Seat{}, engine.Seat{Bot: bots.Rookie})
			setup.Board, setup.Seed = listing.ID, 1<<63+5
			option := entry.Game.Info().Options[0]
			setup.Options[option.Name] = option.Min
			sent, err := catalog.Games().Start(setup)
			if err != nil {
				t.Fatal(err)
			}
			line, _ := writeStart(sent)
			got, err := readStart(line, roster.Games())
			if err != nil {
				t.Fatal(err)
			}
			if !reflect.DeepEqual(got.State().View(1).Observation(), sent.State().View(1).Observation()) || got.Setup().Seed != setup.Seed {
				t.Errorf("%s %s arrives changed", setup.Game, listing.ID)
			}
			if !reflect.DeepEqual(got.Board(), sent.Board()) {
				t.Errorf("the board %s of %s arrives changed", listing.ID, setup.Game)
			}
		}
	}
}

// greedy is a bot for Pebbles that takes as many as it may, but leaves the last.
type greedy struct{}

func (greedy) Move(view engine.View, _ bots.Budget) engine.Move {
	left := view.Observation().(map[string]int)["left"]
	return engine.Move(strconv.Itoa(min(max(left-1, 1), 3)))
}

func TestAFourthGameNeedsOnlyALineInTheRoster(t *testing.T) {
	entry := pebbles.Entry()
	setup := entry.Setup(engine.Seat{Bot: bots.Rookie}, engine.Seat{Bot: bots.Classic})
	setup.Options["least"] = 9
	m, err := catalog.Catalog{entry}.Start(setup)
	if err != nil {
		t.Fatal(err)
	}
	b := new(bench)
	client := NewClient(b)
	think := func() (move engine.Move, err error) {
		client.Think(m, m.State().Due(), 0, func(_ int, offered engine.Move) { move = offered }, func(e error) { err = e })
		b.run()
		return move, err
	}

	if _, err := think(); err == nil || !strings.Contains(err.Error(), `does not know "pebbles"`) {
		t.Errorf("without that line: %v", err)
	}
	b.latest().server.Games["pebbles"] = roster.Entry{Game: entry.Game, NewBot: func(string, uint64) bots.Bot { return greedy{} }}
	for _, want := range []engine.Move{"3", "3", "2", "1"} {
		move, err := think()
		if err != nil || move != want {
			t.Fatalf("with %s left the bot takes %q, %v; want %s", m.State(), move, err, want)
		}
		if _, err := m.Play(move); err != nil {
			t.Fatal(err)
		}
	}
}
