package main

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"strings"
	"sync"
	"text/tabwriter"
	"time"
	"unicode"
)

// How often progress is shown: in place on a terminal, as lines elsewhere.
const (
	terminalPace = 500 * time.Millisecond
	logPace      = 15 * time.Second
)

// A console is the standard streams, with a line of progress that makes way for
// other output. Write goes to standard output. It is safe for concurrent use.
type console struct {
	in       io.Reader
	out, err io.Writer
	terminal bool // err is one

	mu    sync.Mutex
	shown int // the width of the progress line on the screen
}

func newConsole(in io.Reader, out io.Writer, err *os.File) *console {
	info, statErr := err.Stat()
	return &console{in: in, out: out, err: err, terminal: statErr == nil && info.Mode()&os.ModeCharDevice != 0}
}

func (c *console) Write(p []byte) (int, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.erase()
	return c.out.Write(p)
}

// notef writes a message to standard error.
func (c *console) notef(format string, args ...any) {
	lines := strings.Split(fmt.Sprintf(format, args...), "\n")
	for i, line := range lines {
		lines[i] = harmless(line)
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.erase()
	fmt.Fprintln(c.err, "arena:", strings.Join(lines, "\n       "))
}

func (c *console) erase() {
	if c.shown > 0 {
		fmt.Fprintf(c.err, "\r%*s\r", c.shown, "")
		c.shown = 0
	}
}

// progress shows a status from time to time, until stop is called. A short run
// shows none.
func (c *console) progress(status func() string) (stop func()) {
	pace := logPace
	if c.terminal {
		pace = terminalPace
	}
	done := make(chan struct{})
	var showing sync.WaitGroup
	showing.Go(func() {
		for ticks := time.Tick(pace); ; {
			select {
			case <-ticks:
				c.status(status())
			case <-done:
				c.status("")
				return
			}
		}
	})
	return func() {
		close(done)
		showing.Wait()
	}
}

func (c *console) status(text string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.erase()
	if c.terminal {
		c.shown, _ = fmt.Fprint(c.err, text)
	} else if text != "" {
		fmt.Fprintln(c.err, "arena:", text)
	}
}

// json writes a value as one line.
func (c *console) json(value any) error {
	encoder := json.NewEncoder(c)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}

// table writes rows in aligned columns.
func (c *console) table(rows [][]string) error {
	var text strings.Builder
	columns := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	for _, row := range rows {
		for _, cell := range row {
			fmt.Fprint(columns, harmless(cell), "\t")
		}
		fmt.Fprintln(columns)
	}
	columns.Flush()
	for line := range strings.Lines(text.String()) {
		if _, err := fmt.Fprintln(c, strings.TrimRight(line, " \n")); err != nil {
			return err
		}
	}
	return nil
}

// harmless returns someone else's text as one line that cannot steer a
// terminal or reorder what stands beside it.
func harmless(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\t':
			return ' '
		case unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp):
			return unicode.ReplacementChar
		}
		return r
	}, text)
}
