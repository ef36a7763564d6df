package today_test

import (
	"regexp"
	"strings"
	"testing"
	"time"
	_ "time/tzdata"

	"quadrille/app/internal/platform/host"
	"quadrille/app/internal/shell/shelltest"
	"quadrille/bots"
	"quadrille/bots/rider"
	"quadrille/engine"
)

// A tab's clock starts at noon UTC on Friday 17 May 2030, which is No. 1598.
const day = 24 * time.Hour

// ride plays the trail that is shown as a bot of some level would, for up to some ticks.
func ride(d *shelltest.Tab, level string, ticks int) *shelltest.Tab {
	bot := rider.New(level, 1)
	for _, m := d.Saved(); !m.Over() && m.Len() < ticks; _, m = d.Saved() {
		dir, _ := engine.ParseDir(string(bot.Move(m.State().View(0), bots.Budget{Steps: 2000})))
		d.Press(host.Arrows[dir])
	}
	return d
}

const toTheEnd = 100

func resign(d *shelltest.Tab) *shelltest.Tab { return d.Click("menu", "resign", "confirm") }

// crash ends a day's trail as soon as riding straight on does.
func crash(d *shelltest.Tab) *shelltest.Tab {
	for _, m := d.Saved(); !m.Over(); _, m = d.Saved() {
		dir, _ := engine.ParseDir(string(m.State().View(0).Default()))
		d.Press(host.Arrows[dir])
	}
	return d
}

func TestGivingUpKeepsNoStreak(t *testing.T) {
	for _, game := range []string{"racetrack", "cycles", "robots"} {
		if d := resign(shelltest.Open(t, 1, "").Click("daily-" + game)); d.Has("streak") || d.Visit("/today").Has("streak") {
			t.Errorf("resigning %s keeps it", game)
		}
	}
}

func TestGivingUpIsToldOnce(t *testing.T) {
	d := resign(shelltest.Open(t, 1, "").Click("daily-cycles"))
	if told := d.Find("detail").Words() + d.Find("news").Words(); strings.Count(told, "You resigned.") != 1 {
		t.Errorf("the result says %q", told)
	}
}

func TestDeletingAFirstTryGivesItUp(t *testing.T) {
	for game, move := range map[string]string{"racetrack": "KeyS", "cycles": "ArrowUp", "robots": "KeyW"} {
		d := shelltest.Open(t, 1, "").Click("daily-" + game)
		if d.Visit("/games").Has("saved") {
			t.Errorf("%s is listed before its first move", game)
		}
		d.Visit("").Click("daily-"+game).Press(move).Visit("/games").Click("delete").Want("dialog", "first try").Click("confirm")
		if d.Has("delete") || d.Visit("/today").Has("play-"+game) || d.Has("streak") {
			t.Errorf("%s can have another first try, or keeps the streak", game)
		}
	}
}

func TestTheFirstTryHasNoHintsAndNoWayBack(t *testing.T) {
	for game, move := range map[string]string{"racetrack": "KeyS", "cycles": "ArrowUp", "robots": "KeyW"} {
		d := shelltest.Open(t, 1, "").Click("daily-"+game).Check().Want("tip", "no hints").Press(move)
		first, aids := d.At, func() (offered []string) {
			for _, aid := range []string{"hint", "undo", "play-on"} {
				if d.Has(aid) || d.Press("Home").Has(aid) {
					offered = append(offered, aid)
				}
				d.Press("End")
			}
			return offered
		}
		if game != "cycles" { // where H steers
			d.Press("KeyH")
		}
		if record, m := d.Press("KeyU").Reload().Saved(); aids() != nil || record.Aids != 0 || m.Len() != 1 {
			t.Errorf("%s offers %v, and has the aids %b after %d moves", game, aids(), record.Aids, m.Len())
		}
		for range 7 { // more than are recent
			d.Play(d.Kits.Find(game).Quick())
		}
		if d.Visit("/today").Click("play-" + game); d.At != first {
			t.Errorf("%s has a second first try", game)
		}
		if resign(d).Want("headline", "The day’s result").Click("rematch").Press(move); len(aids()) != 3 {
			t.Errorf("%s offers only %v on the next try", game, aids())
		}
	}
}

func TestTheFirstTryStandsWhateverFollows(t *testing.T) {
	d := resign(ride(shelltest.Open(t, 1, "").Click("daily-cycles"), bots.Champion, 2)).Want("score", "3 cells").Want("tip", "Par is")
	ride(d.Click("rematch"), bots.Champion, toTheEnd).Want("headline", "Another try").Want("medal", "Gold").Want("tip", "Exactly par")
	if d.Visit("").Want("daily-cycles", "3 cells").Has("medal") {
		t.Error("the second try's medal is the day's")
	}
	d.Click("daily-cycles").Check().Want("day-cycles", "Best since").Click("share-cycles").Want("message", "3 cells")
}

func TestARetirementIsTheDaysResultButKeepsNoStreak(t *testing.T) {
	d := resign(shelltest.Open(t, 1, "").Click("daily-racetrack"))
	if link := d.Copied("share-day"); d.Has("streak") || link != "/today/2030-05-17" {
		t.Errorf("it is shared as %q, and keeps the streak: %v", link, d.Has("streak"))
	}
	d.Click("rematch").Drive().Want("headline", "Another try").Visit("/today").Want("streak", "1 day").Want("day-racetrack", "Best since")
}

func TestShareSpoilsNothing(t *testing.T) {
	ann := crash(shelltest.Open(t, 1, "").Click("daily-cycles"))
	ann.Wait(day)
	link := ride(ann.Visit("").Click("daily-cycles"), bots.Classic, toTheEnd).Copied("share-day")
	lines := regexp.MustCompile(`^Quadrille Trail No\. 1599\n(. )?\d+ cells · Par \d+ cells\n[🟩🟨🟥]{10}\n🔥 2 days\nhttp\S+$`)
	if !lines.MatchString(ann.Clipboard) || !strings.ContainsAny(ann.Clipboard, "🟨🟥") {
		t.Errorf("shared as\n%s", ann.Clipboard)
	}
	if record, _ := ann.Click("rematch").Saved(); record.Aids != 0 {
		t.Error("sharing counts as a hint")
	}

	ben := shelltest.Open(t, 2, link).Want("trial", "Trail No. 1599")
	if ben.Has("watch") {
		t.Error("Ann's moves can be watched before the first try")
	}
	ride(ben.Click("take"), bots.Champion, toTheEnd).Copied("share-day")
	if !strings.Contains(ben.Clipboard, "🥇") || !strings.Contains(ben.Clipboard, strings.Repeat("🟩", 10)) {
		t.Errorf("par is shared as\n%s", ben.Clipboard)
	}
	ben.Visit(link).Find("watch")
}

func TestOneResultLeadsToTheNextGame(t *testing.T) {
	d := resign(shelltest.Open(t, 1, "").Click("daily-cycles"))
	resign(d.Want("next-daily", "Delivery").Click("next-daily")).Want("next-daily", "Race").Click("next-daily").Drive()
	if d.Has("next-daily") {
		t.Error("a fourth game is on offer")
	}
	d.Want("streak", "1 day").Visit("").Want("daily-racetrack", " s").Find("medal")
}

func TestCatchingUpDoesNotMendTheStreak(t *testing.T) {
	d := crash(shelltest.Open(t, 1, "").Click("daily-cycles"))
	d.Visit("").Wait(2 * day)
	crash(d.Click("daily-cycles")).Visit("/today").Click("day-2030-05-18").Reload().Want("day", "18 May 2030 · No. 1599")
	resign(d.Click("play-cycles").Want("tip", "no hints")).Want("streak", "1 day").Visit("/today").Check()
	for date, want := range map[string]string{"17": "17 May 2030, Trail: 2 cells, played on the day", "18": "18 May 2030, Trail: 1 cell"} {
		if got := d.Find("day-2030-05-" + date).Get("aria-label"); got != want {
			t.Errorf("the calendar says %q, want %q", got, want)
		}
	}
}

func TestTheCalendarRunsFromTheFirstDayToToday(t *testing.T) {
	d := shelltest.Open(t, 1, "/today").Click("month-after").Want("month", "May 2030")
	if d.Has("day-2030-05-18") {
		t.Error("tomorrow can be picked")
	}
	d.Click("month-before", "day-2030-04-30").Want("month", "April 2030").Click("month-after").Want("day", "30 April").Find("day-2030-05-17")
	d.Visit("/today/2026-01-01").Want("day", "No. 1").Click("month-before").Want("month", "January 2026")
	for _, date := range []string{"2030-05-18", "2025-12-31", "2030-02-30", "soon"} {
		d.Visit("/today/" + date).Find("problem")
	}
}

func TestTheCountdownEndsInTheNextDay(t *testing.T) {
	d := shelltest.Open(t, 1, "/today").Want("tomorrow", "12 h 0 min")
	d.Suspend(12*time.Hour - 90*time.Second)
	d.Settle().Want("tomorrow", "in 2 min").Wait(time.Minute)
	d.Want("tomorrow", "in 1 min").Want("day", "No. 1598").Wait(time.Minute)
	d.Want("day", "Today · No. 1599")

	for _, tt := range []struct{ zone, from, want string }{
		{"America/Los_Angeles", "2030-11-03T00:30", "24 h 30 min"},
		{"America/Los_Angeles", "2031-03-09T00:30", "22 h 30 min"},
		{"America/Santiago", "2031-09-06T22:00", "2 h 0 min"}, // its midnight is skipped
	} {
		d.Zone, _ = time.LoadLocation(tt.zone)
		from, _ := time.ParseInLocation("2006-01-02T15:04", tt.from, d.Zone)
		d.Suspend(from.Sub(d.Now()))
		d.Settle().Want("tomorrow", tt.want)
	}
}

func TestTwoDevicesMeetInOneStreakAndOneFirstTry(t *testing.T) {
	phone, laptop := shelltest.Open(t, 1, ""), shelltest.Open(t, 2, "")
	phone.Click("daily-racetrack").Drive().Visit("").Wait(day + time.Hour)
	ride(phone.Click("daily-cycles"), bots.Champion, toTheEnd)
	laptop.Wait(day)
	resign(laptop.Click("daily-cycles")).Visit("").Wait(day)
	crash(laptop.Click("daily-cycles"))
	phone.Visit("").Wait(day)

	exports := [...]string{string(laptop.Store().Export()), string(phone.Store().Export())}
	for i, d := range []*shelltest.Tab{phone, laptop} {
		d.Drop("games.json", exports[i]).Visit("/today/2030-05-18").Want("streak", "3 days").Want("day-cycles", "Trail 1 cell").Want("day-cycles", "Best since")
		d.Click("day-2030-05-17").Want("day-racetrack", "Par ").Find("medal")
	}
}
