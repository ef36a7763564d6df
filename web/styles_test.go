package web

import (
	"os"
	"path/filepath"
	"regexp"
	"testing"
)

// All styles are joined into one file, where a screen's rule for a bare class would also
// reach another screen's class of that name.
func TestNoClassBelongsToTwoStyleFiles(t *testing.T) {
	files, _ := filepath.Glob("static/css/*.css")
	bare, owners := regexp.MustCompile(`(?m)^(\.[\w-]+) \{`), map[string]string{}
	for _, file := range files {
		text, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for _, rule := range bare.FindAllStringSubmatch(string(text), -1) {
			if owner := owners[rule[1]]; owner != "" && owner != file {
				t.Errorf("%s is styled by both %s and %s", rule[1], owner, file)
			}
			owners[rule[1]] = file
		}
	}
	if len(owners) == 0 {
		t.Error("no rule was found")
	}
}
