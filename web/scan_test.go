package web

import (
	"image"
	"image/draw"
	"strings"
	"testing"

	"quadrille/web/internal/browser"
)

// facing gives a profile a camera that is held up to the code on another's screen.
func facing(t *testing.T, p *browser.Page) browser.Option {
	t.Helper()
	sight := image.NewGray(image.Rect(0, 0, 640, 480))
	code := "dialog " + byTest("qr-code")
	p.Wait(code)
	p.WaitPicture(func(screen image.Image) error {
		x, y := p.Box(code).Centre()
		draw.Draw(sight, sight.Rect, screen, image.Pt(int(x)-320, int(y)-240), draw.Src)
		_, err := scan(sight)
		return err
	})
	return browser.Camera(t, sight)
}

// watchingCameras keeps each stream that the page is given.
var watchingCameras = browser.Script(`{
	const ask = navigator.mediaDevices?.getUserMedia.bind(navigator.mediaDevices);
	window.streams = [];
	if (ask) navigator.mediaDevices.getUserMedia = async (wish) => streams[streams.push(await ask(wish)) - 1];
}`)

const (
	cameraOn  = "streams.filter(s => s.active).length === 1"
	cameraOff = "streams.length > 0 && !streams.some(s => s.active)"
)

func TestFriendsInOneRoomScanEachOther(t *testing.T) {
	t.Parallel()
	site := browser.Serve(t)
	ann := invite(t, site, "racetrack", []string{"Ann", "Bob"}, nil, onAShortSprint, browser.Phone)
	invitation := ann.Value(byTest("link"))
	ann.press("move-first")
	ann.wantStep("move")
	ann.drive("E")
	ann.press("send", "qr")
	ann.Wait("dialog " + byTest("scan"))
	camera := facing(t, ann.Page)

	waiting := accept(t, site, invitation, 1, "", browser.Phone, camera, watchingCameras)
	waiting.Permit("camera", true)
	waiting.wantStep("wait")
	waiting.press("scan")
	waiting.WaitFor(cameraOff)
	waiting.wantStep("move")

	newcomer := friend{site.Open("#/open", camera, browser.ReducedMotion), t}
	newcomer.Permit("camera", true)
	newcomer.press("scan")
	newcomer.wantStep("pick")
}

func TestAnOrganiserHoldsTheCameraOnAResult(t *testing.T) {
	t.Parallel()
	site := browser.Serve(t)
	invitation, chat := classOf(t, 1)
	_, result, _ := strings.Cut(strings.TrimSpace(chat), "#")
	pupil := friend{site.Open("#"+result, browser.Phone), t}
	pupil.press("look", "menu", "share-table", "qr")

	teacher := friend{site.Open("#"+invitation, facing(t, pupil.Page), watchingCameras), t}
	teacher.Permit("camera", true)
	teacher.press("look", "collect", "scan")
	teacher.WaitText("dialog "+byTest("toast"), "Added Pupil 1")
	teacher.WaitFor(cameraOn) // for the next screen
}

func TestTheCameraIsOnOnlyWhileItsPictureShows(t *testing.T) {
	t.Parallel()
	blank := browser.Camera(t, image.NewGray(image.Rect(0, 0, 64, 64)))
	p := invite(t, browser.Serve(t), "racetrack", []string{"Ann", "Bob"}, nil, blank, watchingCameras)
	p.Permit("camera", true)
	p.press("qr")
	scan := func() {
		p.Click("dialog " + byTest("scan"))
		p.WaitFor(cameraOn)
	}
	scan()
	p.CheckAccessibility()
	p.press("own-code")
	p.WaitFor(cameraOff)
	scan()

	setHidden(p.Page, true)
	p.WaitFor(cameraOff)
	setHidden(p.Page, false)
	p.WaitFor(cameraOn)
	p.press("close")
	p.WaitFor(cameraOff)

	p.Goto("#/open")
	p.press("scan")
	p.WaitFor(cameraOn)
	p.Goto("#/settings")
	p.WaitFor(cameraOff)

	p.Permit("camera", false)
	p.Goto("#/open")
	p.press("scan")
	p.WaitText("dialog", "Allow it for this site")
}

func TestScanningSaysWhatItLacks(t *testing.T) {
	t.Parallel()
	files := browser.Built(t)
	site := browser.ServeHandler(t, host(with(t, files, "on-demand/scanner.*/scanner.js", missing)))
	noCamera := browser.Script(`navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException("", "NotFoundError"))`)
	p := friend{site.Open("#/open", noCamera, browser.Allow("scanner.js")), t}
	p.press("scan")
	p.WaitText("dialog", "did not download")
	site.Replace(host(files))
	p.press("close", "scan")
	p.WaitText("dialog", "has no camera")

	asOnPlainHTTP := site.Open("#/open", browser.Script("delete Navigator.prototype.mediaDevices"))
	if asOnPlainHTTP.Wait(byTest("open")); asOnPlainHTTP.Count(byTest("scan")) > 0 {
		t.Error("a page that can have no camera offers to scan")
	}
}
