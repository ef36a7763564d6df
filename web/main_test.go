// Package web holds the site's static files and its browser tests, which
// web/internal/browser drives. go test -short leaves them out.
//
// Beside the programs build, serve and live, its folders are:
//
//	static     the loading page, the styles, the loader and the service worker
//	lab        the start-up of the bot lab's editor, frame and worker
//	on-demand  scripts that join the page to the MQTT client and the QR reader
//	compat     the rewriting and the audit of the site for the oldest browsers
//	art        the style that turns the home page into the picture of chat previews
package web

import (
	"testing"

	"quadrille/web/internal/browser"
)

func TestMain(m *testing.M) { browser.Main(m) }
