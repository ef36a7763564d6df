package server

import (
	"io/fs"
	"os"
	"path/filepath"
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
		if _, err := fs.ReadFile(Folder(filepath.Join(dir, "site")), name); (err == nil) != want {
			t.Errorf("reading %s: %v", name, err)
		}
	}
}
