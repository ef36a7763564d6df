package today

import (
	"strconv"
	"time"

	"quadrille/app/internal/games"
	"quadrille/app/internal/play/trial"
	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/messages"
)

// A month is a leaf of the calendar: the histories of each day, by kit.
type month struct {
	first trial.Day
	days  [][]trial.History
}

func (s *screen) readMonth() month {
	date := s.day().Date()
	start := time.Date(date.Year(), date.Month()+time.Month(s.leaf), 1, 0, 0, 0, 0, time.UTC)
	m := month{first: trial.DayOf(start)}
	for day := m.first; day.Date().Month() == start.Month(); day = day.Add(1) {
		m.days = append(m.days, s.read(day))
	}
	return m
}

func monthName(date time.Time) string {
	return messages.Say("today.month.name", "context", strconv.Itoa(int(date.Month())))
}

func sayDate(day trial.Day) string {
	date := day.Date()
	return messages.Say("today.date", "day", date.Day(), "month", monthName(date), "year", date.Year())
}

// calendar draws the month, in weeks that start on Monday.
func (s *screen) calendar() *ui.Node {
	const week = 7
	first, grid := s.month.first, ui.Div("weeks")
	for i := range week {
		grid.Add(ui.Span("muted", messages.Say("today.weekday", "context", strconv.Itoa(i+1))).Attr("aria-hidden", "true"))
	}
	for range (first.Date().Weekday() + week - time.Monday) % week {
		grid.Add(ui.Div(""))
	}
	for i, histories := range s.month.days {
		grid.Add(s.cell(first.Add(i), histories))
	}
	turn := func(icon ui.Icon, id string, by int, possible bool) *ui.Node {
		return ui.IconButton(icon, messages.Say(id), func() {
			if possible {
				s.leaf += by
			}
		}).Class("quiet").Flag("aria-disabled", !possible)
	}
	name := messages.Say("today.month.title", "month", monthName(first.Date()), "year", first.Date().Year())
	return ui.El("section", "card calendar", ui.Div("row",
		turn(ui.Back, "today.month.before", -1, first > trial.FirstDay).Test("month-before"),
		ui.H(2, name).Attr("aria-live", "polite").Test("month"),
		turn(ui.Forward, "today.month.after", 1, first.Add(len(s.month.days)) <= s.today).Test("month-after"),
	), grid)
}

// cell draws a day with a mark for each game. One that is still to come is only a number.
func (s *screen) cell(day trial.Day, histories []trial.History) *ui.Node {
	number := strconv.Itoa(day.Date().Day())
	if day > s.today {
		return ui.Span("muted", number)
	}
	marks, spoken, onTime := ui.El("span", "marks"), []string{sayDate(day)}, false
	for i, h := range histories {
		first, done := h.First()
		medal := s.Kits[i].MedalOf(h.Trial, first)
		marks.Add(ui.El("i", "medal-"+strconv.Itoa(int(medal))).ClassIf(done, "done"))
		if result := s.Kits[i].Result(first.Standing()); done {
			if medal != games.NoMedal {
				result = medal.Name()
			}
			spoken = append(spoken, messages.Say("today.mark", "game", s.Kits[i].DailyName(), "result", result))
		}
		onTime = onTime || h.OnTime()
	}
	if onTime {
		spoken = append(spoken, messages.Say("today.onTime"))
	}
	return ui.Button(number, func() { s.choose(day) }).Add(marks).Label(messages.Commas(spoken...)).
		Class("quiet").ClassIf(onTime, "on-time").Flag("aria-pressed", day == s.day()).Test("day-" + string(day))
}
