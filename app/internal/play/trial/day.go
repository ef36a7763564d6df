package trial

import (
	"strconv"
	"time"
)

// A Day is a date on the player's own calendar: "2030-05-17". Days compare as strings.
type Day string

// FirstDay is No. 1.
const FirstDay Day = "2026-01-01"

// DayOf returns the date of a time in its own zone.
func DayOf(t time.Time) Day { return Day(t.Format(time.DateOnly)) }

// ParseDay reports whether a text is a day.
func ParseDay(text string) (Day, bool) {
	date, err := time.Parse(time.DateOnly, text)
	return DayOf(date), err == nil
}

func dayOfSeed(seed uint64) (Day, bool) {
	date, err := time.Parse("20060102", strconv.FormatUint(seed, 10))
	return DayOf(date), err == nil
}

// Date returns the start of the day in UTC.
func (d Day) Date() time.Time {
	date, _ := time.Parse(time.DateOnly, string(d)) // a Day is always one
	return date
}

// Add returns the day that is some days later.
func (d Day) Add(days int) Day { return DayOf(d.Date().AddDate(0, 0, days)) }

// Number counts from [FirstDay].
func (d Day) Number() int {
	const seconds = 24 * 60 * 60
	return int((d.Date().Unix()-FirstDay.Date().Unix())/seconds) + 1
}
