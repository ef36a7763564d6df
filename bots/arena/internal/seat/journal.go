package seat

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"sync"

	"quadrille/bots/arena/internal/child"
	"quadrille/bots/pybot"
)

// A Fault is a way to misbehave. The values appear in the arena's JSON.
type Fault = pybot.Fault

// The faults, besides those that package pybot names. After any but Stray, a
// bot has dropped out of that game.
const (
	Stray   Fault = "stray"   // it wrote lines that nobody had asked for
	Hung    Fault = "hung"    // it did not answer at all
	Died    Fault = "died"    // it exited or disconnected
	Flooded Fault = "flooded" // it wrote without end
)

// Counts has the number of faults of each kind.
type Counts map[Fault]int

// String lists them, as in "invalid 1, late 3".
func (c Counts) String() string {
	var words []string
	for _, fault := range slices.Sorted(maps.Keys(c)) {
		words = append(words, fmt.Sprintf("%s %d", fault, c[fault]))
	}
	return strings.Join(words, ", ")
}

// An Incident is all the faults of one kind by one seat in one game.
type Incident struct {
	Fault Fault
	Count int
	When  string // of the first: "tick 5"
	Why   string // of the first; it may have further lines, such as a traceback
}

const (
	maxLog  = 1 << 20 // bytes of a bot's output that a game keeps
	maxTail = 1 << 10 // bytes of the latest output, kept even past maxLog
)

// A Journal records one seat's faults in one game, and what it printed. The
// zero value is ready, and safe for concurrent use.
type Journal struct {
	mu        sync.Mutex
	incidents []Incident
	out       bool
	when      string
	headed    bool // the log has a heading for when
	log, tail []byte
	dropped   int64
}

// At says which part of the game comes next: "tick 5".
func (j *Journal) At(when string) {
	j.mu.Lock()
	defer j.mu.Unlock()
	j.when, j.headed = when, false
}

// Write logs what the bot printed.
func (j *Journal) Write(p []byte) (int, error) {
	j.mu.Lock()
	defer j.mu.Unlock()
	j.tail = append(j.tail, p...)
	j.tail = slices.Delete(j.tail, 0, max(len(j.tail)-maxTail, 0))
	j.record(p)
	return len(p), nil
}

func (j *Journal) record(p []byte) {
	if !j.headed && len(p) > 0 && len(j.log) < maxLog {
		j.log = fmt.Appendf(endLine(j.log), "--- %s ---\n", j.when)
		j.headed = true
	}
	kept := min(len(p), max(maxLog-len(j.log), 0))
	j.log = append(j.log, p[:kept]...)
	j.dropped += int64(len(p) - kept)
}

func endLine(text []byte) []byte {
	if len(text) == 0 || bytes.HasSuffix(text, []byte("\n")) {
		return text
	}
	return append(text, '\n')
}

func (j *Journal) print(text string) { io.WriteString(j, text) }

// note records a fault.
func (j *Journal) note(fault Fault, why string) {
	j.mu.Lock()
	defer j.mu.Unlock()
	j.log = endLine(j.log)
	j.record(fmt.Appendf(nil, "[%s] %s\n", fault, why))
	i := slices.IndexFunc(j.incidents, func(in Incident) bool { return in.Fault == fault })
	if i < 0 {
		j.incidents = append(j.incidents, Incident{fault, 1, j.when, why})
		return
	}
	j.incidents[i].Count++
}

// noteLast records a fault, of whatever kind, after which the bot is asked no more.
func (j *Journal) noteLast(fault Fault, why string) {
	j.note(fault, why)
	j.mu.Lock()
	defer j.mu.Unlock()
	j.out = true
}

// DroppedOut reports whether the bot failed to load, or was stopped before the end.
func (j *Journal) DroppedOut() bool {
	j.mu.Lock()
	defer j.mu.Unlock()
	return j.out
}

// noteStop records why a process was stopped. If the cause is that the run was
// called off, it returns that instead.
func (j *Journal) noteStop(ctx context.Context, cause error) error {
	switch {
	case ctx.Err() != nil:
		return ctx.Err()
	case errors.Is(cause, child.ErrSilent):
		j.noteLast(Hung, cause.Error()+", and was killed")
	case errors.Is(cause, child.ErrFlood):
		j.noteLast(Flooded, cause.Error()+", and was killed")
	default:
		j.noteLast(Died, strings.TrimSpace(cause.Error()+"\n"+j.lastLine()))
	}
	return nil
}

// lastLine is the last thing that the bot printed, which often says why it died.
func (j *Journal) lastLine() string {
	j.mu.Lock()
	defer j.mu.Unlock()
	text := strings.TrimSpace(string(j.tail))
	return text[strings.LastIndexByte(text, '\n')+1:]
}

// Incidents lists the faults in the order in which each kind first arose.
func (j *Journal) Incidents() []Incident {
	j.mu.Lock()
	defer j.mu.Unlock()
	return slices.Clone(j.incidents)
}

// Log is what the bot printed, with its faults, under a heading for each turn.
func (j *Journal) Log() []byte {
	j.mu.Lock()
	defer j.mu.Unlock()
	log := endLine(slices.Clone(j.log))
	if j.dropped > 0 {
		log = fmt.Appendf(log, "[%d more bytes not kept]\n", j.dropped)
	}
	return log
}
