//go:build !packaged

package main

import "io/fs"

func packagedSite() fs.FS { return nil }
