package web

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"

	"quadrille/engine/link"
	"quadrille/web/internal/browser"
)

// The tests in this file give the page stand-ins for what only a phone has.
// Each follows the specification or the maker's documentation.

// shareSheet is navigator.share. It needs a press to be under way, and stays open
// until closeSheet is called, with the name of an error or with nothing.
var shareSheet = browser.Script(`navigator.share = data => new Promise((resolve, reject) => {
	if (!navigator.userActivation.isActive) return reject(new DOMException("", "NotAllowedError"));
	window.shared = data;
	window.closeSheet = error => {
		window.closeSheet = undefined;
		error ? reject(new DOMException("", error)) : resolve();
	};
})`)

// aboutToSend returns a device whose player has moved, and has a link to send.
func aboutToSend(t *testing.T, site *browser.Site, options ...browser.Option) friend {
	t.Helper()
	ann := invite(t, site, "racetrack", []string{"Ann", "Bob"}, nil, append(options, browser.Phone)...)
	ann.press("move-first")
	ann.wantStep("move")
	ann.drive("0")
	ann.press("send")
	ann.wantStep("send")
	return ann
}

func TestALinkIsSentOnlyOnceTheShareSheetSaysSo(t *testing.T) {
	t.Parallel()
	ann := aboutToSend(t, browser.Serve(t), shareSheet)
	url := ann.Value(byTest("link"))
	share := func(end string) {
		ann.press("sheet")
		ann.WaitFor("window.closeSheet")
		ann.Run("closeSheet(" + end + ")")
	}

	share(`"AbortError"`)
	// Once the button can be pressed again, the page has been drawn.
	if ann.Hover(byTest("sheet")); ann.Count(byTest("toast")) > 0 {
		t.Errorf("after Cancel the page says %q", ann.Text(byTest("toast")))
	}
	share(`"NotAllowedError"`)
	ann.WaitText(byTest("toast"), "would not share")
	ann.wantStep("send")
	share("")
	ann.wantStep("wait")

	// Copy in the sheet of iOS keeps only the text.
	if data := browser.Eval[map[string]string](ann.Page, "shared"); len(data) != 1 || !strings.HasSuffix(data["text"], "\n"+url) {
		t.Errorf("the sheet was given %q", data)
	}
}

func TestALinkIsSentOnlyOnceTheClipboardHasIt(t *testing.T) {
	t.Parallel()
	ann := aboutToSend(t, browser.Serve(t), browser.OnDisk)
	url := ann.Value(byTest("link"))
	for _, clipboard := range []string{
		"undefined", // as on plain HTTP
		`{writeText: () => Promise.reject(new DOMException("", "NotAllowedError"))}`,
	} {
		ann.Reload()
		ann.Run(`void Object.defineProperty(navigator, "clipboard", {value: ` + clipboard + "})")
		ann.press("copy")
		ann.WaitText(byTest("toast"), "would not copy")
		ann.wantStep("send")
	}

	ann.Reload()
	ann.press("copy")
	ann.wantStep("wait")
	if text := ann.Clipboard(); !strings.HasSuffix(text, "\n"+url) {
		t.Errorf("the clipboard has %q", text)
	}
}

// storageManager answers persist(), and remembers a promise for later visits.
func storageManager(grants bool) browser.Option {
	return browser.Script(fmt.Sprintf(`Object.assign(navigator.storage, {
		persist: async () => { sessionStorage.persistent = %t; return navigator.storage.persisted(); },
		persisted: async () => sessionStorage.persistent === "true",
	})`, grants))
}

func TestTheSeatLinkIsOfferedUnlessStorageIsPersistent(t *testing.T) {
	t.Parallel()
	site := browser.Serve(t)
	for _, grants := range []bool{true, false} {
		ann := aboutToSend(t, site, storageManager(grants))
		ann.send()
		ann.Reload()
		ann.wantStep("wait")
		if grants {
			ann.WaitGone(byTest("keep-seat"))
		} else {
			ann.press("keep-seat")
			if record, err := link.Find(dialogLink(ann.Page)); err != nil || record.Kind != link.Seat {
				t.Errorf("the link is of kind %d: %v", record.Kind, err)
			}
		}
		ann.CloseProfile()
	}
}

// installed makes the page an app on the home screen.
var installed = browser.Script(`{
	const match = matchMedia;
	window.matchMedia = query => match(query.replace("(display-mode: standalone)", "all"));
}`)

// Android loads a link in the app's open window, and a desktop in a new one. iOS
// hands an installed app no links, so there they are pasted.
func TestAnInstalledAppIsHandedLinksOffline(t *testing.T) {
	t.Parallel()
	site := browser.Serve(t)
	p := site.Open("#/play/racetrack", browser.Phone, browser.ReducedMotion, installed)
	p.WaitFor("quadrille.status.installed")
	p.WaitOffline()
	site.Stop()
	driveRace(t, p, 1, raceByLetters(p))
	own, left := p.URL(), savedMatch(t, p)

	hands := []func(url string) *browser.Page{
		func(url string) *browser.Page { p.Goto(url); return p },
		p.NewTab,
		func(url string) *browser.Page {
			p.Run(fmt.Sprintf(`{
				const clipboardData = new DataTransfer();
				clipboardData.setData("text/plain", %q);
				document.body.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true}));
			}`, "Look at this\n"+url))
			return p
		},
	}
	for i, hand := range hands {
		m := playOut(t, quickGames[i].start(t).Setup(), link.MaxTurns)
		hand(site.URL + "#" + payloadOf(t, m)).Wait(atEndOf(m, "over"))
	}
	p.Goto(own)
	driveRace(t, p, 1, raceByLetters(p))
	wantContinued(t, savedMatch(t, p), left)
}

// phoneClock starts the wall clock at a local time, and lets setDate move it.
func phoneClock(start string) browser.Option {
	return browser.Script(fmt.Sprintf(`{
		let ahead;
		const Real = Date;
		window.setDate = text => { ahead = Real.parse(text) - Real.now(); };
		window.Date = class extends Real {
			constructor(...parts) { super(...parts.length ? parts : [Date.now()]); }
			static now() { return Real.now() + ahead; }
		};
		setDate(%q);
	}`, start))
}

// deafWhileHidden keeps other tabs' writes from a page that is out of sight.
var deafWhileHidden = browser.Script(`addEventListener("storage", event => document.hidden && event.stopImmediatePropagation())`)

// Headless Chromium never hides a tab.
const hide = `Object.defineProperty(document, "hidden", {value: %t, configurable: true}), document.dispatchEvent(new Event("visibilitychange"))`

func setHidden(p *browser.Page, hidden bool) { p.Run(fmt.Sprintf(hide, hidden)) }

// suspend hides a page, as a phone does before it stops it. When the page is woken
// at a local time, its timers have counted none of the time between.
func suspend(p *browser.Page) (wake func(at string)) {
	setHidden(p, true)
	return func(at string) { p.Run(fmt.Sprintf("setDate(%q), "+hide, at, false)) }
}

func TestAPageCatchesUpAfterAnHourOfSuspension(t *testing.T) {
	t.Parallel()
	p := browser.Serve(t).Open("#/games", browser.Phone, browser.ReducedMotion, phoneClock("2030-05-17T12:00"), deafWhileHidden)
	p.Wait(byTest("export"))
	wake := suspend(p)
	other := p.NewTab("#/play/racetrack")
	driveRace(t, other, 1, raceByLetters(other))
	played := savedMatch(t, other)
	other.Close()

	wake("2030-05-17T13:00")
	p.Click(byTest("saved"))
	p.Wait(atEndOf(played, "move"))
}

// The page is opened before the clocks change, and is not reloaded.
func TestTodayIsThePlayersOwnAfterTheClocksChange(t *testing.T) {
	t.Parallel()
	site := browser.Serve(t)
	for _, tt := range []struct{ zone, opened, today, now, title string }{
		{"America/Los_Angeles", "2030-03-09T12:00", "2030-03-11", "00:10", "Race No. 1531"},
		{"Pacific/Auckland", "2030-04-06T12:00", "2030-04-07", "23:10", "Race No. 1558"},
	} {
		p := site.Blank(browser.ReducedMotion, phoneClock(tt.opened))
		browser.Call(p, emulation.SetTimezoneOverride, emulation.SetTimezoneOverrideParams{TimezoneID: tt.zone})
		p.Goto("")
		p.Wait(byTest("daily-racetrack"))
		suspend(p)(tt.today + "T" + tt.now)
		p.Click(byTest("daily-racetrack"))
		p.WaitFor(fmt.Sprintf("document.title.includes(%q)", tt.title))
		p.CloseProfile()
	}
}

func TestAResultGoesToTheShareSheetAsAPictureWithItsLink(t *testing.T) {
	t.Parallel()
	takesFiles := browser.Script(`navigator.canShare = data => data.files.every(file => file.type == "image/png")`)
	p := browser.Serve(t).Open("#"+payloadOf(t, finishedGame(t, "racetrack")), shareSheet, takesFiles)
	p.Click(byTest("share"))
	p.Wait(byTest("save-picture") + ":enabled")
	p.Click(byTest("sheet"))
	p.WaitFor("window.shared")
	if text := browser.Eval[string](p, "shared.text"); !strings.HasSuffix(text, p.Value(byTest("link"))) {
		t.Errorf("the text is %q", text)
	}
	picture, err := png.Decode(bytes.NewReader(browser.Eval[[]byte](p, "shared.files[0].bytes().then(bytes => bytes.toBase64())")))
	if err != nil {
		t.Fatal(err)
	}
	// The figure is written in ink, and the first seat's line is drawn in blue.
	for _, want := range []struct {
		colour color.NRGBA
		area   image.Rectangle
	}{{color.NRGBA{0x1d, 0x2a, 0x4a, 0xff}, image.Rect(0, 70, 500, 160)}, {color.NRGBA{0x0b, 0x6b, 0xcb, 0xff}, image.Rect(0, 220, 1000, 1000)}} {
		pixels := 0
		for y := want.area.Min.Y; y < want.area.Max.Y; y++ {
			for x := want.area.Min.X; x < want.area.Max.X; x++ {
				if color.NRGBAModel.Convert(picture.At(x, y)) == want.colour {
					pixels++
				}
			}
		}
		if pixels < 500 {
			t.Errorf("%v has %d pixels of %v", want.area, pixels, want.colour)
		}
	}
}

func TestALatePictureMovesNoButton(t *testing.T) {
	t.Parallel()
	slow := browser.Script(`{
		const {decode} = Image.prototype;
		Image.prototype.decode = function () { return new Promise(go => window.develop = go).then(() => decode.call(this)) };
	}`)
	p := browser.Serve(t).Open("#"+payloadOf(t, finishedGame(t, "racetrack")), browser.ReducedMotion, slow)
	p.Click(byTest("share"))
	p.WaitFor("window.develop")
	before := p.Box(byTest("qr"))
	if p.Count(byTest("save-picture")+":enabled") > 0 {
		t.Error("a picture that is not made yet can be saved")
	}
	p.Run("develop()")
	p.Wait(byTest("save-picture") + ":enabled")
	if after := p.Box(byTest("qr")); after != before {
		t.Errorf("the code's button went from %v to %v", before, after)
	}
}

func TestAPictureHoldsItsWords(t *testing.T) {
	t.Parallel()
	p := browser.Serve(t).Open("", prefers("de"))
	for _, game := range []string{"racetrack", "cycles", "robots"} {
		p.Goto("#" + payloadOf(t, finishedGame(t, game)))
		p.Wait("." + game + inPhase("over"))
		p.Click(byTest("share"))
		p.Wait(byTest("save-picture") + ":enabled")
		p.Wait("#picture > text")
		faults := browser.Eval[[]string](p, `[...picture.querySelectorAll("text")].filter(text => {
			const box = text.getBoundingClientRect(), frame = picture.getBoundingClientRect();
			return box.height > frame.height / 6 || text.parentNode === picture && box.right > frame.right;
		}).map(text => text.textContent)`)
		if len(faults) > 0 {
			t.Errorf("%s: too large for the picture: %q", game, faults)
		}
	}
}
