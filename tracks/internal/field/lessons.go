package field

import (
	"embed"

	"quadrille/engine/cycles"
	"quadrille/tracks"
	"quadrille/tracks/internal/lessonfile"
)

//go:embed lessons/*.lesson
var lessonFiles embed.FS

var course = lessonfile.Course(cycles.ID, lessonFiles)

// Lessons implements [tracks.School].
func (Shelf) Lessons() []tracks.Lesson { return course() }
