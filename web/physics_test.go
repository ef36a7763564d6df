package web

import (
	"math"
	"regexp"
	"strconv"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"

	"quadrille/web/internal/browser"
)

// The style sheet shapes the arrows, so only a browser can say where they end.
func TestTheArrowsEndOnTheTargets(t *testing.T) {
	t.Parallel()
	browser.InEachEngine(t, func(t *testing.T, engine browser.Option) {
		p := browser.Serve(t).Open("#/play/racetrack", engine, browser.ReducedMotion)
		p.Wait(inPhase("move"))
		p.Press("KeyV")
		p.Wait(".with-physics")
		stage := p.Box(byTest("board"))
		p.Press("ArrowRight")
		p.WaitText(byTest("fate"), "This target")
		if now := p.Box(byTest("board")); now != stage {
			t.Errorf("looking at a target moved the board from %v to %v", stage, now)
		}
		for _, arrow := range []string{"sum", "change"} {
			p.WaitFor(`(() => {
				const head = document.querySelector(".vectors .` + arrow + ` .head").getBoundingClientRect();
				const ring = document.querySelector("[data-test=target-E] .mark").getBoundingClientRect();
				return head.width > 10 && Math.hypot(head.right - ring.x - ring.width / 2, head.y + head.height / 2 - ring.y - ring.height / 2) < 2;
			})()`)
		}
	})
}

// German has the longest rules.
func TestATrackPrintsOnOnePage(t *testing.T) {
	t.Parallel()
	p := browser.Serve(t).Open("#/setup/racetrack", prefers("de"), browser.Script(`window.print = () => window.printed = true`))
	p.Click(byTest("board-grand"))
	p.Click(byTest("paper"))
	p.Click(byTest("print"))
	p.WaitFor("window.printed")
	widths := regexp.MustCompile(`/MediaBox \[0 0 ([\d.]+) `)
	for name, inches := range map[string][2]float64{"A4": {8.27, 11.69}, "Letter": {8.5, 11}} {
		for _, dark := range []bool{false, true} {
			p.SetDark(dark)
			pdf := browser.Call(p, page.PrintToPDF, page.PrintToPDFParams{PaperWidth: inches[0], PaperHeight: inches[1]})
			pages := widths.FindAllSubmatch(pdf.Data, -1)
			if len(pages) != 1 {
				t.Fatalf("%s, dark %t: %d pages", name, dark, len(pages))
			}
			if points, _ := strconv.ParseFloat(string(pages[0][1]), 64); math.Abs(points-72*inches[1]) > 2 {
				t.Errorf("%s, dark %t: the page is %g points wide, and does not lie on its side", name, dark, points)
			}
		}
	}

	p.Resize(980, 740) // Letter on its side, within its margins
	browser.Call(p, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Media: "print", Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: "dark"}}})
	p.WaitFor(`getComputedStyle(document.querySelector(".paper li")).color == "rgb(29, 42, 74)"`)
	p.WaitFor(`[...document.querySelectorAll(".paper li")].map(li => li.getBoundingClientRect()).filter(box => box.height > 10 && box.height < 40 && box.bottom <= innerHeight).length == 5`)
}
