package friends

import (
	"cmp"
	"strings"

	"quadrille/app/internal/platform/prefs"
	"quadrille/app/internal/play/room"
	"quadrille/app/internal/screens"
	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/messages"
	"quadrille/engine"
)

// called is a member's name, or what stands for it.
func called(m room.Member) string { return cmp.Or(m.Name, messages.Say("friends.lobby.nameless")) }

// A nameForm takes the name under which someone joins a room's games.
type nameForm struct {
	Needs
	room          *room.Room
	name, problem string
	done          func()
}

func (f *nameForm) introduce(watching bool) {
	name, err := strings.TrimSpace(f.name), error(engine.Because("bylink.noName", ""))
	if name != "" || watching {
		err = f.room.Introduce(name, watching)
	}
	if err != nil {
		f.problem = messages.Explain(err)
		return
	}
	f.Prefs.SetText(prefs.NameKey, cmp.Or(name, f.Prefs.Text(prefs.NameKey)))
	f.done()
}

func (f *nameForm) draw() *ui.Node {
	join := func() { f.introduce(false) }
	box := screens.NameBox(f.name, func(name string) { f.name, f.problem = name, "" }, join)
	return ui.Div("stack name-form", ui.Field(messages.Say("friends.pick.yourName"), box), ui.Warning(f.problem), ui.Div("row",
		ui.Button(messages.Say("friends.pick.watch"), func() { f.introduce(true) }).Test("watch"),
		ui.Primary(messages.Say("friends.pick.join"), join).Test("join"),
	))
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
