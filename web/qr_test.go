package web

import (
	"fmt"
	"image"
	"testing"

	"github.com/makiuchi-d/gozxing"
	"github.com/makiuchi-d/gozxing/qrcode"

	"quadrille/web/internal/browser"
)

// scannedLink shows the game's QR code, and reads it from a screenshot with
// ZXing, which shares no code with the library that draws it. It fails the test
// unless that gives the link that is offered as text.
func scannedLink(t *testing.T, p *browser.Page) string {
	t.Helper()
	if p.Wait(byTest("game")); p.Count(byTest("share")) == 0 {
		p.Click(byTest("menu"))
	}
	p.Click(byTest("share"))
	url := p.Value("dialog " + byTest("link"))
	p.Click(byTest("qr"))
	return wantCode(t, p, url)
}

// scannedCode is scannedLink for a code that is shown beside its link.
func scannedCode(t *testing.T, p *browser.Page) string {
	t.Helper()
	return wantCode(t, p, p.Value(byTest("link")))
}

func wantCode(t *testing.T, p *browser.Page, url string) string {
	t.Helper()
	p.Wait(byTest("qr-code"))
	var code *gozxing.Result
	p.WaitPicture(func(picture image.Image) (err error) {
		code, err = scan(picture)
		return err
	})
	if code.GetText() != url {
		t.Errorf("the QR code says\n%s\nand the link is\n%s", code.GetText(), url)
	}
	return code.GetText()
}

// scan reads a code, turning the picture as a hand would turn a phone. From one
// side ZXing now and then takes a patch of the data for a corner mark.
func scan(picture image.Image) (code *gozxing.Result, err error) {
	bitmap, err := gozxing.NewBinaryBitmapFromImage(picture)
	for turns := 0; err == nil; turns++ {
		code, err = qrcode.NewQRCodeReader().Decode(bitmap, map[gozxing.DecodeHintType]any{gozxing.DecodeHintType_TRY_HARDER: true})
		if err == nil || turns == 3 {
			break
		}
		bitmap, err = bitmap.RotateCounterClockwise()
	}
	return code, err
}

func TestQRCodesOfWholeGamesCanBeRead(t *testing.T) {
	t.Parallel()
	p := browser.Serve(t).Blank(browser.Phone, browser.ReducedMotion)
	for i, game := range []string{"racetrack", "cycles", "robots"} {
		m := finishedGame(t, game)
		p.SetDark(i%2 == 1)
		p.Goto(fmt.Sprintf("?%s#%s", game, payloadOf(t, m)))
		wantContinued(t, replayLink(t, scannedLink(t, p)), m)
	}
}
