package robots

import (
	"strings"
	"testing"
	"time"

	"quadrille/app/internal/games/frame"
	"quadrille/app/internal/games/frame/frametest"
	"quadrille/app/internal/platform/host"
	"quadrille/app/internal/platform/host/hosttest"
	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/camera"
	"quadrille/app/internal/ui/draw"
	"quadrille/engine"
	rules "quadrille/engine/robots"
	"quadrille/tracks/catalog"
)

// A rig is a controller in its frame, on a host without a browser.
type rig struct {
	*testing.T
	host  *hosttest.Host
	frame *frametest.Rig
	view  *controller
	hints int // that were recorded
	// page is the frame's Check, which long tests replace with the quicker Page.
	page func() *ui.Node
}

// A stand describes a game to put on a rig.
type stand struct {
	// rows is the map. Digits are start cells, and every package lies on a base.
	rows     string
	packages []rules.Package
	money    int // 50 if zero
	people   int // in the first seats; 1 if zero
	closed   bool
	rival    script
}

// A script is the commands that a bot gives in turn, before it only waits.
type script []engine.Move

// scripted follows a script. It answers after its call has returned, as the worker does.
type scripted struct {
	script
	clock host.Clock
}

func (s *scripted) Think(m *engine.Match, seats []int, _ time.Duration, offer func(int, engine.Move), done func(error)) func() {
	return s.clock.After(time.Millisecond, func() {
		for _, seat := range seats {
			if offer(seat, rules.Wait); m.Len() < len(s.script) {
				offer(seat, s.script[m.Len()])
			}
		}
		done(nil)
	})
}

func at(x, y int) engine.Point { return engine.Point{X: x, Y: y} }

func (s stand) match(t *testing.T) *engine.Match {
	rows := strings.Fields(s.rows)
	board := &rules.Board{Cells: miniature(rows...), Capacity: 10, Money: s.money, Packages: s.packages}
	if s.money == 0 {
		board.Money = 50
	}
	setup := engine.Setup{Game: rules.ID, Rules: 1, Options: map[string]int{openOption: 1}}
	if s.closed {
		setup.Options[openOption] = 0
	}
	for seat, name := range []string{"Ann", "Bob", "Cy"} {
		if i := strings.IndexByte(strings.Join(rows, ""), byte('1'+seat)); i >= 0 {
			board.Cells.Cells[i], board.Starts = rules.Open, append(board.Starts, board.Cells.Point(i))
			setup.Seats = append(setup.Seats, engine.Seat{Name: name})
			if seat >= max(s.people, 1) {
				setup.Seats[seat].Bot = "classic"
			}
		}
	}
	if s.packages == nil { // one that nobody touches keeps the game going
		board.Packages = []rules.Package{{Weight: 1, At: board.Starts[0], Dest: board.Starts[0]}}
	}
	for i, k := range board.Packages {
		board.Packages[i].ID = i
		board.Cells.Set(k.At, rules.Base)
	}
	m, err := engine.NewMatch(rules.Game{}, board, setup)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func newRig(t *testing.T) *rig {
	entry, err := catalog.Games().Find(rules.ID)
	if err != nil {
		t.Fatal(err)
	}
	r := frametest.New(t, Kit(entry))
	return &rig{T: t, host: r.Host, frame: r, page: r.Check}
}

func (s stand) rig(t *testing.T) *rig {
	r := newRig(t)
	r.frame.Bots = &scripted{s.rival, r.host}
	r.show(s.match(t))
	return r
}

func (r *rig) show(m *engine.Match) {
	r.view = r.frame.Play(m, func(c *frame.Config) { c.Hinted = func() { r.hints++ } }).Controller.(*controller)
	r.moment()
}

// moment lets the bots answer, and settle lets all travel end.
func (r *rig) moment() { r.page(); r.host.Wait(45 * time.Millisecond) }
func (r *rig) settle() { r.host.Wait(time.Minute) }

func (r *rig) find(test string) *ui.Node { return r.page().Find(test) }

// reach opens the part of the card that a control is in, if it is not shown.
func (r *rig) reach(test string) {
	if r.find(test) != nil {
		return
	}
	opener := "tools"
	if strings.HasPrefix(test, "bid") {
		opener = "bids"
	}
	r.find(opener).Fire("click", ui.Event{})
}

func (r *rig) click(tests ...string) {
	r.Helper()
	for _, test := range tests {
		if r.reach(test); !r.find(test).Fire("click", ui.Event{}) {
			r.Fatalf("%s cannot be clicked in: %s", test, r.find("game").Words())
		}
		r.moment()
	}
}

func (r *rig) press(codes ...string) {
	for _, code := range codes {
		r.frame.Press(code)
		r.moment()
	}
}

// drag presses on the first cell, slides over the others and lets go.
func (r *rig) drag(cells ...engine.Point) {
	r.touch(host.Down, cells[0])
	for _, cell := range cells[1:] {
		r.touch(host.Move, cell)
	}
	r.touch(host.Up, cells[len(cells)-1])
	r.moment()
}

func (r *rig) tap(cell engine.Point) { r.drag(cell) }

func (r *rig) touch(phase host.Phase, cell engine.Point) {
	r.find("game")
	p := camera.Pointer{Pointer: host.Pointer{Phase: phase, Touch: true}, At: draw.Centre(cell), Whole: true}
	if phase == host.Down || r.view.pressed {
		r.view.Grab(p)
	} else if phase == host.Up {
		r.view.Tap(p)
	}
}

func (r *rig) hover(cell engine.Point) { r.view.Hover(camera.Pointer{At: draw.Centre(cell)}) }

func (r *rig) robot(seat int) rules.Robot {
	return r.frame.Runner.State().(*rules.State).Robots()[seat]
}

func (r *rig) wantText(test, want string) {
	r.Helper()
	if got := r.find(test).Words(); !strings.Contains(got, want) {
		r.Errorf("%s says %q, want %q in it", test, got, want)
	}
}

func (r *rig) wantLabel(test, want string) {
	r.Helper()
	r.reach(test)
	if got := r.find(test).Get("aria-label"); got != want {
		r.Errorf("%s is named %q, want %q", test, got, want)
	}
}

func (r *rig) wantShown(test string, want bool) {
	r.Helper()
	if got := r.find(test) != nil; got != want {
		r.Errorf("%s shown: %v, want %v", test, got, want)
	}
}

// wantMoves checks all the commands that a seat has given.
func (r *rig) wantMoves(seat int, want string) {
	r.Helper()
	var moves []string
	for _, e := range r.frame.Runner.Match().Log() {
		if e.Kind == engine.Play {
			moves = append(moves, string(e.Moves[seat]))
		}
	}
	if got := strings.Join(moves, ", "); got != want {
		r.Errorf("seat %d gave %q, want %q", seat+1, got, want)
	}
}
