//go:build linux

package main

import (
	"bufio"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"quadrille/bots"
	"quadrille/engine"
	"quadrille/engine/robots"
)

// process returns the arena as a process of its own, which ends with the test.
func process(tb testing.TB, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(tb.Context(), os.Args[0], args...)
	cmd.Env = append(os.Environ(), asArena+"=1")
	return cmd
}

func TestNothingOutlivesTheArena(t *testing.T) {
	for signal, status := range map[os.Signal]int{os.Interrupt: exitInterrupted, syscall.SIGTERM: exitInterrupted, os.Kill: -1} {
		// The bot, its child and a daemon hold a pipe, which ends when all have gone.
		fifo := filepath.Join(t.TempDir(), "fifo")
		if err := syscall.Mkfifo(fifo, 0o600); err != nil {
			t.Fatal(err)
		}
		bot := fmt.Sprintf(`tron:trap "" INT TERM HUP; exec 3>%q; sleep 600 & (setsid sh -c 'echo >&3; sleep 600' &); wait`, fifo)
		cmd := process(t, "play", "-game", "cycles", "-limit", "10m", bot, "classic")
		if err := cmd.Start(); err != nil {
			t.Fatal(err)
		}
		alive, err := os.Open(fifo)
		if err != nil {
			t.Fatal(err)
		}
		defer alive.Close()
		alive.SetReadDeadline(time.Now().Add(time.Minute))
		alive.Read(make([]byte, 1))

		cmd.Process.Signal(signal)
		if _, err := io.ReadAll(alive); err != nil {
			t.Fatalf("after %v, a process is left: %v", signal, err)
		}
		if cmd.Wait(); cmd.ProcessState.ExitCode() != status {
			t.Errorf("after %v, the arena ends with %v", signal, cmd.ProcessState)
		}
	}
}

// largestGame writes a map and packages at the contest's limits.
func largestGame(b *testing.B) (mapFile, packsFile string) {
	const side, bases = robots.MaxSide, 100
	rand := engine.NewRand(1)
	rows := make([][]byte, side)
	for y := range rows {
		for x := range side {
			cell := byte('.')
			if x%2 == 1 && y%2 == 1 { // so that all floor is connected
				cell = "#~.."[rand.IntN(4)]
			}
			rows[y] = append(rows[y], cell)
		}
	}
	var heaps []string
	for base := range bases {
		x, y := base%10*100, base/10*100
		rows[y][x] = '@'
		var packs []string
		for i := range robots.MaxPackages / bases {
			packs = append(packs, fmt.Sprintf("Mk {uid=%d, dest=(%d,%d), weight=%d}",
				i*bases+base, 2*rand.IntN(side/2)+1, rand.Between(1, side), rand.Between(1, 50)))
		}
		heaps = append(heaps, fmt.Sprintf("((%d,%d),[%s])", x+1, y+1, strings.Join(packs, ",\n")))
	}
	var text []byte
	for _, row := range slices.Backward(rows) {
		text = append(append(text, row...), '\n')
	}
	dir := b.TempDir()
	return write(b, dir, "large.map", string(text)), write(b, dir, "large.packs", "["+strings.Join(heaps, ",\n")+"]")
}

// BenchmarkJoinMemory plays the largest game over a socket, and reports the peak
// resident memory of the joining process.
func BenchmarkJoinMemory(b *testing.B) {
	const contestLimit, turns = 64, 300 // MB
	mapFile, packsFile := largestGame(b)
	for _, level := range []string{bots.Classic, bots.Champion} {
		b.Run(level, func(b *testing.B) {
			var peak float64
			for b.Loop() {
				server := process(b, "play", "-game", "robots", "-board", mapFile, "-packages", packsFile,
					"-money", "1000000", "-capacity", "500", "-ticks", fmt.Sprint(turns), "-limit", "1m", "tcp:0")
				stderr, _ := server.StderrPipe()
				if err := server.Start(); err != nil {
					b.Fatal(err)
				}
				note, _ := bufio.NewReader(stderr).ReadString('\n')
				host, port, err := net.SplitHostPort(strings.TrimSpace(note[strings.LastIndexByte(note, ' ')+1:]))
				if err != nil {
					b.Fatal(note)
				}
				client := process(b, "join", "-bot", level, host, port)
				out, err := client.CombinedOutput()
				if err != nil || !strings.HasSuffix(string(out), fmt.Sprintf(" in %d turns.\n", turns)) {
					b.Fatalf("%v: %s", err, out)
				}
				server.Wait()
				peak = max(peak, float64(client.ProcessState.SysUsage().(*syscall.Rusage).Maxrss)/1024)
			}
			b.ReportMetric(peak, "peak-MB")
			if peak >= contestLimit {
				b.Errorf("the peak is %.1f MB, and the contest allows %d", peak, contestLimit)
			}
		})
	}
}
