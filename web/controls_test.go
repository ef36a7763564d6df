package web

import (
	"image"
	"image/color"
	"testing"

	"quadrille/web/internal/browser"
)

func TestPinchAndWheelZoomTheBoard(t *testing.T) {
	t.Parallel()
	const scale = `document.querySelector(".world").getScreenCTM().a`
	p := browser.Serve(t).Open("#/play/racetrack", browser.Phone, browser.ReducedMotion)
	p.Wait(".world[style*=scale]")
	p.Run("window.before = " + scale)
	p.Pinch(byTest("board"), 60, 180)
	p.WaitFor(scale + " > 2.9 * before")
	p.Wheel(byTest("board"), 150)
	p.WaitFor(scale + " < 2.9 * before")
	if savedMatch(t, p).Len() > 0 {
		t.Error("zooming made a move")
	}
}

func TestANumberBoxKeepsItsFocusAndItsLimits(t *testing.T) {
	t.Parallel()
	box := byTest("option-width") + " input"
	p := browser.Serve(t).Open("#/setup/cycles", browser.ReducedMotion)
	p.Click(byTest("unfold"))
	for range 2 { // the second time, the value stays as it is
		p.Type(box, "999")
		p.Press("Enter")
		p.WaitFor(`document.activeElement.value == "64"`)
	}
	p.Press("ArrowDown")
	p.WaitFor(`document.activeElement.value == "63"`)
}

// On a phone the box reports its number and the button its tap in one go, with
// no redraw between them.
func TestAStepStartsFromTheNumberJustTyped(t *testing.T) {
	t.Parallel()
	width := byTest("option-width")
	p := browser.Serve(t).Open("#/setup/cycles", browser.Phone, browser.ReducedMotion)
	p.Tap(byTest("unfold"))
	p.Type(width+" input", "30")
	p.Tap(width + " " + byTest("plus"))
	p.Tap(byTest("start"))
	p.Wait(byTest("board"))
	if got := savedMatch(t, p).Setup().Options["width"]; got != 31 {
		t.Errorf("the arena is %d wide, want 31", got)
	}
}

func TestSetUpOpensWithTheChosenBoardInView(t *testing.T) {
	t.Parallel()
	o := withStorage(t)
	o.Resize(360, 640)
	o.visit("#/setup/racetrack/W4D3QT")
	o.WaitFor(`document.querySelector(".picker [aria-pressed=true]")?.getBoundingClientRect().right <= innerWidth`)
}

func TestTheFocusReturnsToASeat(t *testing.T) {
	t.Parallel()
	p := browser.Serve(t).Open("#/setup/racetrack", browser.ReducedMotion)
	p.Click(byTest("kind-2"))
	p.Click(byTest("player-champion"))
	p.WaitGone(byTest("dialog"))
	p.WaitFor(`document.activeElement.innerText.includes("Blaze")`)
}

func TestTheBoardStaysSharpWhileTheCameraGlides(t *testing.T) {
	t.Parallel()
	p := browser.Serve(t).Open("#"+payloadOf(t, finishedGame(t, "racetrack")), browser.Phone)
	p.WaitFor(`document.querySelector(".world.gliding") && !document.querySelector(".world").getAnimations().length`)
	p.Run(`const style = new CSSStyleSheet();
		style.replaceSync(".world.gliding { transition-duration: 9999s } .top, .game::before, .game > :not(.stage), .car { visibility: hidden }");
		document.adoptedStyleSheets = [style]`)
	// Scaling pales some of the walls' thin dark lines, and a blur all of them.
	darkPixels := func() (n int) {
		p.WaitPicture(func(picture image.Image) error {
			for y := range picture.Bounds().Dy() {
				for x := range picture.Bounds().Dx() {
					if color.GrayModel.Convert(picture.At(x, y)).(color.Gray).Y < 90 {
						n++
					}
				}
			}
			return nil
		})
		return n
	}
	resting := darkPixels()
	p.Press("Digit0")
	p.WaitFor(`document.querySelector(".world").getAnimations()[0]?.currentTime > 100`)
	if gliding := darkPixels(); gliding <= resting/10 {
		t.Errorf("%d dark pixels at rest, and %d in a glide", resting, gliding)
	}
}
