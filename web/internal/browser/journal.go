package browser

import (
	"cmp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/runtime"
)

// A journal keeps what a tab and its workers wrote to the console, and which of
// that, or of its requests, should fail the test.
type journal struct {
	origin string

	mu       sync.Mutex
	lines    []string
	problems []string
	allowed  []string
}

// Allow excuses the console errors, panics and requests whose text has one of parts.
func (p *Page) Allow(parts ...string) {
	p.log.mu.Lock()
	defer p.log.mu.Unlock()
	p.log.allowed = append(p.log.allowed, parts...)
}

// Console returns what has been written to the console so far.
func (p *Page) Console() string { return p.log.String() }

func (j *journal) String() string {
	j.mu.Lock()
	defer j.mu.Unlock()
	return strings.Join(j.lines, "\n")
}

func (j *journal) hear(event any) {
	switch e := event.(type) {
	case *runtime.EventConsoleAPICalled:
		var words []string
		for _, arg := range e.Args {
			words = append(words, describe(arg))
		}
		j.add(strings.Join(words, " "), e.Type == "error")
	case *runtime.EventExceptionThrown:
		j.add(e.ExceptionDetails.Text+" "+describe(e.ExceptionDetails.Exception), true)
	case *log.EventEntryAdded:
		j.add(e.Entry.Text+" "+e.Entry.URL, e.Entry.Level == log.EntryLevelError)
	case *network.EventWebSocketCreated:
		j.add("opened the WebSocket "+e.URL, false)
	case *network.EventRequestWillBeSent:
		url := strings.TrimPrefix(e.Request.URL, "blob:")
		if strings.HasPrefix(url, "http") && !strings.HasPrefix(url, j.origin+"/") {
			j.add("request to another origin: "+url, true)
		}
	}
}

func describe(value *runtime.RemoteObject) string {
	if value == nil {
		return ""
	}
	return cmp.Or(value.Description, strings.Trim(string(value.Value), `"`))
}

func (j *journal) add(line string, problem bool) {
	j.mu.Lock()
	defer j.mu.Unlock()
	j.lines = append(j.lines, line)
	if problem || isPanic(line) {
		j.problems = append(j.problems, line)
	}
}

// Go writes its last words with console.log.
func isPanic(line string) bool {
	return strings.HasPrefix(line, "panic: ") || strings.HasPrefix(line, "fatal error: ")
}

func (j *journal) unexcused() []string {
	j.mu.Lock()
	defer j.mu.Unlock()
	return slices.DeleteFunc(slices.Clone(j.problems), func(line string) bool {
		return slices.ContainsFunc(j.allowed, func(part string) bool { return strings.Contains(line, part) })
	})
}

func (j *journal) panicked() bool { return slices.ContainsFunc(j.unexcused(), isPanic) }

func (j *journal) judge(t testing.TB) {
	problems := slices.Compact(j.unexcused())
	for _, problem := range problems {
		t.Errorf("in the browser: %s", problem)
	}
	if len(problems) > 0 {
		t.Logf("the whole console:\n%s", j)
	}
}
