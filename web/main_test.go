// Package web holds the site's static files and its browser tests, which
// web/internal/browser drives. go test -short leaves them out.
package web

import (
	"testing"

	"quadrille/web/internal/browser"
)

func TestMain(m *testing.M) { browser.Main(m) }
