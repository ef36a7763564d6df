package circuit

import (
	"embed"

	"quadrille/tracks"
	"quadrille/tracks/internal/lessonfile"
)

//go:embed lessons/*.lesson
var lessonFiles embed.FS

var course = lessonfile.Course("racetrack", lessonFiles)

// Lessons implements [tracks.School].
func (Shelf) Lessons() []tracks.Lesson { return course() }
