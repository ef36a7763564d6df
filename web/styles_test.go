package web

import (
	"os"
	"path/filepath"
	"regexp"
	"testing"
)

// A browser finds what to restyle by the last part of a selector. If that is *, it
// restyles the whole board whenever the phase changes, which is twice a move.
func TestNoStyleMakesEveryMoveRestyleEverything(t *testing.T) {
	everything := regexp.MustCompile(`\[data-(phase|at|turn)\b[^{]*[ >]\*\s*[,{]`)
	if !everything.MatchString(`[data-phase="over"] .side > * {`) {
		t.Fatal("the pattern misses its own example")
	}
	names, _ := filepath.Glob("static/css/*.css")
	for _, name := range names {
		styles, err := os.ReadFile(name)
		if found := everything.Find(styles); found != nil || err != nil {
			t.Errorf("%s: %s %v", name, found, err)
		}
	}
}
