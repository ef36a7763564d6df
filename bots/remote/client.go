package remote

import (
	"slices"
	"time"

	"quadrille/engine"
)

// A Conn is the page's end of a running worker.
type Conn interface {
	Send(message string)
	// Close stops the worker at once.
	Close()
}

// A Platform starts workers and timers. All its callbacks, and all calls of a
// Client, must come from one goroutine at a time.
type Platform interface {
	StartWorker(receive func(message string), died func()) Conn
	After(d time.Duration, do func()) (cancel func())
}

// ErrWorker means that the worker keeps dying or falling silent.
var ErrWorker error = engine.Because("worker.failed", "the bots could not be started")

const (
	// firstPatience is how long a worker that has a job may stay silent.
	firstPatience = 2 * time.Second
	// loadPatience is how long a worker may take to download and start.
	loadPatience = 2 * time.Minute
	// maxTries is how many workers may die of one job.
	maxTries = 3
	// mostEntries is how much of a log one request carries. A long game goes in
	// several, so that neither the page nor the worker is busy for long.
	mostEntries = 256
)

// A Client runs jobs in one worker, one at a time. It starts the worker when
// first needed, and again if it dies.
type Client struct {
	platform Platform
	conn     Conn
	starts   int // tells the current worker's callbacks from earlier ones'
	ready    bool

	queue     []*call
	running   *call
	stopWatch func()

	// What the worker holds.
	match *engine.Match
	log   []engine.Entry
}

type call struct {
	match          *engine.Match
	log            []engine.Entry
	job, arguments string
	reply          func(string)
	done           func(error)
	deaths         int
	cancelled      bool
}

// patience is four times as long with each new worker, in case the device is only slow.
func (k *call) patience() time.Duration { return firstPatience << (2 * k.deaths) }

// NewClient returns a client that has no worker yet.
func NewClient(platform Platform) *Client { return &Client{platform: platform, stopWatch: func() {}} }

// Call runs a job on a match as it stands now. arguments is one line. reply is
// called for each thing that the job says, and then done. After cancel neither
// is called, although a job under way runs to its end: see [Client.Interrupt].
func (c *Client) Call(m *engine.Match, job, arguments string, reply func(string), done func(error)) (cancel func()) {
	k := &call{match: m, log: m.Log(), job: job, arguments: arguments, reply: reply, done: done}
	c.queue = append(c.queue, k)
	c.Start()
	c.next()
	return func() {
		k.cancelled = true
		c.queue = slices.DeleteFunc(c.queue, func(o *call) bool { return o == k })
	}
}

// Start starts the worker ahead of the first job, unless it is running.
func (c *Client) Start() {
	if c.conn != nil {
		return
	}
	start := c.starts
	c.stopWatch = c.platform.After(loadPatience, c.died)
	c.conn = c.platform.StartWorker(func(message string) {
		if c.starts == start {
			c.receive(message)
		}
	}, func() {
		if c.starts == start {
			c.died()
		}
	})
}

// Stop ends the worker and forgets all jobs, even one under way.
func (c *Client) Stop() {
	c.disconnect()
	c.queue = nil
}

// Interrupt ends the worker if it is busy with a job that has been cancelled.
// Another takes the jobs that wait.
func (c *Client) Interrupt() {
	if c.running != nil && c.running.cancelled {
		if c.disconnect(); len(c.queue) > 0 {
			c.Start()
		}
	}
}

func (c *Client) disconnect() {
	c.stopWatch()
	if c.conn != nil {
		c.conn.Close()
	}
	c.starts++
	c.conn, c.ready, c.running, c.match, c.log = nil, false, nil, nil, nil
}

// next sends the first job in the queue, if the worker is free.
func (c *Client) next() {
	if !c.ready || c.running != nil || len(c.queue) == 0 {
		return
	}
	k := c.queue[0]
	c.queue = c.queue[1:]
	r := request{job: k.job, arguments: k.arguments}
	if k.match != c.match {
		var err error
		if r.start, err = writeStart(k.match); err != nil {
			k.done(err)
			c.next()
			return
		}
		c.log = nil
	}
	r.keep = engine.SharedPrefix(c.log, k.log)
	if r.entries = k.log[r.keep:]; len(r.entries) > mostEntries {
		r.job, r.entries = noJob, r.entries[:mostEntries]
	}
	c.running, c.match, c.log = k, k.match, k.log[:r.keep+len(r.entries)]
	c.stopWatch = c.platform.After(k.patience(), c.died)
	c.conn.Send(r.String())
}

func (c *Client) receive(message string) {
	k := c.running
	if message == Ready {
		if !c.ready {
			c.stopWatch()
		}
		c.ready = true
		c.next()
		return
	}
	if k == nil || message == "" {
		return
	}
	c.stopWatch()
	if message[0] == replyPart {
		c.stopWatch = c.platform.After(k.patience(), c.died)
		if !k.cancelled {
			k.reply(message[1:])
		}
		return
	}
	var err error
	if message[0] == replyFailed {
		err, c.match = readFailure(message[1:]), nil
	}
	switch c.running = nil; {
	case k.cancelled:
	case err == nil && len(c.log) < len(k.log):
		c.queue = slices.Insert(c.queue, 0, k)
	default:
		k.done(err)
	}
	c.next()
}

func (c *Client) died() {
	if k := c.running; k != nil && !k.cancelled {
		c.queue = slices.Insert(c.queue, 0, k)
	}
	c.disconnect()
	if len(c.queue) > 0 {
		k := c.queue[0]
		if k.deaths++; k.deaths == maxTries {
			c.queue = c.queue[1:]
			k.done(ErrWorker)
		}
	}
	if len(c.queue) > 0 {
		c.Start()
	}
}
