package server

import (
	"io/fs"
	"regexp"
)

// sandboxScript is the digest of web/lab/frame.js. The bot lab's frames inherit
// the page's policy, so that must allow their script and its worker.
const sandboxScript = "'sha256-e8gBknc2fAIsWzUR1CNPVxLidcWn9zNG6ca5nzzrWPo='"

// The app sets style attributes. It has no inline script of its own.
const contentSecurityPolicy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval' " + sandboxScript + "; worker-src 'self' blob:; " +
	"style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:; " +
	"object-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'self'"

// relayTag matches how the builder names a relay on another origin in index.html.
var relayTag = regexp.MustCompile(`<meta name="relay" content="(wss?://)(?:[^"/@]*@)?([\w.:-]+)[/"]`)

// pagePolicy lets the page reach the relay that it names, and no other. The page is
// read each time, because a new build may have taken its place.
func pagePolicy(site fs.FS) string {
	page, _ := fs.ReadFile(site, "index.html") // one that cannot be read names none
	if relay := relayTag.FindStringSubmatch(string(page)); relay != nil {
		return contentSecurityPolicy + "; connect-src 'self' " + relay[1] + relay[2]
	}
	return contentSecurityPolicy
}
