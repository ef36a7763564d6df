package browser

import (
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/fstest"

	"quadrille/web/internal/server"
	"quadrille/web/internal/site"
)

// subPath is where every test finds the site, so that none can rely on "/".
// The space is there to catch code that confuses a path with its encoding.
const subPath = "/our games/quadrille"

// emptyPath is a page that shares the site's storage, and does nothing.
const emptyPath = "/empty-page"

// Root returns the folder of the module.
var Root = sync.OnceValue(func() string {
	dir, _ := filepath.Abs(".")
	for dir != filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(dir, "go.mod")); err == nil {
			break
		}
		dir = filepath.Dir(dir)
	}
	return dir
})

var source = sync.OnceValues(func() (site.Source, error) {
	return site.Load(Root(), site.PagePackage, site.WorkerPackage)
})

var app = sync.OnceValues(func() (site.Files, error) {
	src, err := source()
	if err != nil {
		return nil, err
	}
	return src.Assemble()
})

// A Site is a server on loopback, with an origin of its own, that lasts as
// long as a test.
type Site struct {
	URL string // of the home page, with its closing slash

	t       testing.TB
	server  *httptest.Server
	handler atomic.Pointer[http.Handler]
}

// Built returns the app's files, which are built once for all tests.
func Built(t testing.TB) site.Files {
	t.Helper()
	skipIfShort(t)
	files, err := app()
	if err != nil {
		t.Fatal(err)
	}
	return files
}

// Serve serves the app.
func Serve(t testing.TB) *Site {
	t.Helper()
	return ServeHandler(t, server.Handler(FS(Built(t))))
}

// ServeWithRelay serves the app as built with the address of a relay.
func ServeWithRelay(t testing.TB, relay string) *Site {
	t.Helper()
	return ServeHandler(t, server.Handler(FS(BuiltWith(t, func(src *site.Source) { src.Relay = relay }))))
}

// BuiltWith returns the app's files, from a source that change has altered. Its maps
// are shared among tests, so change must replace them and not write to them.
func BuiltWith(t testing.TB, change func(*site.Source)) site.Files {
	t.Helper()
	Built(t)
	src, _ := source() // Built has checked it
	change(&src)
	files, err := src.Assemble()
	if err != nil {
		t.Fatal(err)
	}
	return files
}

// ServeHandler serves whatever handler does. The handler sees paths from "/".
func ServeHandler(t testing.TB, handler http.Handler) *Site {
	t.Helper()
	return ServeUnder(t, subPath, handler)
}

// ServeUnder is ServeHandler for a site that needs a path of its own choice.
func ServeUnder(t testing.TB, prefix string, handler http.Handler) *Site {
	t.Helper()
	skipIfShort(t)
	s := &Site{t: t}
	s.Replace(handler)
	s.server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == emptyPath {
			io.WriteString(w, `<!doctype html><link rel="icon" href="data:,">`)
			return
		}
		http.StripPrefix(prefix, *s.handler.Load()).ServeHTTP(w, r)
	}))
	s.URL = s.server.URL + strings.ReplaceAll(prefix, " ", "%20") + "/"
	t.Cleanup(func() {
		s.server.CloseClientConnections()
		s.server.Close()
	})
	return s
}

func skipIfShort(t testing.TB) {
	if testing.Short() {
		t.Skip("needs a browser")
	}
}

// Replace has handler answer from now on, as when a new version is published.
func (s *Site) Replace(handler http.Handler) { s.handler.Store(&handler) }

// Stop drops every connection from now on. The port stays taken, so that no
// other test's server can answer in this one's place.
func (s *Site) Stop() {
	s.Replace(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }))
	s.server.CloseClientConnections()
}

// resolve accepts a whole link, or what follows the address of the home page.
func (s *Site) resolve(address string) string {
	if strings.HasPrefix(address, s.server.URL+"/") {
		return address
	}
	return s.URL + address
}

// FS returns files as a file system in memory.
func FS(files site.Files) fstest.MapFS {
	fsys := fstest.MapFS{}
	for name, content := range files {
		fsys[name] = &fstest.MapFile{Data: content}
	}
	return fsys
}
