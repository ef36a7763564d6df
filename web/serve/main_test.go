package main

import (
	"strings"
	"testing"
)

func TestAFolderWithNoSiteIsRefused(t *testing.T) {
	if err := serve("127.0.0.1:0", t.TempDir()); err == nil || !strings.Contains(err.Error(), "make dist") {
		t.Errorf("got %v", err)
	}
}
