package settings

import (
	"slices"

	"quadrille/app/internal/platform/host"
	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/messages"
)

// The language is stored as its tag, which the page's start-up script reads.
const languageKey = "language"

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
	chosen := max(slices.IndexFunc(languages, func(l host.Language) bool { return l.Tag == s.Prefs.Text(languageKey) }), 0)
	row := ui.Div("segments").Attr("role", "group").Label(messages.Say("settings.language"))
	for i, language := range languages {
		button := ui.Button(language.Name, func() { s.speak(language.Tag) }).Flag("aria-pressed", i == chosen).Test("language-" + language.Tag)
		if language.Tag != "" {
			button.Attr("lang", language.Tag).Attr("translate", "no")
		}
		row.Add(button)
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
			s.Prefs.SetText(languageKey, tag)
			ApplyLanguage(s.Languages)
		}
	})
}
