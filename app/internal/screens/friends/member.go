package friends

import (
	"cmp"

	"quadrille/app/internal/platform/prefs"
	"quadrille/app/internal/play/room"
	"quadrille/app/internal/screens"
	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/messages"
)

// called is a member's name, or what stands for it.
func called(m room.Member) string { return cmp.Or(m.Name, messages.Say("friends.lobby.nameless")) }

// introduction draws the form in which someone joins a room's games, or says that they only watch.
func (n Needs) introduction(r *room.Room, form *screens.NameForm) *ui.Node {
	introduce := func(watching bool) {
		if form.Submit(func(name string) error { return r.Introduce(name, watching) }) {
			n.Prefs.SetText(prefs.NameKey, cmp.Or(r.Me().Name, n.Prefs.Text(prefs.NameKey)))
			n.Window.CloseDialog()
		}
	}
	join := func() { introduce(false) }
	return form.Draw(messages.Say("friends.pick.yourName"), join, ui.Div("row",
		ui.Button(messages.Say("friends.pick.watch"), func() { introduce(true) }).Test("watch"),
		ui.Primary(messages.Say("friends.pick.join"), join).Test("join"),
	)).Class("name-form")
}

// askName opens that form as a dialog.
func (n Needs) askName(r *room.Room, title string) {
	form := &screens.NameForm{Name: r.Me().Name}
	n.Window.Open(ui.Dialog{Title: title, Draw: func() *ui.Node { return n.introduction(r, form) }})
}

// notify says that the player wants a notification when a hidden tab needs them.
var notify = prefs.Setting{Key: "notify", Message: "friends.notify"}

// notifySwitch is nil where the browser has no notifications.
func (n Needs) notifySwitch() *ui.Node {
	return ui.If(n.Host.CanNotify(), ui.Setting(n.Prefs, notify, func() {
		if n.Prefs.On(notify) {
			n.Host.AskToNotify(func(granted bool) {
				if !granted {
					n.Prefs.SetInt(notify, 0)
					n.Window.Toast(messages.Say("friends.notify.refused"))
				}
			})
		}
	}))
}
