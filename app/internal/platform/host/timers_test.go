package host

import (
	"io/fs"
	"os"
	"regexp"
	"strings"
	"testing"
)

// A Go timer can make the runtime overlook go-app's frame ticker, which shows
// only as an occasional late redraw. So the app keeps to [Clock].
func TestTheAppHasNoGoTimers(t *testing.T) {
	goTimer := regexp.MustCompile(`\btime\.(After|AfterFunc|Sleep|Tick|NewTimer|NewTicker)\(`)
	app := os.DirFS("../../..")
	err := fs.WalkDir(app, ".", func(name string, _ fs.DirEntry, err error) error {
		if name == "relay" {
			return fs.SkipDir // its build tags keep it out of the page
		}
		if err != nil || !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") {
			return err
		}
		source, err := fs.ReadFile(app, name)
		if call := goTimer.Find(source); call != nil {
			t.Errorf("%s calls %s…)", name, call)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}
