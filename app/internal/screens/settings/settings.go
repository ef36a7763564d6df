// Package settings is the screen of the device's settings, and of help with
// installing the app.
package settings

import (
	"slices"
	"strings"

	"quadrille/app/internal/games"
	"quadrille/app/internal/platform/host"
	"quadrille/app/internal/platform/prefs"
	"quadrille/app/internal/platform/pwa"
	"quadrille/app/internal/platform/sound"
	"quadrille/app/internal/play/room"
	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/messages"
)

// The theme is stored by name, because the page's start-up script reads it too,
// to colour the page before the program arrives.
var (
	theme  = prefs.Setting{Key: "theme", Message: "settings.theme", Choices: 3}
	themes = []string{"", "light", "dark"}
	motion = prefs.Setting{Key: "motion", Message: "settings.motion", Choices: 3}
)

// ApplyLook gives the page the theme and motion of the settings.
func ApplyLook(device host.Device, p *prefs.Prefs) {
	device.SetLook("theme", p.Text(theme.Key))
	device.SetLook("motion", []string{"", "full", "reduced"}[p.Int(motion)])
}

// A Screen shows the settings.
type Screen struct {
	Device   host.Device
	Language *Language
	Prefs    *prefs.Prefs
	Kits     games.List
	Relay    string      // the site's, or ""
	Status   *pwa.Status // the shell keeps it up to date

	typed     *string // as the relay, while that is no address
	unfetched bool    // the language that was asked for did not come
}

// Update implements [screens.Updater].
func (s *Screen) Update() { ApplyLook(s.Device, s.Prefs) }

// Draw implements [screens.Screen].
func (s *Screen) Draw() ui.Page {
	chosen := max(slices.Index(themes, s.Prefs.Text(theme.Key)), 0)
	page := ui.Column(messages.Say("settings.title"), s.languageChoice(), ui.Card(messages.Say("settings.look"), ui.Div("settings",
		ui.Choice(messages.Say(theme.Message), "", ui.Choices(theme), chosen, func(i int) { s.Prefs.SetText(theme.Key, themes[i]) }).Test(theme.Key),
		ui.Setting(s.Prefs, motion, func() {}),
		ui.Setting(s.Prefs, sound.Setting, func() { sound.Gain.Play(s.Device, s.Prefs) }),
		ui.If(s.Device.Touchscreen(), ui.Setting(s.Prefs, sound.Vibration, func() { sound.Gain.Play(s.Device, s.Prefs) })),
	)))
	page.Body.Add(s.gameCards()...)
	about := ui.Card(messages.Say("settings.about"), ui.P("muted", messages.Say("settings.about.free")),
		ui.Div("row links", fileLink("settings.about.licence", "licence.txt"), fileLink("settings.about.notices", "notices.txt")))
	page.Body.Add(s.relayCard(), installCard(*s.Status), about)
	return page
}

// gameCards shows each setting once, under the names of the games that have it.
func (s *Screen) gameCards() (cards []*ui.Node) {
	var settings []prefs.Setting
	titles := map[prefs.Setting][]string{}
	for _, kit := range s.Kits {
		for _, setting := range kit.Settings {
			if titles[setting] = append(titles[setting], kit.Title()); len(titles[setting]) == 1 {
				settings = append(settings, setting)
			}
		}
	}
	lists := map[string]*ui.Node{}
	for _, setting := range settings {
		heading := messages.List(titles[setting]...)
		if lists[heading] == nil {
			lists[heading] = ui.Div("settings")
			cards = append(cards, ui.Card(heading, lists[heading]))
		}
		lists[heading].Add(ui.Setting(s.Prefs, setting, func() {}))
	}
	return cards
}

// relayCard names the relay for the rooms that this device opens.
func (s *Screen) relayCard() *ui.Node {
	text, problem := s.Prefs.Text(room.RelayKey), ""
	if s.typed != nil {
		text, problem = *s.typed, messages.Explain(room.CheckRelay(*s.typed))
	}
	box := ui.Input(text, func(typed string) {
		if s.typed = &typed; strings.TrimSpace(typed) == "" || room.CheckRelay(strings.TrimSpace(typed)) == nil {
			s.typed = nil
			s.Prefs.SetText(room.RelayKey, strings.TrimSpace(typed))
		}
	}).Attr("placeholder", s.Relay).Attr("inputmode", "url").Attr("autocapitalize", "none").Attr("spellcheck", "false").Attr("translate", "no").Test("relay")
	note := "settings.relay.none"
	if s.Relay != "" {
		note = "settings.relay.site"
	}
	return ui.Card(messages.Say("settings.live"), ui.P("muted", messages.Say(note)), ui.Field(messages.Say("settings.relay"), box), ui.Warning(problem))
}

func installCard(status pwa.Status) *ui.Node {
	how := ui.P("muted", messages.Say("settings.install.byMenu"))
	switch {
	case status.Installed:
		how = ui.P("muted", messages.Say("settings.install.done"))
	case status.CanInstall:
		how = ui.Div("row", ui.Primary(messages.Say("settings.install.now"), pwa.Install).Test("install"))
	case status.IOS:
		how = ui.P("muted", messages.Say("settings.install.onIOS"))
	}
	return ui.Card(messages.Say("settings.install"), ui.P("", messages.Optional("settings.offline."+string(status.Offline))).Test("offline"), how)
}

func fileLink(id, file string) *ui.Node {
	return ui.El("a", "button quiet", ui.Text(messages.Say(id))).Attr("href", file).Attr("target", "_blank")
}
