package games

import (
	"quadrille/app/internal/platform/host"
	"quadrille/bots/remote"
)

// A Topic is what a question is about: a seat at a point of the log.
type Topic struct{ Branch, At, Seat int }

// A Question to a worker has an answer only while it is wanted, and only about its
// present topic. So an answer can never be shown for another position.
type Question[Answer any] struct {
	Pending, Answered bool
	Percent           int // of the work, while it is pending
	Answer            Answer
	Err               error

	topic  Topic
	cancel func() // nil unless the question has been put
}

// Follow puts the question if it is wanted and has not been put, and forgets it if
// it is unwanted or its topic has changed.
func (q *Question[Answer]) Follow(clock host.Clock, wanted bool, about Topic, ask func(progress func(percent int), done func(Answer, error)) (cancel func())) {
	if !wanted || about != q.topic {
		q.Forget()
	}
	if !wanted || q.cancel != nil {
		return
	}
	progress := func(percent int) {
		q.Percent = percent
		clock.Redraw()
	}
	q.topic, q.Pending = about, true
	q.cancel = ask(progress, func(answer Answer, err error) {
		q.Pending, q.Answered, q.Answer, q.Err = false, err == nil, answer, err
		progress(0)
	})
}

// Forget drops the question and any answer.
func (q *Question[Answer]) Forget() {
	if q.cancel != nil {
		q.cancel()
	}
	*q = Question[Answer]{}
}

// Abandon drops a question that is pending, and ends the worker's search for it.
func (q *Question[Answer]) Abandon(worker *remote.Client) {
	if q.Pending {
		q.Forget()
		worker.Interrupt()
	}
}
