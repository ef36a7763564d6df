package child

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"syscall"
)

// executable names this program even after its file has been rebuilt.
func executable() (string, error) { return "/proc/self/exe", nil }

// adoptOrphans makes this process the parent of any descendant that loses its
// own, so that not even a daemon gets away.
func adoptOrphans() {
	const setChildSubreaper = 36 // PR_SET_CHILD_SUBREAPER
	syscall.RawSyscall(syscall.SYS_PRCTL, setChildSubreaper, 1, 0)
}

// killOrphans kills this process's children, then theirs as they fall to it,
// until none is left that it may kill.
func killOrphans() {
	for killed := true; killed; {
		if _, err := syscall.Wait4(-1, nil, syscall.WNOHANG, nil); errors.Is(err, syscall.ECHILD) {
			return
		}
		killed = false
		for _, pid := range children() {
			if syscall.Kill(pid, syscall.SIGKILL) == nil {
				syscall.Wait4(pid, nil, 0, nil)
				killed = true
			}
		}
	}
}

func children() (pids []int) {
	paths, _ := filepath.Glob("/proc/[0-9]*/stat")
	for _, path := range paths {
		// The form is "PID (NAME) STATE PARENT …", and NAME may hold anything.
		stat, _ := os.ReadFile(path)
		var pid, parent int
		var state string
		fmt.Sscan(string(stat), &pid)
		fmt.Sscan(string(stat[bytes.LastIndexByte(stat, ')')+1:]), &state, &parent)
		if pid > 0 && parent == os.Getpid() {
			pids = append(pids, pid)
		}
	}
	return pids
}
