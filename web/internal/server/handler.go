// Package server serves a built site over HTTP.
//
// It imports only the standard library.
package server

import (
	"cmp"
	"io"
	"io/fs"
	"net/http"
	"path"
	"strconv"
	"strings"
	"time"
)

// Package mime would answer from the tables of the host, which differ.
var contentTypes = map[string]string{
	".css":         "text/css; charset=utf-8",
	".html":        "text/html; charset=utf-8",
	".js":          "text/javascript; charset=utf-8",
	".json":        "application/json",
	".mjs":         "text/javascript; charset=utf-8",
	".png":         "image/png",
	".svg":         "image/svg+xml",
	".txt":         "text/plain; charset=utf-8",
	".wasm":        "application/wasm",
	".webmanifest": "application/manifest+json",
	".woff2":       "font/woff2",
	".zip":         "application/zip",
}

// encodings are the precompressed forms, best first.
var encodings = []struct{ name, suffix string }{{"br", ".br"}, {"gzip", ".gz"}}

// Handler serves the files of site, which must be able to seek, and nothing
// else: no listing of a folder, and no name that starts with a dot.
func Handler(site fs.FS) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("Content-Security-Policy", contentSecurityPolicy)
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Referrer-Policy", "no-referrer")
		if r.Method != http.MethodGet && r.Method != http.MethodHead {
			header.Set("Allow", "GET, HEAD")
			http.Error(w, "this server only serves files", http.StatusMethodNotAllowed)
			return
		}

		name := cmp.Or(strings.TrimPrefix(r.URL.Path, "/"), "index.html")
		if strings.Contains("/"+name, "/.") || !isFile(site, name) {
			http.NotFound(w, r)
			return
		}
		if name == "index.html" {
			header.Set("Content-Security-Policy", pagePolicy(site))
		}
		stored, encoding := name, ""
		for _, e := range encodings {
			if accepts(r, e.name) && isFile(site, name+e.suffix) {
				stored, encoding = name+e.suffix, e.name
				break
			}
		}
		file, err := site.Open(stored)
		if err != nil {
			http.NotFound(w, r)
			return
		}
		defer file.Close()

		if encoding != "" {
			header.Set("Content-Encoding", encoding)
		}
		header.Set("Content-Type", cmp.Or(contentTypes[path.Ext(name)], "application/octet-stream"))
		header.Set("Cache-Control", cacheControl(name))
		header.Set("Vary", "Accept-Encoding")
		// No time is sent: two builds within a second would pass for one.
		http.ServeContent(w, r, name, time.Time{}, file.(io.ReadSeeker))
	})
}

func isFile(site fs.FS, name string) bool {
	info, err := fs.Stat(site, name)
	return err == nil && info.Mode().IsRegular()
}

// cacheControl lets a browser keep for good what has a digest in its path.
func cacheControl(name string) string {
	if strings.HasPrefix(name, "assets/") || strings.HasPrefix(name, "on-demand/") {
		return "public, max-age=31536000, immutable"
	}
	return "no-cache"
}

func accepts(r *http.Request, encoding string) bool {
	for offer := range strings.SplitSeq(r.Header.Get("Accept-Encoding"), ",") {
		name, weight, weighted := strings.Cut(strings.ReplaceAll(offer, " ", ""), ";q=")
		if name == encoding {
			q, _ := strconv.ParseFloat(weight, 64)
			return !weighted || q > 0
		}
	}
	return false
}
