// Package day is what the daily games of all shelves share.
//
// It imports only the standard library.
package day

import "time"

// Seed spells a date as YYYYMMDD.
func Seed(date time.Time) uint64 {
	return uint64(date.Year()*10000 + int(date.Month())*100 + date.Day())
}

// Difficulty is that of the day which a seed spells, from 0 to 2. The week starts
// gently and ends hard.
func Difficulty(seed uint64) int {
	switch time.Date(int(seed/10000%10000), time.Month(seed/100%100), int(seed%100), 0, 0, 0, 0, time.UTC).Weekday() {
	case time.Monday:
		return 0
	case time.Saturday, time.Sunday:
		return 2
	}
	return 1
}
