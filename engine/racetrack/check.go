package racetrack

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"quadrille/engine"
)

// A Fault is one reason why no race can be driven on a layout.
type Fault struct {
	Cause  string         // Reason in English
	Cells  []engine.Point // the cells at fault, if any are
	Reason error
}

func fault(reason error, cells ...engine.Point) Fault { return Fault{reason.Error(), cells, reason} }

// Faults is the error for a layout with one or more faults.
type Faults []Fault

func (fs Faults) Error() string {
	causes := make([]string, len(fs))
	for i, f := range fs {
		causes[i] = f.Cause
	}
	return strings.Join(causes, "; ")
}

// checkLimits finds what makes a layout unsafe even to look at.
func (l Layout) checkLimits() Faults {
	w, h := l.Cells.W, l.Cells.H
	switch {
	case w > MaxSide || h > MaxSide:
		return Faults{fault(fmt.Errorf("the track is %d×%d, and the limit is %d×%d", w, h, MaxSide, MaxSide))}
	case w < 1 || h < 1 || len(l.Cells.Cells) != w*h:
		return Faults{fault(errors.New("the track has no cells"))}
	case slices.Max(l.Cells.Cells) > Goal || l.Direction > engine.West || !l.marksFit():
		return Faults{fault(errors.New("the track has an unknown sort of cell"))}
	}
	return nil
}

func (t *Track) checkFinish() Faults {
	goals := t.layout.cellsOf(Goal)
	switch {
	case t.line == nil && goals == nil:
		return Faults{fault(engine.Because("track.noFinish", "the track has no finish line and no goal"))}
	case t.line == nil:
		return nil
	case goals != nil:
		return append(t.checkLine(), fault(engine.Because("track.lineAndGoal", "a track has a finish line or goal cells, not both"), goals...))
	}
	return t.checkLine()
}

func (t *Track) checkLine() Faults {
	across := engine.Point{X: abs(t.ahead.Y), Y: abs(t.ahead.X)}
	for i, p := range t.line[1:] {
		if p != t.line[i].Add(across) {
			return Faults{fault(engine.Because("track.lineBent", "the finish line must be one straight row or column, across its arrows"), t.line...)}
		}
	}
	var faults Faults
	gaps := slices.DeleteFunc(
		[]engine.Point{t.line[0].Sub(across), t.line[len(t.line)-1].Add(across)},
		func(p engine.Point) bool { return t.At(p) == Wall })
	if len(gaps) > 0 {
		faults = append(faults, fault(engine.Because("track.lineShort", "the finish line does not reach both walls"), gaps...))
	}
	if !slices.ContainsFunc(t.line, func(p engine.Point) bool { return t.At(p.Add(t.ahead)) != Wall }) {
		faults = append(faults, fault(engine.Because("track.lineBlocked", "the finish line cannot be crossed: a wall is right behind it"), t.line...))
	}
	return faults
}

func (t *Track) checkStarts() Faults {
	if len(t.layout.Starts) == 0 {
		return Faults{fault(engine.Because("track.noStart", "the track has no start cell"))}
	}
	hasFinish := slices.Contains(t.cost.Cells, 0)
	used := engine.NewGrid[bool](t.Size())
	var misplaced, cutOff []engine.Point
	for _, p := range t.layout.Starts {
		if t.At(p) != Road || t.CheckpointAt(p) != 0 || used.At(p) {
			misplaced = append(misplaced, p)
			continue
		}
		used.Set(p, true)
		if hasFinish && t.cost.At(p) == noWay {
			cutOff = append(cutOff, p)
		}
	}
	var faults Faults
	if misplaced != nil {
		faults = append(faults, fault(engine.Because("track.startOffRoad", "each start needs a road cell of its own"), misplaced...))
	}
	if cutOff != nil {
		faults = append(faults, fault(engine.Because("track.noWay", "there is no way from the start to the finish"), cutOff...))
	}
	return faults
}

// checkCheckpoints finds those that are out of reach of a start that is otherwise sound.
func (t *Track) checkCheckpoints() (faults Faults) {
	var lost Checkpoints
	for _, p := range t.layout.Starts {
		if t.At(p) == Road && t.cost.At(p) != noWay {
			lost |= t.outOfReach(p)
		}
	}
	for ; lost != 0; lost &= lost - 1 {
		cells := t.checkpointCells(1 << lost.first())
		faults = append(faults, fault(engine.Because("track.checkpointCutOff", "there is no way to the checkpoint at column {{column}}, row {{row}}",
			"column", cells[0].X+1, "row", cells[0].Y+1), cells...))
	}
	return faults
}
