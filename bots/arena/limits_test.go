package main

import (
	"io"
	"os"
	"runtime"
	"strings"
	"testing"
)

// hugeFileLines give a file of 1 GB to each part of the arena that reads one.
var hugeFileLines = map[string]string{
	"board":    "play -game racetrack -board huge classic",
	"packages": "play -game robots -board map -packages huge classic",
	"bot":      "play -game cycles py:huge classic",
	"replay":   "show huge",
	"solve":    "solve huge",
}

func makeHugeFile(tb testing.TB) {
	tb.Chdir(tb.TempDir())
	write(tb, ".", "map", ".@\n")
	// The file is a hole, and takes no room on the disk.
	if err := os.Truncate(write(tb, ".", "huge", ""), 1<<30); err != nil {
		tb.Fatal(err)
	}
}

func TestHugeFilesAreRefusedUnread(t *testing.T) {
	makeHugeFile(t)
	for _, line := range hugeFileLines {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		got := arena(t, line)
		runtime.ReadMemStats(&after)
		expectIn(t, got.err, "huge: the file is larger than the limit of 4 MB")
		if spent := (after.TotalAlloc - before.TotalAlloc) >> 20; got.status != exitBadInput || spent > 64 {
			t.Errorf("arena %s: exit status %d after %d MB", line, got.status, spent)
		}
	}
}

func BenchmarkRefusal(b *testing.B) {
	makeHugeFile(b)
	for name, line := range hugeFileLines {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if run(b.Context(), strings.Fields(line), &console{out: io.Discard, err: io.Discard}) != exitBadInput {
					b.Fatal("the file is accepted")
				}
			}
		})
	}
}
