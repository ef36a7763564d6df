package catalog

import (
	"quadrille/engine"
	"quadrille/tracks"
)

// Lessons lists the game's lessons, if it has any.
func (e Entry) Lessons() []tracks.Lesson {
	if school, ok := e.Boards.(tracks.School); ok {
		return school.Lessons()
	}
	return nil
}

// Lesson returns the lesson whose board has an id, or nil. It is for reading only.
func (e Entry) Lesson(board string) *tracks.Lesson {
	if _, listed := e.Listing(board); listed || board == "" {
		return nil // without reading the lessons
	}
	lessons := e.Lessons()
	for i := range lessons {
		if lessons[i].Setup.Board == board {
			return &lessons[i]
		}
	}
	return nil
}

// Begin is [Catalog.Start] for somebody who is about to play. On the board of a
// lesson it begins that lesson, with its own setup and its opening.
func (c Catalog) Begin(setup engine.Setup) (*engine.Match, error) {
	e, err := c.Find(setup.Game)
	if err != nil {
		return nil, err
	}
	l := e.Lesson(setup.Board)
	if l == nil {
		return c.Start(setup)
	}
	m, err := c.Start(l.Setup)
	if err != nil {
		return nil, err
	}
	return m, l.Open(m)
}
