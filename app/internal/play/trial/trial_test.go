package trial_test

import (
	"encoding/json"
	"flag"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"quadrille/app/internal/platform/host/hosttest"
	"quadrille/app/internal/platform/store"
	"quadrille/app/internal/play/trial"
	. "quadrille/app/internal/play/trial/trialtest"
	"quadrille/app/internal/shell"
	"quadrille/engine"
	"quadrille/engine/link"
)

func TestMain(m *testing.M) {
	flag.Set("rapid.seed", "1")
	flag.Set("rapid.nofailfile", "true")
	m.Run()
}

const day = 24 * time.Hour

// A device is a book in a browser of its own. Its clock starts at noon UTC on
// Friday 17 May 2030.
type device struct {
	*trial.Book
	host  *hosttest.Host
	store *store.Store
}

func open(h *hosttest.Host, games ...trial.Game) device {
	rules := map[store.Kind]store.Rules{store.Marks: {Merge: trial.MergeMarks}}
	s := store.New(h, rules)
	book := trial.NewBook(s, h, append(shell.Kits().Trials(), games...)...)
	rules[store.Attempt] = store.Rules{Merge: book.Merge}
	return device{book, h, s}
}

func newDevice() device { return open(hosttest.New(1)) }

func (d device) id(t testing.TB, setup engine.Setup) string {
	tr, _ := d.Trial(Play(t, setup, ""))
	return tr.ID
}

// keep hands a match to the book under a new id.
func (d device) keep(m *engine.Match, aids trial.Aids) (trial.Trial, trial.Attempt) {
	tr, _ := d.Trial(m)
	a, _ := d.Attempt(tr, link.ID(d.host.Random()%(1<<link.IDBits)), m, aids)
	d.Keep(tr, a)
	return tr, a
}

func dailyRace(day trial.Day) engine.Setup { return shell.Kits().Find("racetrack").DailySetup(day) }

func (d device) finishDaily(t testing.TB, day trial.Day) {
	d.keep(Finish(t, Play(t, dailyRace(day), "")), 0)
}

func TestWhatSetsTrialsApart(t *testing.T) {
	oval := func() engine.Setup {
		return engine.Setup{Game: "racetrack", Rules: 1, Board: "oval", Seats: []engine.Seat{{}, {Bot: "rookie"}}, Options: map[string]int{}}
	}
	d := newDevice()
	// Stored attempts are found by this id, so it must never change.
	const id = "racetrack-39tia9womizgy"
	for name, c := range map[string]struct {
		change func(*engine.Setup)
		same   bool
	}{
		"nothing":                  {func(*engine.Setup) {}, true},
		"names":                    {func(s *engine.Setup) { s.Seats[0].Name, s.Seats[1].Name = "Ann", "Rex" }, true},
		"the seed":                 {func(s *engine.Setup) { s.Seed = 7 }, true},
		"defaults spelt out":       {func(s *engine.Setup) { s.Options["laps"], s.Options["rotate"] = 1, 0 }, true},
		"another board's settings": {func(s *engine.Setup) { s.Options["size"] = 2 }, true},
		"laps":                     {func(s *engine.Setup) { s.Options["laps"] = 3 }, false},
		"a bot's level":            {func(s *engine.Setup) { s.Seats[1].Bot = "champion" }, false},
		"the person's seat":        {func(s *engine.Setup) { slices.Reverse(s.Seats) }, false},
	} {
		setup := oval()
		c.change(&setup)
		if got := d.id(t, setup); (got == id) != c.same {
			t.Errorf("changing %s gives %s", name, got)
		}
	}

	later, setup := shell.Kits().Trials()[0], oval()
	later.Game, setup.Rules, setup.Options["rain"] = laterRules{later.Game}, 2, 0
	later.Options = func(board engine.Board) []engine.Option {
		return append(shell.Kits()[0].Options(board), engine.Option{Name: "rain", Max: 1})
	}
	m, err := engine.NewMatch(later.Game, Play(t, oval(), "").Board(), setup)
	if err != nil {
		t.Fatal(err)
	}
	if tr, _ := open(hosttest.New(1), later).Trial(m); tr.ID != id {
		t.Errorf("a new option and new rules give %s", tr.ID)
	}
}

type laterRules struct{ engine.Game }

func (l laterRules) Info() engine.Info {
	info := l.Game.Info()
	info.Rules++
	return info
}

func TestTheDailyRaceIsKnownByItsSetupAlone(t *testing.T) {
	d, setup := newDevice(), dailyRace("2030-05-17")
	setup.Seats[0].Name = "Ben"
	if tr, _ := d.Trial(Play(t, setup, "")); tr.Day != "2030-05-17" {
		t.Errorf("it is %+v", tr)
	}
	setup.Options["size"] = 0
	if tr, _ := d.keep(Finish(t, Play(t, setup, "")), 0); tr.Day != "" || len(d.Items()) != 0 {
		t.Errorf("another track on that seed is %+v, and leaves %v", tr, d.Items())
	}
}

func TestTheDayIsThePlayersOwn(t *testing.T) {
	d := newDevice()
	d.host.Zone = time.FixedZone("Los Angeles", -7*60*60)
	d.host.Wait(3*day + 10*time.Hour) // Monday, 15:00
	d.finishDaily(t, d.Today())
	d.host.Wait(day + 2*time.Hour) // Tuesday, 17:00, and Wednesday in UTC
	if d.finishDaily(t, d.Today()); d.Today() != "2030-05-21" || d.Streak() != 2 {
		t.Errorf("the streak on %s is %d", d.Today(), d.Streak())
	}
	for _, want := range []int{2, 0} {
		if d.host.Wait(day); d.Streak() != want {
			t.Errorf("the streak on %s is %d, want %d", d.Today(), d.Streak(), want)
		}
	}
}

func TestADayCountsOnlyIfFinishedOnIt(t *testing.T) {
	d := newDevice()
	d.finishDaily(t, "2030-05-16")
	d.finishDaily(t, "2030-05-18")
	d.finishDaily(t, "2030-05-17")
	if d.host.Wait(day); d.Streak() != 1 {
		t.Errorf("a late race and an early one make the streak %d", d.Streak())
	}
	if d.finishDaily(t, "2030-05-18"); d.Streak() != 2 {
		t.Errorf("driving the early one again makes it %d", d.Streak())
	}
}

func TestWhenAResultIsCertain(t *testing.T) {
	d := newDevice()
	for game, want := range map[string]bool{"racetrack": true, "cycles": true, "robots": false} {
		m := Start(t, game, engine.Seat{}, engine.Seat{Bot: "rookie"}, engine.Seat{Bot: "rookie"})
		tr, _ := d.Trial(m)
		_, before := d.Attempt(tr, 1, m, 0)
		m.Append(engine.Entry{Kind: engine.Resign})
		if _, after := d.Attempt(tr, 1, m, 0); before || after != want {
			t.Errorf("%s: certain in play %v, and once out %v", game, before, after)
		}
	}
}

func TestWhatIsNoResult(t *testing.T) {
	d, retired := newDevice(), Play(t, Sprint(), "E")
	retired.Append(engine.Entry{Kind: engine.Resign})
	d.keep(retired, 0)
	if d.keep(Play(t, Sprint(), "E E E E"), trial.Borrowed); len(d.Items()) != 0 {
		t.Errorf("kept %v", d.Items())
	}
}

// However many attempts two devices make, and however their exports meet, few are
// kept, and the best is among them.
func TestHistoriesStaySmallAndKeepTheBest(t *testing.T) {
	id := newDevice().id(t, Sprint())
	rapid.Check(t, func(rt *rapid.T) {
		devices := []device{open(hosttest.New(1)), open(hosttest.New(2))}
		least := 1000
		cost := func(a trial.Attempt) int { return int(a.Score.Float()) + 100*int(min(a.Aids, 1)) }
		for range rapid.IntRange(1, 12).Draw(rt, "attempts") {
			d, waits := rapid.SampledFrom(devices).Draw(rt, "device"), rapid.IntRange(0, 6).Draw(rt, "waits")
			d.host.Wait(time.Duration(rapid.IntRange(0, 1).Draw(rt, "days")) * day)
			_, a := d.keep(Play(t, Sprint(), strings.Repeat("0 ", waits)+"E E E E"), trial.Aids(rapid.IntRange(0, 2).Draw(rt, "aids")))
			least = min(least, cost(a))
		}
		d, file := devices[0], devices[1].store.Export()
		d.store.Import(file, nil)
		h := d.History(id)
		if best, _ := h.Best(); cost(best) != least || len(h.Attempts) > 3 || len(d.Items()) != 1 {
			rt.Fatalf("the best costs %d, want %d, in %+v", cost(best), least, h)
		}
		if again, _ := d.store.Import(file, nil); again.Added != 0 {
			rt.Fatalf("a second import gives %+v", again)
		}
	})
}

func TestWhoMadeAnAttemptGoesByID(t *testing.T) {
	ann, ben, run := open(hosttest.New(1)), open(hosttest.New(2)), Play(t, Sprint(), "E E E E")
	// Both have one name and make the same moves.
	play := func(d device) trial.Attempt {
		tr, _ := d.Trial(run)
		a, _ := d.Attempt(tr, link.ID(d.host.Random()%(1<<link.IDBits)), run, 0)
		a.Name = "Sam"
		return a
	}
	send := func(from, to device, wantTheirs []bool, attempts ...trial.Attempt) trial.Attempt {
		t.Helper()
		payload, _ := from.Link(attempts...)
		c, err := to.Open(payload)
		if err != nil || !slices.EqualFunc(c.Attempts, wantTheirs, func(a trial.Attempt, theirs bool) bool { return a.Theirs == theirs }) {
			t.Fatalf("got %+v, %v; want a friend's to be %v", c.Attempts, err, wantTheirs)
		}
		return c.Rival()
	}
	send(ann, ann, []bool{false}, play(ann))
	anns := send(ann, ben, []bool{true}, play(ann))
	bens := send(ben, ann, []bool{false, true}, anns, play(ben))
	send(ben, ben, []bool{true, false}, anns, play(ben))
	send(ann, ben, []bool{false, true}, bens, play(ann))
}

func TestAnAttemptAtAnotherTrialDoesNotReplay(t *testing.T) {
	d := newDevice()
	tr, _ := d.keep(Play(t, Sprint(), "E E E E"), 0)
	h := d.History(tr.ID)
	_, other := d.keep(Finish(t, Play(t, Sprint("rookie"), "")), 0)
	for _, payload := range []string{other.Payload, other.Payload[:20], ""} {
		h.Attempts[0].Payload = payload
		if _, ok := d.ReplayBest(h); ok {
			t.Errorf("%q replays", payload)
		}
	}
}

func TestMarksAreBounded(t *testing.T) {
	d := newDevice()
	for seed := range uint64(600) {
		d.Reveal(engine.Setup{Seed: seed})
	}
	if d.Revealed(engine.Setup{Seed: 99}) || !d.Revealed(engine.Setup{Seed: 100}) {
		t.Error("the latest 500 should be kept")
	}
}

func TestReleasedBestsAndStreak(t *testing.T) {
	read := func(name string) []byte {
		data, err := os.ReadFile("../../../../web/testdata/release/" + name)
		if err != nil {
			t.Fatal(err)
		}
		return data
	}
	released := func(full bool) device {
		h := hosttest.New(1)
		h.Wait(3 * day)
		h.Zone, h.Full = time.FixedZone("Auckland", 12*60*60-1), full
		json.Unmarshal(read("storage.json"), &h.Data)
		return open(h)
	}
	check := func(from string, d device, left int) {
		t.Helper()
		var results []string
		for _, item := range d.Items() {
			h := d.History(item.Key)
			if a, ok := d.ReplayBest(h); ok && len(h.Attempts) == 1 {
				results = append(results, a.Match.State().Standings()[0].Result+strings.Repeat("*", int(min(a.Aids, 1))))
			}
		}
		slices.Sort(results)
		const want = "20.3 s*, 21.5 s, 23 delivered, 43.1 s*, 46.3 s, 52.8 s, 93 cells"
		if got := strings.Join(results, ", "); got != want || d.Streak() != 3 || len(d.store.List(store.Best)) != left {
			t.Errorf("%s: a streak of %d, %s, and %d old items", from, d.Streak(), got, len(d.store.List(store.Best)))
		}
	}
	d := released(false)
	check("storage", d, 0)
	d.store.Import(read("export.json"), nil)
	check("storage and export", d, 0)

	d = newDevice()
	d.host.Wait(3 * day)
	d.store.Import(read("export.json"), nil)
	check("export", d, 0)

	d = released(true)
	before := maps.Clone(d.host.Data)
	if check("full storage", d, 7); !maps.Equal(before, d.host.Data) {
		t.Error("something was removed before its new form was written")
	}
}

func BenchmarkStreakOfAYear(b *testing.B) {
	d := newDevice()
	tr, a := d.keep(Finish(b, Play(b, dailyRace(d.Today()), "")), 0)
	for range 364 { // one run stands in for all, as making a year's tracks is slow
		d.host.Wait(day)
		tr.ID, tr.Day, a.Day = "racetrack-"+string(d.Today()), d.Today(), d.Today()
		d.Keep(tr, a)
	}
	size := 0
	for key, text := range d.host.Data {
		size += len(key) + len(text)
	}
	for b.Loop() {
		if days := open(d.host).Streak(); days != 365 {
			b.Fatal(days)
		}
	}
	b.ReportMetric(float64(size/365), "bytes/day")
}
