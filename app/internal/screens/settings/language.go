package settings

import (
	"slices"

	"quadrille/app/internal/platform/host"
	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/messages"
)

// LanguageKey is where the language is stored as its tag, which the page's
// start-up script reads too.
const LanguageKey = "language"

// ApplyLanguage has the app speak the language that the page has fetched.
func ApplyLanguage(page host.Languages) {
	if tag, read := page.Speaking(); tag != messages.Language() {
		messages.Use(messages.Open(tag, read))
	}
}

// languageChoice names each language in itself, so that one who cannot read the
// page can still find theirs.
func (s *Screen) languageChoice() *ui.Node {
	languages := append([]host.Language{{Name: messages.Say("settings.language.browser")}}, s.Languages.Languages()...)
	chosen := max(slices.IndexFunc(languages, func(l host.Language) bool { return l.Tag == s.Prefs.Text(LanguageKey) }), 0)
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
	s.wanted, s.unfetched = tag, false
	s.Languages.Speak(tag, func(ok bool) {
		if tag != s.wanted {
			return
		}
		if s.unfetched = !ok; ok {
			s.Prefs.SetText(LanguageKey, tag)
			ApplyLanguage(s.Languages)
		}
	})
}
