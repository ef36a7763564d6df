package robotview

import "strconv"

// taughtKey remembers that a person has made a delivery and met a rival.
const taughtKey = "robots/taught"

// tip teaches a person's first game, one thing at a time as it comes up.
func (v *view) tip(p *position) string {
	if !v.deciding() || v.costs || v.Planning || v.Prefs.Text(taughtKey) != "" || v.lastTurn().rough() {
		return ""
	}
	const lessonTurns = 40
	if p.Turn >= lessonTurns && p.truth[p.Seat].Score > 0 {
		v.Prefs.SetText(taughtKey, "yes")
		return ""
	}
	tap, beginner := "Click", p.truth[p.Seat].Score == 0
	if v.touched {
		tap = "Tap"
	}
	_, threatened := p.threatAt(p.At())
	switch halted := v.journeys[p.Seat] != nil; {
	case threatened:
		return "Water behind you, a rival in front: outbid it and step away."
	case p.adjoinsRival():
		return "Step into a rival to push it: it drops a package. The higher bid moves first."
	case !beginner:
	case halted:
		return "Travel stops so that you can react. Press Go to carry on."
	case v.goal != nil && v.touched:
		return "Tap it again, or Go, to travel. Each turn costs $1."
	case len(p.boundFor(p.At())) > 0:
		return "Deliver, and score the weight. The most weight wins."
	case len(p.Load()) > 0:
		return tap + " a flag in your colour to take your load there."
	case len(p.pile(p.At())) > 0:
		return "Each package has a weight and a flag to go to. Choose some, or take the suggested load."
	default:
		return "You are robot " + strconv.Itoa(p.Seat+1) + ". " + tap + " a yellow base to fetch packages."
	}
	return ""
}

func (p *position) adjoinsRival() bool {
	for _, gap := range p.gaps() {
		if gap == 1 {
			return true
		}
	}
	return false
}
