// Package child runs a program that answers each question with a line, and
// that may hang, die or flood its output instead. Whatever the program starts
// ends with it. The package imports only the standard library.
package child

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"sync"
	"time"
)

const (
	maxLine   = 4 << 20 // bytes
	maxUnread = 256     // lines that nobody asked for

	// lastWords is how long output may trail the end of a process.
	lastWords = time.Second
)

// The ways in which a process fails to answer, besides an [ExitError].
var (
	ErrSilent = errors.New("gave no answer")
	ErrFlood  = errors.New("flooded its standard output")
)

// An ExitError is the exit status of a process that has ended.
type ExitError int

func (e ExitError) Error() string { return fmt.Sprintf("exited with status %d", int(e)) }

// A Process is a running program. It is not safe for concurrent use.
type Process struct {
	cmd   *exec.Cmd
	kill  func()
	stdin io.Writer

	lines   chan string   // closed when no more will come
	flooded chan struct{} // closed when the output has passed a limit
	exited  chan struct{} // closed when cmd has been waited for
	stop    sync.Once
}

// Start runs cmd, whose standard input and output must be unset. The caller
// must call Stop.
func Start(cmd *exec.Cmd) (*Process, error) {
	stdout, writer := io.Pipe()
	cmd.Stdout, cmd.WaitDelay = writer, lastWords
	stdin, err := cmd.StdinPipe()
	if err != nil {
		return nil, err
	}
	kill, err := launch(cmd)
	if err != nil {
		return nil, err
	}
	p := &Process{
		cmd: cmd, kill: kill, stdin: stdin,
		lines:   make(chan string, maxUnread),
		flooded: make(chan struct{}),
		exited:  make(chan struct{}),
	}
	go p.read(stdout)
	go func() {
		cmd.Wait() // its outcome is in cmd.ProcessState
		close(p.exited)
		writer.Close()
	}()
	return p, nil
}

func (p *Process) read(stdout io.ReadCloser) {
	defer stdout.Close()
	scanner := bufio.NewScanner(stdout)
	scanner.Buffer(nil, maxLine)
	for scanner.Scan() {
		select {
		case p.lines <- scanner.Text():
		default:
			close(p.flooded)
			return
		}
	}
	if scanner.Err() != nil {
		close(p.flooded)
		return
	}
	close(p.lines)
}

// Unasked removes and returns the lines that have come since the last answer.
func (p *Process) Unasked() []string {
	var lines []string
	for range len(p.lines) {
		lines = append(lines, <-p.lines)
	}
	return lines
}

// Ask writes a question and returns the next line of output. After an error
// the process has been stopped, so no answer can pass for a later question's.
func (p *Process) Ask(ctx context.Context, question []byte, patience time.Duration) (string, error) {
	answer, err := p.exchange(ctx, question, patience)
	if err != nil {
		p.Stop()
	}
	return answer, err
}

func (p *Process) exchange(ctx context.Context, question []byte, patience time.Duration) (string, error) {
	written := make(chan struct{})
	go func() {
		defer close(written)
		p.stdin.Write(question) // a process that has gone shows by its output
	}()
	timeout := time.NewTimer(patience)
	defer timeout.Stop()

	var lines chan string // nil until the question is out
	for {
		select {
		case <-written:
			written, lines = nil, p.lines
		case line, ok := <-lines:
			if !ok {
				return "", ExitError(p.cmd.ProcessState.ExitCode())
			}
			return line, nil
		case <-p.flooded:
			return "", ErrFlood
		case <-timeout.C:
			return "", fmt.Errorf("%w in %v", ErrSilent, patience)
		case <-ctx.Done():
			return "", ctx.Err()
		}
	}
}

// Stop kills the process and all that it started, and waits for the last of
// its standard error. It may be called more than once.
func (p *Process) Stop() {
	p.stop.Do(func() {
		p.kill()
		<-p.exited
	})
}
