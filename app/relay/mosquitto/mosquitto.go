//go:build !js

// Package mosquitto runs the Mosquitto broker on loopback, configured as a relay
// for Quadrille. It is for make live and for tests, and no part of the page.
//
// It imports only the standard library.
package mosquitto

import (
	"bytes"
	"cmp"
	_ "embed"
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"time"
)

//go:embed mosquitto.conf
var configuration string

// ErrMissing says that Mosquitto is not installed.
var ErrMissing = errors.New("mosquitto is not installed: on Debian run sudo apt-get install mosquitto, or set MOSQUITTO to its path")

const patience = 30 * time.Second

// A Broker is a running Mosquitto.
type Broker struct {
	Addr string // the host and port of its WebSocket

	cmd   *exec.Cmd
	log   bytes.Buffer
	ended chan struct{}
}

// Start returns once the broker listens. It keeps its files in dir, and goes on
// from those that it finds there. A port of 0 stands for a free one.
func Start(dir string, port int) (*Broker, error) {
	program, err := find()
	if err != nil {
		return nil, err
	}
	// This finds a free port, or shows that the given one is.
	trial, err := net.Listen("tcp4", fmt.Sprint("127.0.0.1:", port))
	if err != nil {
		return nil, err
	}
	trial.Close()
	if err := configure(dir, trial.Addr().(*net.TCPAddr).Port); err != nil {
		return nil, err
	}

	b := &Broker{Addr: trial.Addr().String(), cmd: exec.Command(program, "-c", "mosquitto.conf"), ended: make(chan struct{})}
	b.cmd.Dir, b.cmd.Stdout, b.cmd.Stderr = dir, &b.log, &b.log
	if err := b.cmd.Start(); err != nil {
		return nil, err
	}
	go func() {
		b.cmd.Wait()
		close(b.ended)
	}()
	if !b.comesUp() {
		b.Kill()
		return nil, fmt.Errorf("mosquitto did not start\n%s", &b.log)
	}
	return b, nil
}

// find looks also where packages put it, which is seldom on a user's PATH.
func find() (string, error) {
	for _, folder := range []string{"", "/usr/sbin", "/usr/local/sbin", "/opt/homebrew/sbin"} {
		if path, err := exec.LookPath(cmp.Or(os.Getenv("MOSQUITTO"), filepath.Join(folder, "mosquitto"))); err == nil {
			return filepath.Abs(path)
		}
	}
	return "", ErrMissing
}

func configure(dir string, port int) error {
	text := strings.Replace(configuration, "listener 9001", fmt.Sprint("listener ", port), 1)
	if os.Geteuid() == 0 {
		text += "user root\n" // or it would become a user who cannot write to dir
	}
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(dir, "mosquitto.conf"), []byte(text), 0o600)
}

func (b *Broker) comesUp() bool {
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); {
		if conn, err := net.Dial("tcp", b.Addr); err == nil {
			conn.Close()
			return true
		}
		select {
		case <-b.ended:
			return false
		case <-time.After(10 * time.Millisecond):
		}
	}
	return false
}

// Wait waits for the broker to end, and fails unless it did so in good order.
func (b *Broker) Wait() error {
	if <-b.ended; b.cmd.ProcessState.Success() {
		return nil
	}
	return fmt.Errorf("mosquitto ended (%s)\n%s", b.cmd.ProcessState, &b.log)
}

// Stop has the broker save its kept messages and end.
func (b *Broker) Stop() {
	if b.cmd.Process.Signal(syscall.SIGTERM) == nil {
		select {
		case <-b.ended:
		case <-time.After(patience):
		}
	}
	b.Kill()
}

// Kill ends the broker as a power cut would.
func (b *Broker) Kill() {
	b.cmd.Process.Kill() // it fails only if the broker has ended
	<-b.ended
}
