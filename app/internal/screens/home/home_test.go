package home_test

import (
	"strings"
	"testing"
	"time"
	_ "time/tzdata"

	"quadrille/app/internal/shell/shelltest"
)

const day = 24 * time.Hour

func TestDailyRaceAndItsStreak(t *testing.T) {
	ann, ben := shelltest.Open(t, 1, "").Check(), shelltest.Open(t, 2, "")
	track := func(d *shelltest.Tab) string {
		_, m := d.Click("daily-racetrack").Saved()
		return m.At(0).String()
	}
	first := track(ann)
	if track(ben) != first {
		t.Fatal("two devices have different tracks on one day")
	}
	ann.Drive().Wait(day)
	if ann.Visit("").Want("streak", "1 day"); track(ann) == first {
		t.Fatal("the track is the same the next day")
	}
	ann.Drive().Visit("").Want("streak", "2 days").Check()

	ben.Visit(ann.Copied("daily-racetrack", "share-racetrack"))
	if ben.Want("headline", "challenges you"); !strings.Contains(ann.Clipboard, "Race No. 1599\n") {
		t.Errorf("shared as %q", ann.Clipboard)
	}
	if ann.Visit("").Wait(2 * day); ann.Has("streak") {
		t.Error("a missed day should end the streak")
	}
}

// Each of these days is one on which the clocks change.
func TestADayLastsFromMidnightToMidnightInAnyZone(t *testing.T) {
	for _, tt := range []struct {
		zone, day string
		hours     time.Duration
	}{
		{"America/Los_Angeles", "2030-11-03", 25}, {"America/Los_Angeles", "2031-03-09", 23},
		{"Pacific/Auckland", "2030-09-29", 23}, {"Pacific/Auckland", "2031-04-06", 25},
	} {
		d := shelltest.Open(t, 1, "")
		zone, err := time.LoadLocation(tt.zone)
		if err != nil {
			t.Fatal(err)
		}
		start, _ := time.ParseInLocation(time.DateOnly, tt.day, zone)
		d.Zone = zone
		d.Suspend(start.Sub(d.Now()))
		d.Click("daily-racetrack").Drive().Visit("")

		d.Wait(start.Add(tt.hours*time.Hour - time.Second).Sub(d.Now()))
		done := func() bool { return d.Find("daily-racetrack").Words() != "Race" }
		before := done()
		if d.Wait(time.Second); !before || done() {
			t.Errorf("%s, %s: the result is today's before midnight: %v, and after: %v", tt.zone, tt.day, before, done())
		}
		d.Click("daily-racetrack").Drive().Visit("").Want("streak", "2 days")
	}
}

func TestAFriendsLinkToTodaysRaceIsTodaysRace(t *testing.T) {
	ann := shelltest.Open(t, 1, "").Click("daily-racetrack").Drive()
	ben := shelltest.Open(t, 2, ann.Copied("share-day")).Want("trial", "Race No. 1598")
	address := ben.Click("take").Press("KeyS").At
	if ben.Visit("").Want("recent", "Race No. 1598").Click("daily-racetrack"); ben.At != address {
		t.Errorf("the card leads to %s, and not to the race at %s", ben.At, address)
	}
	ben.Drive().Visit("").Want("streak", "1 day").Want("daily-racetrack", " s")
}

func TestAMissedDayIsNotMended(t *testing.T) {
	d := shelltest.Open(t, 1, "").Click("daily-racetrack")
	if d.Wait(day); d.Drive().Visit("").Has("streak") {
		t.Error("Friday's race was finished on Saturday, and counts")
	}
	d.Click("daily-racetrack").Drive().Visit("").Want("streak", "1 day")
}

func TestAnotherTabsResultShowsAtOnce(t *testing.T) {
	d := shelltest.Open(t, 1, "")
	d.OtherTab().Click("daily-racetrack").Drive()
	d.Hear().Want("streak", "1 day")
}

func TestNotesLeadToTheGamesThatWait(t *testing.T) {
	ann := shelltest.Open(t, 1, "/friends/racetrack").Type("name-1", "Ann").Type("name-2", "Ben").Click("start", "move-first").Press("KeyD")
	race := ann.At
	ann.Visit("").Want("saved", "Send your link to Ben")
	ben := shelltest.Open(t, 2, ann.Visit(race).Copied()).Click("claim-2")
	if ann.Visit("").Has("saved") {
		t.Errorf("Ann waits for Ben, and is told %q", ann.Find("saved").Words())
	}

	// However many games are begun meanwhile, Ann's note stays, and only the last has one.
	for range 8 {
		ben.Visit("/play/racetrack")
	}
	last := ben.At
	notes := ben.OtherTab().Visit("").Check().Want("saved", "Your move against Ann").Find("recent").Children()
	if len(notes) != 2 || notes[0].Get("href") != "#"+race || notes[1].Get("href") != "#"+last {
		t.Errorf("the notes are %v", notes)
	}
	if notes := ben.Drive().Visit("").Find("recent").Children(); len(notes) != 1 {
		t.Errorf("with the last game finished, the notes are %v", notes)
	}
}
