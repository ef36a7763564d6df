//go:build unix

package child

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"sync/atomic"
	"syscall"
)

// A keeper is a copy of this program that stands between it and a command. It
// ends all that the command started, once the command exits or the lifeline
// closes. That is a pipe from this program, which the kernel closes even after
// SIGKILL.
const (
	keeperName = "quadrille-keeper" // its argv[0]
	lifelineFD = 3
)

// Exit statuses, as a shell gives them.
const (
	cannotRun  = 126
	signalBase = 128
)

// Shell returns the command that runs a line of the system's shell.
func Shell(line string) *exec.Cmd { return exec.Command("/bin/sh", "-c", line) }

// launch starts cmd, and returns what ends it with all its descendants.
func launch(cmd *exec.Cmd) (kill func(), err error) {
	self, err := executable()
	if err != nil {
		return nil, err
	}
	theirs, lifeline, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer theirs.Close()
	cmd.Path, cmd.Args = self, append([]string{keeperName, cmd.Path}, cmd.Args[1:]...)
	cmd.ExtraFiles = []*os.File{theirs}
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true} // out of reach of Ctrl-C
	if err := cmd.Start(); err != nil {
		lifeline.Close()
		return nil, err
	}
	return func() { lifeline.Close() }, nil
}

// Keep must be the first call of any program that calls [Start]. In the copy
// that Start makes, it does not return.
func Keep() {
	if os.Args[0] == keeperName {
		os.Exit(keep(exec.Command(os.Args[1], os.Args[2:]...)))
	}
}

func keep(cmd *exec.Cmd) (status int) {
	// Unlike Ignore, this is not passed on to the command.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGHUP, syscall.SIGINT, syscall.SIGTERM)
	syscall.CloseOnExec(lifelineFD)
	adoptOrphans()
	cmd.Stdin, cmd.Stdout, cmd.Stderr = os.Stdin, os.Stdout, os.Stderr
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if err := cmd.Start(); err != nil {
		fmt.Fprintln(os.Stderr, err)
		return cannotRun
	}
	var dismissed atomic.Bool
	go func() {
		io.Copy(io.Discard, os.NewFile(lifelineFD, "lifeline"))
		dismissed.Store(true)
		cmd.Process.Kill()
	}()
	cmd.Wait()
	syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL)
	killOrphans()

	if end := cmd.ProcessState.Sys().(syscall.WaitStatus); end.Signaled() {
		if !dismissed.Load() {
			fmt.Fprintln(os.Stderr, cmd.ProcessState)
		}
		return signalBase + int(end.Signal())
	}
	return cmd.ProcessState.ExitCode()
}
