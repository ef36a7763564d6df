//go:build !unix

package child

import (
	"os/exec"
	"strconv"
)

// Shell returns the command that runs a line of the system's shell.
func Shell(line string) *exec.Cmd { return exec.Command("cmd", "/C", line) }

// launch starts cmd, and returns what ends it with all its descendants. Nothing
// ends them if this program is killed.
func launch(cmd *exec.Cmd) (kill func(), err error) {
	return func() {
		// The handle keeps the id from passing to another process meanwhile.
		cmd.Process.WithHandle(func(uintptr) {
			exec.Command("taskkill", "/T", "/F", "/PID", strconv.Itoa(cmd.Process.Pid)).Run()
		})
		cmd.Process.Kill()
	}, cmd.Start()
}

// Keep has work to do only on Unix.
func Keep() {}
