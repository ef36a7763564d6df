package server

import (
	"context"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/fstest"
)

var site = fstest.MapFS{
	"index.html":           {Data: []byte("page")},
	"sw.js":                {Data: []byte("script")},
	"manifest.webmanifest": {Data: []byte("{}")},
	"assets/app.1.wasm":    {Data: []byte("plain")},
	"assets/app.1.wasm.gz": {Data: []byte("gzip")},
	"assets/app.1.wasm.br": {Data: []byte("brotli")},
	".git/config":          {Data: []byte("private")},
}

func request(method, target, acceptEncoding string) *httptest.ResponseRecorder {
	r, w := httptest.NewRequest(method, target, nil), httptest.NewRecorder()
	r.Header.Set("Accept-Encoding", acceptEncoding)
	Handler(site).ServeHTTP(w, r)
	return w
}

func TestTypesEncodingsAndCaching(t *testing.T) {
	const wasm, forGood = "/assets/app.1.wasm", "public, max-age=31536000, immutable"
	for _, c := range []struct{ target, accept, body, contentType, encoding, cache string }{
		{"/?fbclid=1", "br", "page", "text/html; charset=utf-8", "", "no-cache"},
		{"/index.html", "", "page", "text/html; charset=utf-8", "", "no-cache"},
		{"/sw.js", "", "script", "text/javascript; charset=utf-8", "", "no-cache"},
		{"/manifest.webmanifest", "", "{}", "application/manifest+json", "", "no-cache"},
		{wasm, "", "plain", "application/wasm", "", forGood},
		{wasm, "gzip, deflate, br, zstd", "brotli", "application/wasm", "br", forGood},
		{wasm, "gzip", "gzip", "application/wasm", "gzip", forGood},
		{wasm, "br; q=0, gzip;q=0.5", "gzip", "application/wasm", "gzip", forGood},
	} {
		w := request("GET", c.target, c.accept)
		h := w.Header()
		got := [...]string{w.Body.String(), h.Get("Content-Type"), h.Get("Content-Encoding"), h.Get("Cache-Control"), h.Get("Vary")}
		if want := [...]string{c.body, c.contentType, c.encoding, c.cache, "Accept-Encoding"}; got != want {
			t.Errorf("%s accepting %q:\n got %q\nwant %q", c.target, c.accept, got, want)
		}
		if !strings.Contains(h.Get("Content-Security-Policy"), "script-src 'self' 'wasm-unsafe-eval' "+sandboxScript+";") {
			t.Errorf("%s has the policy %q", c.target, h.Get("Content-Security-Policy"))
		}
	}
}

func TestThePolicyAllowsJustTheRelayThatThePageNames(t *testing.T) {
	for relay, allowed := range map[string]string{
		"/relay":                               "",
		"ws://10.0.0.7:9001":                   "; connect-src 'self' ws://10.0.0.7:9001",
		"wss://name:word@example.org/mqtt?a@b": "; connect-src 'self' wss://example.org",
		"wss://example.org; script-src *":      "",
	} {
		w, page := httptest.NewRecorder(), `<meta name="relay" content="`+relay+`">`
		Handler(fstest.MapFS{"index.html": {Data: []byte(page)}}).ServeHTTP(w, httptest.NewRequest("GET", "/", nil))
		if got := strings.TrimPrefix(w.Header().Get("Content-Security-Policy"), contentSecurityPolicy); got != allowed {
			t.Errorf("%s adds %q to the policy, want %q", relay, got, allowed)
		}
	}
}

func TestServesOnlyTheSitesFiles(t *testing.T) {
	for _, target := range []string{
		"/assets", "/assets/", "/assets/app.2.wasm", "/.git/config", "/../index.html", "/assets/%2e%2e/sw.js", "//sw.js", "/sw.js%00",
	} {
		if w := request("GET", target, "br"); w.Code != http.StatusNotFound || strings.Contains(w.Header().Get("Cache-Control"), "max-age") {
			t.Errorf("%s: status %d, Cache-Control %q", target, w.Code, w.Header().Get("Cache-Control"))
		}
	}
	if w := request("POST", "/", ""); w.Code != http.StatusMethodNotAllowed {
		t.Errorf("POST: status %d", w.Code)
	}
}

// closeSignal tells when its listener is closed.
type closeSignal struct {
	net.Listener
	closed chan struct{}
}

func (l closeSignal) Close() error {
	defer close(l.closed)
	return l.Listener.Close()
}

func TestStoppingLetsADownloadFinish(t *testing.T) {
	inner, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	listener := closeSignal{inner, make(chan struct{})}
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	stopped := make(chan error)
	go func() {
		stopped <- Serve(ctx, listener, http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
			stop()
			<-listener.closed
			io.WriteString(w, "whole")
		}))
	}()

	response, err := http.Get("http://" + listener.Addr().String())
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	if body, err := io.ReadAll(response.Body); string(body) != "whole" || err != nil {
		t.Errorf("got %q, %v", body, err)
	}
	if err := <-stopped; err != nil {
		t.Errorf("Serve returned %v", err)
	}
}
