package depot

import (
	"embed"

	"quadrille/engine/robots"
	"quadrille/tracks"
	"quadrille/tracks/internal/lessonfile"
)

//go:embed lessons/*.lesson
var lessonFiles embed.FS

var course = lessonfile.Course(robots.ID, lessonFiles)

// Lessons implements [tracks.School].
func (Shelf) Lessons() []tracks.Lesson { return course() }
