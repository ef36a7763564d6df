package browser

import (
	"io"
	"net/http"
	"slices"
	"strings"
	"testing"
)

func TestMain(m *testing.M) { Main(m) }

// Every browser test relies on these faults being noticed unasked.
func TestFaultsInThePageAreNoticed(t *testing.T) {
	other := ServeHandler(t, http.HandlerFunc(func(http.ResponseWriter, *http.Request) {}))
	page := ServeHandler(t, http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Security-Policy", "script-src 'none'")
		io.WriteString(w, `<!doctype html><link rel="icon" href="data:,"><script>1</script>`)
	})).Open("", MayNotStart)
	page.Run(`console.error("an error"); console.log("panic: in Go"); console.log("a remark"); reportError(new Error("uncaught"));
		fetch("` + other.URL + `", {mode: "no-cors"}).then(() => {})`)

	faults := []string{"Content Security Policy", "an error", "panic: in Go", "uncaught", "another origin"}
	noticed := page.log.unexcused()
	for _, fault := range faults {
		if !slices.ContainsFunc(noticed, func(line string) bool { return strings.Contains(line, fault) }) {
			t.Errorf("%q is not among %q", fault, noticed)
		}
	}
	page.Allow(faults...)
}
