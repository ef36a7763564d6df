//go:build !unix

package child

import (
	"os/exec"
	"strconv"
)

// Shell returns the command that runs a line of the system's shell.
func Shell(line string) *exec.Cmd { return exec.Command("cmd", "/C", line) }

// A group is the tree of processes below a command. Unlike a Unix process
// group, it is not ended if this program is killed.
type group struct{ root *exec.Cmd }

func newGroup(cmd *exec.Cmd) (*group, error) { return &group{cmd}, nil }

func (g *group) kill() {
	if p := g.root.Process; p != nil && g.root.ProcessState == nil {
		exec.Command("taskkill", "/T", "/F", "/PID", strconv.Itoa(p.Pid)).Run()
	}
}
