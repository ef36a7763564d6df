package main

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
)

func TestNothingLeadsOutOfTheFolder(t *testing.T) {
	dir := t.TempDir()
	err := os.CopyFS(dir, fstest.MapFS{"private.txt": {}, "site/index.html": {}})
	if err != nil {
		t.Fatal(err)
	}
	if err := os.Symlink(filepath.Join(dir, "private.txt"), filepath.Join(dir, "site", "link.txt")); err != nil {
		t.Skip(err)
	}
	for name, want := range map[string]bool{"index.html": true, "link.txt": false, "../private.txt": false} {
		if _, err := fs.ReadFile(folder(filepath.Join(dir, "site")), name); (err == nil) != want {
			t.Errorf("reading %s: %v", name, err)
		}
	}
}

func TestAFolderWithNoSiteIsRefused(t *testing.T) {
	if err := serve("127.0.0.1:0", t.TempDir()); err == nil || !strings.Contains(err.Error(), "make dist") {
		t.Errorf("got %v", err)
	}
}
