package trial

import (
	"slices"

	"quadrille/engine"
	"quadrille/tracks"
)

// lessonID names a lesson's trial without playing its opening.
func lessonID(l *tracks.Lesson) string { return l.Setup.Game + "-" + l.Setup.Board }

// asLesson makes a trial that of a lesson, if a match is one.
func (g Game) asLesson(t *Trial, m *engine.Match) {
	if l := g.Lesson(t.Board); l != nil {
		if opening, ok := l.PlayedIn(m); ok {
			t.ID, t.Lesson, t.Opening = lessonID(l), l, opening
		}
	}
}

// Result is what the goals of a lesson ask about the attempt.
func (a Attempt) Result() tracks.Result {
	return tracks.Result{Score: a.Score, Won: a.Won, Turns: a.Turns}
}

// reached counts the goals that an attempt has met, aids or none.
func (t Trial) reached(a Attempt) int {
	if t.Lesson == nil {
		return 0
	}
	return t.Lesson.Reached(a.Result())
}

// compareGoals is negative when a has met more goals than b, or has come nearer to
// the next. Once all are met, it goes by the last.
func (t Trial) compareGoals(a, b Attempt) int {
	n := t.reached(a)
	if t.Lesson == nil || n != t.reached(b) || !a.Score.Valid() || !b.Score.Valid() {
		return t.reached(b) - n
	}
	goal := t.Lesson.Goals[min(n, len(t.Lesson.Goals)-1)]
	return int(goal.Gap(a.Result()) - goal.Gap(b.Result()))
}

// Stars is what an attempt at a lesson is worth: one for each goal that it has
// met, but the last only without help.
func (t Trial) Stars(a Attempt) int {
	switch {
	case t.Lesson == nil || !t.Counts(a):
		return 0
	case a.Aids != 0:
		return min(t.reached(a), len(t.Lesson.Goals)-1)
	}
	return t.reached(a)
}

// A Report is how far the person has come in the lessons of a game.
type Report struct {
	Lessons []tracks.Lesson
	Stars   []int // of the best attempt at each

	Won, Most int // stars in all
}

// Report works out a game's report from the stored attempts.
func (b *Book) Report(game string) Report {
	r := Report{Lessons: b.games[game].Lessons()}
	for _, l := range r.Lessons {
		h := b.History(lessonID(&l))
		best, _ := h.Best()
		r.Stars, r.Won, r.Most = append(r.Stars, h.Stars(best)), r.Won+h.Stars(best), r.Most+len(l.Goals)
	}
	return r
}

// Next returns the first of the lessons with the fewest stars, or nil if all have gold.
func (r Report) Next() *tracks.Lesson {
	if r.Won == r.Most {
		return nil
	}
	return &r.Lessons[slices.Index(r.Stars, slices.Min(r.Stars))]
}
