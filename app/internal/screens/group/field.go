package group

import (
	"math"
	"slices"
	"strconv"
	"time"

	"quadrille/app/internal/games"
	"quadrille/app/internal/platform/host"
	"quadrille/app/internal/play/group"
	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/draw"
	"quadrille/app/internal/ui/messages"
	"quadrille/engine"
	"quadrille/engine/link"
)

// A route is where a person's piece was at the start, and after each of their turns.
type route []stop

type stop struct {
	at      engine.Point
	heading float64 // see [draw.Swing]
}

// routeOf follows a seat through a match by its events, and so works for any game.
func routeOf(m *engine.Match, seat int) (r route) {
	state := m.At(0).Clone()
	for _, entry := range m.Log() {
		turn := state.Turn()
		events, _ := entry.ApplyTo(state) // it has been applied before
		for _, e := range events {
			if e.Kind != engine.Moved || e.Seat != seat {
				continue
			}
			step := e.To.Sub(e.From)
			if r == nil {
				r = route{{e.From, draw.Swing(0, step)}}
			}
			for len(r) <= turn+1 {
				r = append(r, r[len(r)-1])
			}
			r[turn+1] = stop{e.To, draw.Swing(r[turn+1].heading, step)}
		}
	}
	return r
}

// after returns the last stop within some turns.
func (r route) after(turns int) stop { return r[min(turns, len(r)-1)] }

// A field plays many runs together.
type field struct {
	clock   host.Clock
	rows    []group.Row
	routes  map[link.Log]route
	length  int // in turns, of the longest
	turn    int // that is shown, or end
	playing bool
	stop    func()
}

// end stands for the last turn, however many runs are yet to come.
const end = math.MaxInt

func (f *field) clear() {
	f.pause()
	f.rows, f.routes, f.turn = nil, map[link.Log]route{}, end
}

// update follows the rows. Routes are worked out a few at a time, so that the page stays alive.
func (f *field) update(g *group.Group, rows []group.Row) {
	const slice = 50 * time.Millisecond
	f.rows, f.length = rows, 0
	began := f.clock.Now()
	for _, row := range rows {
		e := row.Entry
		if _, known := f.routes[e.Log]; !known {
			if f.clock.Now().Sub(began) > slice {
				f.clock.After(0, func() {}) // for the next update
				return
			}
			if f.routes[e.Log] = nil; g.Replay(e) != nil {
				f.routes[e.Log] = routeOf(g.Replay(e), g.Trials[e.Trial].Seat())
			}
		}
		f.length = max(f.length, len(f.routes[e.Log])-1)
	}
}

// now is the turn that is shown.
func (f *field) now() int { return min(f.turn, f.length) }

// beat is the length of a turn, such that all take about a quarter of a minute.
func (f *field) beat() time.Duration {
	return min(max(15*time.Second/time.Duration(max(f.length, 1)), 100*time.Millisecond), 500*time.Millisecond)
}

func (f *field) play() {
	if f.playing = true; f.now() == f.length {
		f.turn = 0
	}
	f.stop = f.clock.After(f.beat(), f.step)
}

func (f *field) step() {
	if f.turn++; f.turn > f.length {
		f.seek(end)
	} else {
		f.stop = f.clock.After(f.beat(), f.step)
	}
}

func (f *field) pause() {
	f.stop()
	f.playing = false
}

func (f *field) seek(turn int) {
	f.pause()
	f.turn = turn
}

// draw shows the runs, and dims the others if some are picked. The pieces are HTML, which
// a browser can glide without painting the board again.
func (f *field) draw(kit *games.Kit, t group.Trial, picked []link.ID) *ui.Node {
	w, h := t.Start.Board().Size()
	trails, pieces, turn := draw.Group(""), ui.Div("runners"), f.now()
	behind := turn + 1
	if f.playing { // the pieces are on their way
		behind = max(turn, 1)
	}
	for i, row := range slices.Backward(f.rows) {
		r := f.routes[row.Entry.Log]
		if r == nil {
			continue
		}
		var cells []engine.Point
		for _, stop := range r[:min(behind, len(r))] {
			cells = append(cells, stop.at)
		}
		strong, faint := slices.Contains(picked, row.ID) || picked == nil && i == 0, len(picked) > 0 && !slices.Contains(picked, row.ID)
		trails.Add(draw.Through(cells...).Node(colour(i)).ClassIf(strong, "strong").ClassIf(faint, "dimmed"))
		pieces.Add(drawPiece(kit, r.after(turn), place(row)).Class(colour(i)).ClassIf(faint, "dimmed").Key(row.ID.String()))
	}
	board := ui.Div("runs-board "+kit.Info().ID, kit.Preview(t.Start.Board(), t.Start.Setup().Options), draw.Picture(w, h, trails).Class("routes"), pieces).
		Style("--w", strconv.Itoa(w)).Style("--h", strconv.Itoa(h)).Style("--beat", ui.Time(f.beat())).ClassIf(f.playing && turn > 0, "playing")
	return ui.Div("runs", board).Style("--shape", strconv.Itoa(w)+"/"+strconv.Itoa(h)).Attr("role", "img").Label(messages.Say("group.field")).Int("data-turn", turn).Test("field")
}

func drawPiece(kit *games.Kit, s stop, label string) *ui.Node {
	figure := ui.Div("shape disc")
	if kit.Piece != nil {
		figure = ui.Div("shape", ui.SVG("svg", "", kit.Piece()).Attr("viewBox", "-.75 -.75 1.5 1.5")).Style("rotate", ui.Number(s.heading)+"rad")
	}
	return ui.Div("runner", figure, ui.Span("digits", label)).Style("translate", strconv.Itoa(100*s.at.X)+"% "+strconv.Itoa(100*s.at.Y)+"%").Test("ghost")
}

// fieldBar plays and scrubs the field.
func (s *screen) fieldBar() *ui.Node {
	f := &s.field
	if s.spoils() {
		return ui.P("sticky", messages.Say("group.hidden"))
	}
	toggle := ui.IconButton(ui.Play, messages.Say("group.field.play"), f.play).Disabled(f.length == 0)
	if f.playing {
		toggle = ui.IconButton(ui.Pause, messages.Say("frame.pause"), f.pause)
	}
	label := s.kit().Turn(max(f.now(), 1))
	return ui.Div("replay", toggle.Test("playback"), ui.Scrubber(messages.Say("frame.replay.position"), label, f.now(), f.length, f.seek), ui.Span("turn", label))
}
