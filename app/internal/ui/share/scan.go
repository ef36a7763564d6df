package share

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quadrille/app/internal/platform/host"
	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/messages"
)

// A Scanner reads QR codes with the camera, in a dialog.
type Scanner struct {
	Window   ui.Window
	Exchange host.Exchange

	// Read gets a code's text. The dialog has closed by then, unless Many is set.
	Read func(text string)
	Many bool

	// Own, if set, is a link whose code the dialog offers to show in return.
	Own *Offer
}

// Button draws the button that opens the scanner, or nothing where there can be no camera.
func (s Scanner) Button() *ui.Node {
	return ui.If(s.Exchange.CanScan(), ui.Button(messages.Say("share.scan"), s.Open).Test("scan"))
}

// Open opens the dialog. The camera stops when that closes.
func (s Scanner) Open() {
	const id = "viewfinder"
	var trouble error
	start := func(app.Value) { s.Exchange.Scan(id, s.read, func(err error) { trouble = err }) }
	s.Window.Open(ui.Dialog{Title: messages.Say("share.scan"), Draw: func() *ui.Node {
		picture := ui.Div("stack",
			ui.El("video", "viewfinder").Attr("id", id).Attr("aria-hidden", "true").Test("viewfinder").Mounted(start),
			ui.P("muted", messages.Say("share.scan.hint")))
		if trouble != nil {
			picture = ui.Warning(messages.Explain(trouble))
		}
		return ui.Div("stack", picture, s.ownButton())
	}})
}

func (s Scanner) read(text string) {
	if !s.Many {
		s.Window.CloseDialog()
	}
	s.Read(text)
}

func (s Scanner) ownButton() *ui.Node {
	if s.Own == nil || !s.Own.fitsCode() {
		return nil
	}
	return ui.Button(messages.Say("share.scan.own"), s.Own.showCode).Test("own-code")
}

// ReplyButton draws the button that scans the answer to the offer, if it takes one.
func (o *Offer) ReplyButton() *ui.Node {
	return ui.If(o.Reply != nil, Scanner{Window: o.Window, Exchange: o.Exchange, Read: o.Reply, Own: o}.Button())
}
