//go:build packaged

package main

import (
	"embed"
	"io/fs"
)

// make package copies the built site here for as long as it compiles.
//
//go:embed all:site
var embedded embed.FS

func packagedSite() fs.FS {
	site, _ := fs.Sub(embedded, "site") // fails only for an invalid name
	return site
}
