package web

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"quadrille/app/relay/relaytest"
	"quadrille/bots"
	"quadrille/engine"
	"quadrille/engine/link"
	"quadrille/tracks/catalog"
	"quadrille/web/internal/browser"
	"quadrille/web/internal/site"
)

var (
	screensEngine   = flag.String("engine", string(browser.Chromium), "where TestEveryScreenFits runs: Chromium, Firefox or WebKit")
	screensLanguage = flag.String("language", "en", "the language of TestEveryScreenFits")
)

// layoutFaults lists what is wrong with the page's layout as it is now.
const layoutFaults = `(async () => {
	for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
	const faults = [], root = document.documentElement, inGame = document.querySelector(".app.fill");
	if (root.scrollWidth > innerWidth) faults.push("the page scrolls sideways");
	if (inGame && root.scrollHeight > innerHeight) faults.push("the game scrolls");
	const scrolls = e => e && (/auto|scroll/.test(getComputedStyle(e).overflow) || scrolls(e.parentElement));
	for (const e of (document.querySelector("dialog") ?? document).querySelectorAll("button, a, summary, select, input:not([type=checkbox])")) {
		const box = e.getBoundingClientRect(), name = e.dataset.test || e.ariaLabel || e.textContent;
		if (!box.width || e.matches("details:not([open]) > :not(summary) *")) continue;
		if (Math.min(box.width, box.height) < 43.5) faults.push(name + " is under 44 px");
		if (e.matches(".button") && e.scrollWidth > e.clientWidth + 1) faults.push(name + " is too narrow for its label");
		const outside = box.left < -1 || box.right > innerWidth + 1 || inGame && box.bottom > innerHeight + 1;
		if (outside && !scrolls(e.parentElement)) faults.push(name + " is cut off");
	}
	// A player's own words may be shortened, and the board runs off the screen.
	const texts = document.createTreeWalker(document.querySelector("dialog") ?? document.body, NodeFilter.SHOW_TEXT);
	for (let text; text = texts.nextNode();) {
		const parent = text.parentElement, range = new Range();
		if (!text.data.trim() || parent.closest(".world, .cover, .preview, textarea, option, .unseen, .cm-editor") || /Annabel|Pupil/.test(text.data) || !parent.checkVisibility?.({opacityProperty: true})) continue;
		range.selectNode(text);
		const box = range.getBoundingClientRect(), slack = parseFloat(getComputedStyle(parent).fontSize) / 3;
		if (box.width < 2) continue;
		let frame = parent;
		for (; frame !== root; frame = frame.parentElement) {
			const {overflow, clipPath, borderLeftStyle} = getComputedStyle(frame), edge = frame.getBoundingClientRect();
			if (/auto|scroll/.test(overflow) || clipPath === "inset(50%)") break;
			if (overflow === "visible" && (borderLeftStyle === "none" || parent.closest("svg")) && !frame.matches(".button, .sticky") && frame !== document.body) continue;
			if (box.left < edge.left - 1 || box.right > edge.right + 1 || box.top < edge.top - slack || box.bottom > edge.bottom + slack) {
				faults.push(JSON.stringify(text.data) + " is cut off by " + frame.tagName + "." + frame.classList);
				break;
			}
		}
	}
	for (const e of document.querySelectorAll(".game .world text")) {
		const {a, b} = e.getScreenCTM(), size = parseFloat(getComputedStyle(e).fontSize) * Math.hypot(a, b);
		if (size < 12.9 && e.textContent && e.getClientRects().length && getComputedStyle(e).opacity > 0) faults.push(e.textContent + " on the board is under 13 px");
	}
	return faults;
})()`

// finishedGame has a person and two bots play a game on its first board, all as
// Classic would.
func finishedGame(t *testing.T, game string) *engine.Match {
	entry, _ := catalog.Games().Find(game)
	return playOut(t, entry.Setup(engine.Seat{}, engine.Seat{Bot: bots.Classic}, engine.Seat{Bot: bots.Rookie}), link.MaxTurns)
}

// TestEveryScreenFits holds each screen to its layout at the sizes of phones,
// of a desktop, and of a desktop zoomed to 200%, and to axe-core in both themes.
// It saves its screenshots in the folder that QUADRILLE_SHOTS names, if any.
func TestEveryScreenFits(t *testing.T) {
	t.Parallel()
	tourScreens(t, *screensLanguage, [][2]int{{360, 640}, {390, 844}, {844, 390}, {640, 400}, {1280, 800}})
}

func TestEveryScreenFitsALongerLanguage(t *testing.T) {
	t.Parallel()
	tourScreens(t, longLanguage, [][2]int{{360, 640}})
}

func tourScreens(t *testing.T, language string, sizes [][2]int) {
	relay := relaytest.Start(t).URL
	site := browser.ServeHandler(t, host(browser.BuiltWith(t, func(src *site.Source) {
		src.Relay, src.Languages = relay, withLongLanguage(src.Languages)
	})))
	race := finishedGame(t, "racetrack")
	inviter := invite(t, site, "cycles", []string{"Annabel Lee-Smithson", ""}, nil)
	inviter.press("move-first")
	_, invitation, _ := strings.Cut(inviter.sealPlan(), "#")
	inviter.CloseProfile()
	challenge, err := link.NewChallenge(1, link.Attempt{Name: "Annabel Lee-Smithson"}, race)
	if err != nil {
		t.Fatal(err)
	}

	_, chat := classOf(t, 12)

	p := site.Open("", browser.In(browser.Engine(*screensEngine)), browser.ReducedMotion,
		browser.Script(`localStorage["quadrille/cycles-speed"] = "3", localStorage["quadrille/name"] = "Bo", localStorage["quadrille/language"] = "`+language+`"`))
	for _, screen := range []struct {
		name, address string
		clicks        []string
		shows         string
	}{
		{"race", "/", []string{playRace}, inPhase("move")},
		{"share", "", []string{byTest("share"), byTest("qr")}, byTest("qr-code")},
		{"help", "", []string{byTest("close"), byTest("help")}, ".legend"},
		{"paper", "", []string{byTest("close"), byTest("menu"), byTest("paper")}, byTest("printout")},
		{"cycles", "/", []string{"[data-test=card-cycles] [data-test=play]"}, inPhase("move")},
		{"robots", "/", []string{"[data-test=card-robots] [data-test=play]"}, inPhase("move")},
		{"menu", "", []string{byTest("menu")}, byTest("keys")},
		{"race-result", payloadOf(t, race), nil, inPhase("over")},
		{"review", "", []string{byTest("open-review")}, byTest("chart")},
		{"cycles-result", payloadOf(t, finishedGame(t, "cycles")), nil, inPhase("over")},
		{"cycles-review", "", []string{byTest("open-review"), byTest("decided")}, byTest("best")},
		{"robots-result", payloadOf(t, finishedGame(t, "robots")), nil, inPhase("over")},
		{"robots-review", "", []string{byTest("open-review"), byTest("mistake")}, byTest("best")},
		{"challenge", encoded(t, challenge), nil, byTest("take")},
		{"join", invitation, nil, "[data-step=pick]"},
		{"plan", "", []string{byTest("claim-2")}, "[data-step=plan]"},
		{"send", "", []string{byTest("fill"), byTest("seal")}, "[data-step=send]"},
		{"wait", "", []string{byTest("copy")}, "[data-step=wait]"},
		{"home", "/", nil, byTest("saved")},
		{"daily", "/", []string{byTest("daily-cycles")}, byTest("tip")},
		{"daily-result", "", []string{byTest("menu"), byTest("resign"), byTest("confirm")}, byTest("next-daily")},
		{"daily-share", "", []string{byTest("share-day")}, byTest("message")},
		{"delivery", "/", []string{byTest("daily-robots")}, ".robots " + byTest("tip")},
		{"today", "/today", nil, byTest("share-cycles")},
		{"school", "/school/racetrack", nil, byTest("lesson-brake")},
		{"race-lesson", "", []string{byTest("lesson-block")}, byTest("goals")},
		{"cycles-lesson", "/school/cycles/head-on", nil, ".cycles " + byTest("goals")},
		{"robots-lesson", "/school/robots/outbid", nil, ".robots " + byTest("goals")},
		{"setup", "/setup/cycles", nil, byTest("start")},
		{"seat", "", []string{byTest("kind-2")}, byTest("player-champion")},
		{"together", "/together/cycles", nil, byTest("live")},
		{"lobby", "", []string{byTest("live")}, byTest("speeds")},
		{"invite", "/friends/robots", nil, byTest("start")},
		{"organise", "/organise/racetrack", []string{byTest("start")}, byTest("create")},
		{"add-trial", "", []string{byTest("add-cycles")}, byTest("today")},
		{"group-empty", "", []string{byTest("close"), byTest("create")}, byTest("group")},
		{"group-join", strings.Join(regexp.MustCompile(`Q\w+`).FindAllString(chat, -1), "#"), nil, byTest("look")},
		{"group", "", []string{byTest("look"), byTest("row-2")}, byTest("watch")},
		{"compare", "", []string{byTest("row-1")}, byTest("comparison")},
		{"games", "/games", nil, byTest("games")},
		{"open", "/open", nil, byTest("pasted")},
		{"settings", "/settings", nil, byTest("theme")},
		{"editor", "/editor", []string{byTest("new-racetrack")}, byTest("test-drive")},
		{"boards", "/editor", nil, byTest("my-boards")},
		{"lab", "/lab", nil, ".cm-content"},
		{"physics-result", payloadOf(t, race), []string{byTest("headline"), byTest("menu"), byTest("show-physics")}, byTest("physics")},
		{"physics-replay", "", []string{byTest("plot-speed")}, inPhase("replay")},
		{"physics", "/", []string{playRace, byTest("pad-E")}, byTest("arrow-sum")},
		{"problem", "Qcutoff", nil, byTest("problem")},
	} {
		if screen.address != "" {
			p.Goto("#" + screen.address)
		}
		p.Resize(1280, 800) // where no button is folded into the menu
		for _, selector := range screen.clicks {
			p.Click(selector)
		}
		p.Wait(screen.shows)
		for i, size := range sizes {
			p.SetDark(i%2 == 1)
			p.Resize(size[0], size[1])
			for _, fault := range browser.Eval[[]string](p, layoutFaults) {
				t.Errorf("%s at %d×%d: %s", screen.name, size[0], size[1], fault)
			}
			if i == 1 || i == 4 {
				p.CheckAccessibility()
			}
			if dir := os.Getenv("QUADRILLE_SHOTS"); dir != "" {
				p.Screenshot(filepath.Join(dir, fmt.Sprintf("%d-%s.png", size[0], screen.name)))
			}
		}
	}
}
