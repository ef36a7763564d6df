package games

import (
	"strconv"

	"quadrille/app/internal/ui/messages"
	"quadrille/engine"
	"quadrille/tracks"
)

func (k *Kit) SchoolTitle() string                 { return k.own(".school") }
func (k *Kit) ChapterTitle(number int) string      { return k.own(".chapter." + strconv.Itoa(number)) }
func (k *Kit) LessonTitle(l *tracks.Lesson) string { return k.own(".lesson." + l.Name) }
func (k *Kit) LessonText(l *tracks.Lesson) string  { return k.own(".lesson." + l.Name + ".text") }

// LessonName is its title after its number: "8. Late braking".
func (k *Kit) LessonName(l *tracks.Lesson) string {
	return messages.Say("school.lesson", "number", l.Number, "title", k.LessonTitle(l))
}

// Goal says what a goal asks: "Win", "Within 7.4 s".
func (k *Kit) Goal(g tracks.Goal) string {
	return messages.Say("school.goal", "context", string(g.Kind), "amount", k.amount(g.Kind, g.Limit))
}

// Shortfall says what a result with a score lacks for the goal of silver or gold.
func (k *Kit) Shortfall(m Medal, g tracks.Goal, r tracks.Result) string {
	return messages.Say("school.shortfall."+strconv.Itoa(int(m)), "context", string(g.Kind), "amount", k.amount(g.Kind, g.Gap(r)), "goal", k.amount(g.Kind, g.Limit))
}

// amount words a number in the unit of a kind of goal.
func (k *Kit) amount(kind tracks.GoalKind, n int64) string {
	switch kind {
	case tracks.TimeGoal:
		return k.Result(engine.Standing{Score: engine.Score{Num: n, Den: 10}, Digits: 1})
	case tracks.TurnsGoal:
		return k.Turns(int(n))
	}
	return k.Result(engine.Standing{Score: engine.Points(n)})
}
