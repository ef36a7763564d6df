package web

import (
	"maps"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"unicode"

	"quadrille/web/internal/browser"
	"quadrille/web/internal/site"
)

// longLanguage is English made two fifths longer, by doubling letters.
const longLanguage = "en-XA"

var blankOrRune = regexp.MustCompile(`\{\{\w+\}\}|.`)

func lengthen(text string) string {
	owed := 0 // fifths of a letter
	return blankOrRune.ReplaceAllStringFunc(text, func(piece string) string {
		if strings.HasPrefix(piece, "{{") {
			return piece
		}
		if owed += 2; owed > 2 && unicode.IsLetter([]rune(piece)[0]) {
			owed -= 5
			return piece + strings.ToLower(piece)
		}
		return piece
	})
}

func withLongLanguage(languages map[string]site.Language) map[string]site.Language {
	long := site.Language{}
	for file, texts := range languages["en"] {
		long[file] = map[string]string{}
		for key, text := range texts {
			long[file][key] = lengthen(text)
		}
	}
	languages = maps.Clone(languages)
	languages[longLanguage] = long
	return languages
}

func TestLengthen(t *testing.T) {
	if got, want := lengthen("Play with {{name}}, or not"), "Pllayy wiithh {{name}}, oorr noot"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

// prefers sets the languages that the person has told their browser.
func prefers(tags ...string) browser.Option {
	return browser.Script(`Object.defineProperty(navigator, "languages", {value: ["` + strings.Join(tags, `", "`) + `"]})`)
}

// message returns a text as the site has it in a language.
func message(t *testing.T, language, id string) (text string) {
	file, key, _ := strings.Cut(id, ".")
	browser.BuiltWith(t, func(src *site.Source) { text = src.Languages[language][file][key] })
	if text == "" {
		t.Fatalf("%s has no %s", language, id)
	}
	return text
}

func TestTheBrowsersLanguageChooses(t *testing.T) {
	t.Parallel()
	s := browser.Serve(t)
	for want, wishes := range map[string][]string{
		"de": {"de-AT", "fr"}, "es": {"eu", "es-419", "en"}, "fr": {"fr-CA"}, "zh-Hans": {"zh-CN"}, "en": {"nl", "en-US", "de"},
	} {
		p := s.Open("", prefers(wishes...))
		p.WaitText(byTest("card-robots"), message(t, want, "robots.tagline"))
		if got := browser.Eval[string](p, "document.documentElement.lang"); got != want {
			t.Errorf("the page for %q is marked as %s", wishes, got)
		}
		p.CloseProfile()
	}
}

func TestOnlyTheChosenLanguageIsFetchedAndItWorksOffline(t *testing.T) {
	t.Parallel()
	var fetched sync.Map
	files, translation := host(browser.Built(t)), regexp.MustCompile(`messages-([\w-]+)`)
	s := browser.ServeHandler(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if match := translation.FindStringSubmatch(r.URL.Path); match != nil {
			fetched.Store(match[1], true)
		}
		files.ServeHTTP(w, r)
	}))
	const kept = `(await Promise.all(language.all.map(l => l.path && caches.match(l.path)))).filter(Boolean).length`
	p := s.Open("#/settings", prefers("de"), browser.Allow("ERR_FAILED", "fetching the script"))
	p.WaitOffline()
	p.Click(byTest("language-fr"))
	p.WaitText("main", message(t, "fr", "settings.look"))
	p.WaitFor(kept + " === 2")
	var tags []string
	for tag := range fetched.Range {
		tags = append(tags, tag.(string))
	}
	if slices.Sort(tags); !slices.Equal(tags, []string{"de", "fr"}) {
		t.Errorf("fetched %q", tags)
	}

	s.Stop()
	clearHTTPCache(p)
	p.Reload()
	p.WaitText("main", message(t, "fr", "settings.offline.ready"))
	p.Click(byTest("language-es"))
	p.WaitText("main", message(t, "fr", "settings.language.failed"))
	p.Click(byTest("language-"))
	p.WaitText("main", message(t, "de", "settings.look"))
	if browser.Eval[bool](p, "quadrille.status.updateReady") {
		t.Error("a change of language passes for an update")
	}

	s.Replace(host(browser.BuiltWith(t, func(src *site.Source) {
		src.Languages = map[string]site.Language{"en": src.Languages["en"], "de": {"settings": {"look": "Ganz neu"}}}
	})))
	waitForUpdate(p)
	p.WaitFor(`(await navigator.serviceWorker.ready).waiting?.scriptURL.endsWith("?de")`)
	s.Stop()
	clearHTTPCache(p)
	p.Reloads(func() { p.Run("quadrille.applyUpdate()") })
	p.WaitText("main", "Ganz neu")
	p.WaitText("main", message(t, "en", "settings.about"))
}

func TestAnotherTabFollowsAChangeOfLanguage(t *testing.T) {
	t.Parallel()
	home := browser.Serve(t).Open("")
	race := home.NewTab("#/play/racetrack")
	race.WaitText(".seats", message(t, "en", "game.you"))
	first := home.NewTab("#/settings")
	first.Click(byTest("language-fr"))
	home.WaitText(byTest("card-robots"), message(t, "fr", "robots.tagline"))
	race.WaitText(".seats", message(t, "fr", "game.you"))

	// The tab that made the change follows another back to where it began.
	home.NewTab("#/settings").Click(byTest("language-"))
	first.WaitText("main", message(t, "en", "settings.look"))
}

func TestTheLoadingPageSpeaksTheLanguage(t *testing.T) {
	t.Parallel()
	s := browser.ServeHandler(t, cutHalfWay(t, browser.Built(t), "assets/app.*.wasm"))
	p := s.Open("", prefers("es"), browser.MayNotStart, browser.Allow("ERR_INCOMPLETE_CHUNKED_ENCODING", "TypeError"))
	p.WaitText(".splash-failed", message(t, "es", "loading.failed"))
}

func TestALanguageThatDoesNotComeLeavesEnglish(t *testing.T) {
	t.Parallel()
	s := browser.ServeHandler(t, host(with(t, browser.Built(t), "assets/messages-fr.*", missing)))
	p := s.Open("", prefers("fr"), browser.Allow("404"))
	p.WaitText(byTest("card-robots"), message(t, "en", "robots.tagline"))
}

func TestFriendsPlayOneGameInTwoLanguages(t *testing.T) {
	t.Parallel()
	s := browser.Serve(t)
	ann := invite(t, s, "racetrack", []string{"Jörg", ""}, nil, onAShortSprint, prefers("de"))
	url := ann.send()
	friends := []friend{ann, accept(t, s, url, 1, "小雨", prefers("zh-CN"))}
	m := replayLink(t, url)
	for ; !m.Over(); m = replayLink(t, url) {
		seat := m.State().Due()[0]
		friends[seat].receive(url)
		friends[seat].wantStep("move")
		for friends[seat].step() == "move" { // the last one on the track drives to the end
			friends[seat].drive(classicMove(t, savedMatch(t, friends[seat].Page), seat))
		}
		url = friends[seat].send()
	}
	for seat, point := range []string{",", "."} {
		friends[seat].receive(url)
		friends[seat].wantStep("over")
		friends[seat].WaitText(byTest("seats"), "Jörg")
		friends[seat].WaitText(byTest("seats"), "小雨")
		time := strings.TrimSuffix(m.State().Standings()[seat].Result, " s")
		friends[seat].WaitText(byTest("score"), strings.Replace(time, ".", point, 1))
	}
}
