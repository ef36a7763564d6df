// Package share offers a link for sending: by the system's share sheet, the
// clipboard, or a QR code. It also reads such a code off another screen.
package share

import (
	"strings"

	"github.com/boombuler/barcode/qr"
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quadrille/app/internal/platform/host"
	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/draw"
	"quadrille/app/internal/ui/messages"
	"quadrille/engine"
)

// An Offer is a link to send. Keep it for as long as it is shown.
type Offer struct {
	Window   ui.Window
	Exchange host.Exchange

	Payload string
	Message string // words to go before the link; may be empty
	Sent    func() // follows sharing, copying or showing the code; may be nil

	// Reply, if set, takes the text of a code that is scanned in answer to this one.
	Reply func(text string)
	// Coded says that [Offer.Code] is on the screen, and needs no button.
	Coded bool

	illustrated bool // see [Offer.Illustrate]
	png         []byte
}

const (
	// maxCodeLen is the longest link whose code a phone reads off a screen.
	maxCodeLen = 850
	// chatLimit is where some chat programs cut a message.
	chatLimit = 2000
)

// Open shows the offer in a dialog, under what there is to say about the link.
func (o *Offer) Open(title string, about ...*ui.Node) {
	o.Window.Open(ui.Dialog{Title: title, Draw: func() *ui.Node { return ui.Div("stack").Add(about...).Add(o.Draw()) }})
}

func (o *Offer) url() string  { return o.Window.URL(o.Payload) }
func (o *Offer) text() string { return strings.TrimPrefix(o.Message+"\n"+o.url(), "\n") }

func (o *Offer) fitsCode() bool { return len(o.url()) <= maxCodeLen }

func (o *Offer) sent() {
	if o.Sent != nil {
		o.Sent()
	}
}

func (o *Offer) share() {
	o.Exchange.Share(o.text(), o.png, func(end host.Sharing) {
		switch end {
		case host.Shared:
			o.sent()
		case host.Refused:
			o.Window.Toast(messages.Say("share.notShared"))
		}
	})
}

func (o *Offer) copy() {
	o.Exchange.Copy(o.text(), func(ok bool) {
		if !ok {
			o.Window.Toast(messages.Say("share.notCopied"))
			return
		}
		o.sent()
		o.Window.Toast(messages.Say("share.copied"))
	})
}

// showCode counts as sending, since nothing tells whether a code was scanned. It
// has a dialog, because the screen may go on as soon as its link is sent.
func (o *Offer) showCode() {
	o.Window.Open(ui.Dialog{Title: messages.Say("share.code"), Draw: func() *ui.Node {
		return ui.Div("stack", o.Code(), o.ReplyButton())
	}})
	o.sent()
}

// Code draws the link as a QR code.
func (o *Offer) Code() *ui.Node { return ui.Of(&qrCode{URL: o.url()}) }

// Draw draws the link and the ways to send it.
func (o *Offer) Draw() *ui.Node {
	url, hasSheet := o.url(), o.Exchange.CanShare()
	box := ui.El("input", "input link-box").Attr("readonly", "true").Label(messages.Say("share.link")).Test("link").
		Prop("value", url).
		On("focus", func(e ui.Event) { e.Raw.Get("target").Call("select") }).
		On("copy", func(ui.Event) { o.sent() })
	sheet := ui.Primary(messages.Say("share.sheet"), o.share).Test("sheet")
	copyLink := ui.Button(messages.Say("share.copy"), o.copy).ClassIf(!hasSheet, "primary").Test("copy")
	code := ui.Button(messages.Say("share.code"), o.showCode).Test("qr")

	return ui.Div("stack", box,
		ui.Div("row", ui.If(hasSheet, sheet), copyLink, ui.If(o.fitsCode() && !o.Coded, code), o.saveButton()),
		ui.If(len(o.text()) > chatLimit, ui.P("muted", messages.Say("share.long"))),
	)
}

type qrCode struct {
	app.Compo
	URL string
}

func (c *qrCode) Render() app.UI { return ui.Render(c) }

func (c *qrCode) Draw() *ui.Node {
	const quietZone = 4
	code, err := qr.Encode(c.URL, qr.L, qr.Unicode)
	if err != nil {
		return ui.P("warning", messages.Say("share.code.tooLong"))
	}
	side := code.Bounds().Dx()
	modules := draw.Region(side, side, func(p engine.Point) bool {
		red, _, _, _ := code.At(p.X, p.Y).RGBA()
		return red == 0
	})
	inset := draw.At(draw.Vec{X: quietZone, Y: quietZone}, "", modules.Node(""))
	return ui.Div("qr", draw.Picture(side+2*quietZone, side+2*quietZone, inset)).
		Attr("role", "img").Label(messages.Say("share.code.label")).Test("qr-code")
}
