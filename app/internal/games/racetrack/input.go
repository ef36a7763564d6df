package racetrack

import (
	"slices"

	"quadrille/app/internal/games"
	"quadrille/app/internal/platform/host"
	"quadrille/app/internal/platform/sound"
	"quadrille/app/internal/ui/camera"
	"quadrille/app/internal/ui/draw"
)

// The keys of the nine targets, by their place on the keyboard.
var (
	letterKeys = []string{"KeyQ", "KeyW", "KeyE", "KeyA", "KeyS", "KeyD", "KeyZ", "KeyX", "KeyC"}
	numberKeys = []string{"Numpad7", "Numpad8", "Numpad9", "Numpad4", "Numpad5", "Numpad6", "Numpad1", "Numpad2", "Numpad3"}
)

// drive makes the move to a target, or picks it so that its bar is explained.
func (c *controller) drive(i int) {
	if c.Acting == games.Nobody || i == none {
		return
	}
	if c.pick(i); c.targets[i].Offered() {
		c.Play(c.Acting, c.targets[i].Move)
	}
}

// point follows a pointer over the targets, on the board or on the pad: press to
// see, slide to change your mind, let go to drive, and slide off to cancel.
func (c *controller) point(phase host.Phase, i int) {
	switch phase {
	case host.Down:
		c.held, c.hovered = i != none, i
	case host.Move:
		if c.held && i != c.hovered && i != none {
			sound.Tick.Play(c.Host, c.Prefs)
		}
		c.hovered = i
	case host.Up:
		if c.held {
			c.release(i)
		}
		fallthrough
	default:
		c.held, c.hovered = false, none
	}
}

func (c *controller) release(i int) {
	if c.Prefs.On(games.Confirm) && i != c.picked {
		c.pick(i)
	} else {
		c.drive(i)
	}
}

func (c *controller) Key(k host.Key) bool {
	if k.Code == "KeyV" {
		if !k.Repeat {
			c.togglePhysics()
		}
		return true
	}
	if c.clickDue = false; c.watching() {
		return false
	}
	i := max(slices.Index(letterKeys, k.Code), slices.Index(numberKeys, k.Code))
	switch arrow, isArrow := k.Arrow(); {
	case i != none:
		if !k.Repeat {
			c.drive(i)
		}
	case isArrow:
		c.step(arrow.Step())
	case k.Code == "KeyH":
		c.askHint()
	case k.Presses() && c.picked != none:
		c.drive(c.picked)
	default:
		return false
	}
	return true
}

// Tap has nothing to do: a press near the targets is grabbed.
func (c *controller) Tap(camera.Pointer)     {}
func (c *controller) Hover(p camera.Pointer) { c.point(host.Move, c.targetAt(p)) }

// Grab implements [games.Grabber]. A second finger is left to the camera, to pinch.
func (c *controller) Grab(p camera.Pointer) bool {
	if p.Phase == host.Down && c.held {
		return false
	}
	c.point(p.Phase, c.targetAt(p))
	return c.held
}

// targetAt returns the target nearest to a pointer, if one is within reach.
func (c *controller) targetAt(p camera.Pointer) int {
	if c.Acting == games.Nobody || p.Phase == host.Gone {
		return none
	}
	nearest, reach := none, 0.95
	if p.Touch {
		reach = 1.3
	}
	for i, t := range c.targets {
		if d := draw.Centre(t.Target).Distance(p.At); d < reach {
			nearest, reach = i, d
		}
	}
	return nearest
}
