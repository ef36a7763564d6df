package share

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/messages"
)

// Illustrate gives the offer a picture, an SVG element, to go with its link, and
// returns that for showing. It is made into a file as soon as it is on the page,
// because the share sheet must open at once when its button is pressed.
func (o *Offer) Illustrate(picture *ui.Node) *ui.Node {
	const id = "picture"
	if picture == nil {
		return nil
	}
	o.illustrated = true
	return picture.Attr("id", id).Mounted(func(app.Value) {
		o.Exchange.Photograph(id, func(png []byte) { o.png = png })
	})
}

// saveButton has its place before the file is made. Coming later, it would push
// the other buttons from under a finger.
func (o *Offer) saveButton() *ui.Node {
	save := ui.Button(messages.Say("share.picture"), func() { o.Exchange.Download("quadrille.png", o.png) })
	return ui.If(o.illustrated, save.Disabled(o.png == nil).Test("save-picture"))
}
