//go:build unix

package child

import (
	"io"
	"os/exec"
	"syscall"
)

// Shell returns the command that runs a line of the system's shell.
func Shell(line string) *exec.Cmd { return exec.Command("/bin/sh", "-c", line) }

// A group is a process group that cannot outlive this program. Its leader only
// waits for a pipe from us to close, which the kernel sees to even after
// SIGKILL, and then kills the group.
type group struct {
	leader   *exec.Cmd
	lifeline io.Closer
}

// newGroup makes a group for cmd to start in.
func newGroup(cmd *exec.Cmd) (*group, error) {
	leader := Shell(`trap "" HUP INT TERM; read -r _; kill -s KILL 0`)
	leader.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	lifeline, err := leader.StdinPipe()
	if err != nil {
		return nil, err
	}
	if err := leader.Start(); err != nil {
		return nil, err
	}
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Pgid: leader.Process.Pid}
	return &group{leader, lifeline}, nil
}

func (g *group) kill() {
	// The leader has not been waited for, so its id still names this group.
	syscall.Kill(-g.leader.Process.Pid, syscall.SIGKILL)
	g.lifeline.Close()
	g.leader.Wait()
}
