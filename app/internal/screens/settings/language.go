package settings

import (
	"slices"

	"quadrille/app/internal/platform/host"
	"quadrille/app/internal/platform/prefs"
	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/messages"
)

// languageKey is where the language is stored as its tag, which the page's
// start-up script reads too.
const languageKey = "language"

// A Language keeps a tab speaking the language in the settings.
type Language struct {
	page   host.Languages
	prefs  *prefs.Prefs
	stored string // the setting, as this tab last saw or wrote it
	wanted string // the tag that was asked for last
}

// NewLanguage has the app speak the language that the page has fetched.
func NewLanguage(page host.Languages, p *prefs.Prefs) *Language {
	l := &Language{page: page, prefs: p, stored: p.Text(languageKey)}
	l.apply()
	return l
}

// Follow takes in another tab's change of the setting.
func (l *Language) Follow() {
	if tag := l.prefs.Text(languageKey); tag != l.stored {
		l.stored = tag
		l.change(tag, func(bool) {})
	}
}

// change fetches a language and makes it the setting. done is not called if another overtakes it.
func (l *Language) change(tag string, done func(ok bool)) {
	l.wanted = tag
	l.page.Speak(tag, func(ok bool) {
		if tag != l.wanted {
			return
		}
		if ok && tag != l.stored {
			l.stored = tag
			l.prefs.SetText(languageKey, tag)
		}
		l.apply()
		done(ok)
	})
}

func (l *Language) apply() {
	if tag, read := l.page.Speaking(); tag != messages.Language() {
		messages.Use(messages.Open(tag, read))
	}
}

// languageChoice names each language in itself, so that one who cannot read the
// page can still find theirs.
func (s *Screen) languageChoice() *ui.Node {
	languages := append([]host.Language{{Name: messages.Say("settings.language.browser")}}, s.Language.page.Languages()...)
	chosen := max(slices.IndexFunc(languages, func(l host.Language) bool { return l.Tag == s.Language.stored }), 0)
	var names []string
	for _, language := range languages {
		names = append(names, language.Name)
	}
	row := ui.Segments(messages.Say("settings.language"), names, chosen, func(i int) { s.speak(languages[i].Tag) })
	for i, button := range row.Children() {
		if button.Test("language-" + languages[i].Tag); i > 0 {
			button.Attr("lang", languages[i].Tag).Attr("translate", "no")
		}
	}
	return ui.Card(messages.Say("settings.language"), row, ui.If(s.unfetched, ui.Warning(messages.Say("settings.language.failed"))))
}

func (s *Screen) speak(tag string) {
	s.unfetched = false
	s.Language.change(tag, func(ok bool) { s.unfetched = !ok })
}
