package main

import (
	"bufio"
	"io"
	"net"
	"strings"
	"testing"
	"time"

	"quadrille/bots/pybot"
)

// pier is a map with water at its east end, and two packages on (1,1).
const (
	pierMap   = "....\n@..~\n"
	pierPacks = "[((1,1),[Mk {uid=4, dest=(2,1), weight=7}, Mk {uid=5, dest=(4,2), weight=3}])]"
)

// A notes is a standard error that tells the addresses that the arena waits on.
type notes struct {
	text      strings.Builder
	addresses chan string
}

func (n *notes) Write(p []byte) (int, error) {
	if _, address, ok := strings.Cut(string(p), "waits for a client on "); ok {
		n.addresses <- strings.TrimSpace(address)
	}
	return n.text.Write(p)
}

// serve starts games on the pier. It returns the address of each seat as it
// comes to wait, and the run's output.
func serve(t *testing.T, flags string) (addresses <-chan string, result <-chan output) {
	dir := t.TempDir()
	args := append(strings.Fields("play -game robots -json -steps 100 -money 50 -capacity 10 "+flags),
		"-board", write(t, dir, "pier.map", pierMap), "-packages", write(t, dir, "pier.packs", pierPacks))
	stderr, done := &notes{addresses: make(chan string, 8)}, make(chan output, 1)
	go func() {
		var out strings.Builder
		status := run(t.Context(), args, &console{out: &out, err: stderr})
		close(stderr.addresses)
		done <- output{status, out.String(), stderr.text.String()}
	}()
	return stderr.addresses, done
}

type client struct {
	*net.TCPConn
	t     *testing.T
	lines *bufio.Reader
}

func connect(t *testing.T, address string) client {
	t.Helper()
	if !strings.HasPrefix(address, "127.0.0.1:") {
		t.Fatalf("the arena listens on %q", address)
	}
	conn, err := net.Dial("tcp", address)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { conn.Close() })
	conn.SetDeadline(time.Now().Add(time.Minute))
	return client{conn.(*net.TCPConn), t, bufio.NewReader(conn)}
}

func (c client) say(text string) { io.WriteString(c, text) }

func (c client) hear(want string) {
	c.t.Helper()
	got := make([]byte, len(want))
	if n, err := io.ReadFull(c.lines, got); string(got) != want {
		c.t.Fatalf("heard %q, %v; want %q", got[:n], err, want)
	}
}

func (c client) hearEnd() {
	c.t.Helper()
	if rest, err := io.ReadAll(c.lines); len(rest) > 0 || err != nil {
		c.t.Fatalf("heard %q, %v; want the end", rest, err)
	}
}

func TestProtocol(t *testing.T) {
	addresses, result := serve(t, "-limit 1m -ticks 4 tcp:0 tcp:0")
	a := connect(t, <-addresses)
	a.say("Player \r\n")
	b := connect(t, <-addresses)
	b.say("Player\n")
	a.hear("4 2\n@..~\n....\n1 10 50\n#1 X 1 Y 1 #2 X 2 Y 1\n")
	b.hear("4 2\n@..~\n....\n2 10 50\n#1 X 1 Y 1 #2 X 2 Y 1\n")
	turn := func(hereA, fromA, fromB, reply string) {
		t.Helper()
		a.hear(hereA)
		b.hear("\n") // before a has answered
		b.say(fromB)
		a.say(fromA)
		a.hear(reply)
		b.hear(reply)
	}
	turn("4 2 1 7 5 4 2 3\n", "1 Pick 4 5 \n", "1 Drop\n", "#1 P 4 P 5 #2\n")
	turn("\n", "2 Move E\n", "-1 Move N\n", "#1 E #2 E\n")
	turn("\n", "1 Move E\n", "-1 Move N\n", "#1 E #2 E\n")
	b.hear("Robot 2 died.\n")
	b.hearEnd()
	a.hear("\n")
	a.say("1 Drop 5\n")
	a.hear("#1 D 5\n")
	a.hearEnd()
	expectIn(t, (<-result).out, `"turns":4,"seats":[{"name":"tcp:0","place":1,"score":0},`)
}

func TestBadClientsLoseTheirRobots(t *testing.T) {
	for name, test := range map[string]struct {
		limit, says string
		hangsUp     bool
		fault       string
	}{
		"no greeting":  {"1m", "GET / HTTP/1.1\r\n", false, "invalid"},
		"nonsense":     {"1m", "Player\n1 Drop\n1 Dance\n", false, "invalid"},
		"gone at once": {"1m", "", true, "died"},
		"gone later":   {"1m", "Player\n1 Drop\n", true, "died"},
		"endless line": {"1m", "Player\n" + strings.Repeat("1", 2<<20), false, "flooded"},
		"half a line":  {"1ms", "Player\n1 Drop\n1 Drop", false, "late"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			addresses, result := serve(t, "classic tcp:0 -limit "+test.limit)
			c := connect(t, <-addresses)
			if c.say(test.says); test.hangsUp {
				c.CloseWrite()
			}
			seats := (<-result).games(t)[0].Seats
			if got := seats[1].Faults; *seats[0].Score != 10 || len(got) != 1 || got[pybot.Fault(test.fault)] != 1 {
				t.Errorf("the rival scored %v, and the faults are %v", *seats[0].Score, got)
			}
		})
	}
}

func TestJoinPlaysConsecutiveGames(t *testing.T) {
	addresses, result := serve(t, "-limit 1m -games 2 -jobs 2 tcp:0")
	first := <-addresses
	host, port, _ := net.SplitHostPort(first)
	for _, level := range []string{"classic", "champion"} {
		got := arena(t, "join -steps 100 -bot "+level, host, port)
		expectIn(t, got.out+got.err, "Robot 1 delivered 10 in ")
	}
	for _, game := range (<-result).games(t) {
		if s := game.Seats[0]; *s.Score != 10 || s.Faults != nil {
			t.Errorf("seed %d: the score is %v, and the faults are %v", game.Seed, *s.Score, s.Faults)
		}
	}
}
