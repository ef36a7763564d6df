package shell_test

import (
	"io/fs"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/cryptotest"
	"testing/fstest"
	"time"

	"quadrille/app/internal/platform/host/hosttest"
	"quadrille/app/internal/play/trial/trialtest"
	"quadrille/app/internal/screens"
	"quadrille/app/internal/shell"
	"quadrille/app/internal/shell/shelltest"
	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/messages"
	"quadrille/engine"
)

// usePseudoLanguage makes the page speak English in full-width letters, so that
// any plain word on it has not come from the catalogue.
func usePseudoLanguage(t *testing.T) {
	value, letters := regexp.MustCompile(`(?m)": ".*",?$`), regexp.MustCompile(`\{\{\w+\}\}|\\u\w{4}|\\.|[A-Za-z]`)
	widen := func(piece []byte) []byte {
		if len(piece) > 1 {
			return piece
		}
		return []byte(string(rune(piece[0]) - 'A' + 'Ａ'))
	}
	files := fstest.MapFS{}
	names, _ := fs.Glob(messages.English(), "*.json")
	for _, name := range names {
		data, _ := fs.ReadFile(messages.English(), name)
		files[name] = &fstest.MapFile{Data: value.ReplaceAllFunc(data, func(text []byte) []byte { return letters.ReplaceAllFunc(text, widen) })}
	}
	english := messages.Use(messages.Open("en", messages.Folder(files)))
	t.Cleanup(func() { messages.Use(english) })
}

// A game's code is in capitals, and no word.
var plainWord = regexp.MustCompile(`[A-Za-z][a-z]`)

// strays lists the texts under n that hold a plain word. What is marked as
// English, or as no language, such as a link, may.
func strays(n *ui.Node) (texts []string) {
	if n == nil || n.Get("lang") == "en" || n.Get("translate") == "no" {
		return nil
	}
	for _, name := range []string{"aria-label", "aria-valuetext", "title", "placeholder", "alt"} {
		texts = append(texts, n.Get(name))
	}
	if len(n.Children()) == 0 {
		texts = append(texts, n.Words())
	}
	texts = slices.DeleteFunc(texts, func(text string) bool { return !plainWord.MatchString(text) })
	for _, child := range n.Children() {
		texts = append(texts, strays(child)...)
	}
	return texts
}

func TestStraysFindsPlainWords(t *testing.T) {
	usePseudoLanguage(t)
	page := ui.Div("stack", ui.Button(messages.Say("ui.cancel"), nil), ui.P("", "Hello"), ui.P("", "def f").Attr("lang", "en")).Label("Greeting")
	if got := strays(page); !slices.Equal(got, []string{"Greeting", "Hello"}) {
		t.Errorf("found %q", got)
	}
}

// wander presses whatever buttons chance picks, from an address, and goes back
// there now and then. Every page on the way is drawn twice, and read.
func wander(t *testing.T, tab *shelltest.Tab, address string, presses int) {
	chance, reported := engine.NewRand(tab.Random()), map[string]bool{}
	for press := range presses {
		if press%15 == 0 {
			tab.Visit(address)
			address = tab.At
		}
		page := tab.Shell.Draw()
		for _, text := range strays(page) {
			if !reported[text] {
				reported[text] = true
				t.Errorf("at %.30s, %q is not from the catalogue", tab.At, text)
			}
		}
		if dialog := page.Find("dialog"); dialog != nil {
			page = dialog
		}
		buttons := slices.DeleteFunc(slices.Collect(page.All()), func(n *ui.Node) bool {
			return !slices.Contains(strings.Fields(n.Get("class")), "button")
		})
		if !buttons[chance.IntN(len(buttons))].Fire("click", ui.Event{}) {
			tab.Shell.CloseDialog()
		}
		tab.Settle().Check()
	}
}

func TestEveryScreenOnlyDrawsAndSpeaksFromTheCatalogue(t *testing.T) {
	cryptotest.SetGlobalRandom(t, 1)
	usePseudoLanguage(t)
	for i, address := range []string{"/", "/games", "/open", "/settings", "/editor", "/lab", "/lab/league", "/nowhere", "Qcutoff", "/today", "/school/robots"} {
		t.Run(address, func(t *testing.T) { wander(t, shelltest.Open(t, uint64(i), ""), address, 30) })
	}
	t.Run("physics and paper", func(t *testing.T) {
		tab := shelltest.Open(t, 0, "/play/racetrack").Click("menu", "show-physics")
		wander(t, tab, tab.At, 15)
		if stray := strays(tab.Visit("/setup/racetrack").Click("paper").Check().Shell.Draw()); len(stray) > 0 {
			t.Errorf("%q is not from the catalogue", stray)
		}
	})
	for i, kit := range shelltest.Open(t, 0, "").Kits {
		id := kit.Info().ID
		for _, screen := range []string{"play", "setup", "together", "friends"} {
			t.Run(screen+" "+id, func(t *testing.T) { wander(t, shelltest.Open(t, uint64(i), ""), "/"+screen+"/"+id, 45) })
		}
		t.Run("daily "+id, func(t *testing.T) {
			tab := shelltest.Open(t, uint64(i), "").Click("daily-"+id).Check().Click("menu", "resign", "confirm")
			wander(t, tab, tab.At, 10)
			wander(t, tab, "/today", 5)
		})
		t.Run("lesson "+id, func(t *testing.T) {
			l, tab := &kit.Lessons()[1], shelltest.Open(t, uint64(i), "")
			wander(t, tab, screens.LessonAddress(l), 15)
			wander(t, tab, tab.PlayOn(trialtest.Follow(t, l, l.Mistakes[0])).At, 15)
		})
		t.Run("editor "+id, func(t *testing.T) {
			tab := shelltest.Open(t, uint64(i), "/editor").Click("new-" + id)
			wander(t, tab, tab.At, 30)
		})
		t.Run("by link "+id, func(t *testing.T) {
			host := shelltest.Open(t, uint64(i), "/friends/"+id).Type("name-1", "1").Click("start")
			invitation := host.Copied()
			wander(t, host, host.At, 30)
			wander(t, shelltest.Open(t, 9, ""), invitation, 30)
		})
		t.Run("group "+id, func(t *testing.T) {
			tab := shelltest.Open(t, uint64(i), "/organise/"+id).Click("start")
			wander(t, tab.OtherTab(), tab.At, 10)
			tab = shelltest.Open(t, uint64(i), "/organise/"+id).Click("start", "create", "ask-name").Type("name", "1").Click("join")
			tab.Click("menu", "resign", "confirm").Wait(time.Minute)
			wander(t, shelltest.Open(t, 9, ""), tab.Copied("to-group", "menu", "my-link"), 15)
			wander(t, tab, tab.At, 45)
		})
		t.Run("live "+id, func(t *testing.T) {
			relay := hosttest.NewRelay()
			arrive := func(seed uint64, address string) *shelltest.Tab {
				return shelltest.Start(t, relay.Serve(hosttest.New(seed)), shell.Kits()).Visit(address)
			}
			host := arrive(1, "/together/"+id).Click("live").Type("name", "1").Click("join")
			invitation := host.At
			guest := arrive(2, invitation).Type("name", "2").Click("join")
			relay.Wait(time.Second)
			wander(t, guest, invitation, 5)
			guest.Visit(invitation)
			relay.Wait(time.Second)
			wander(t, host, invitation, 45)
		})
		t.Run("result "+id, func(t *testing.T) {
			tab := shelltest.Open(t, uint64(i), "")
			tab.PlayOn(trialtest.Finish(t, trialtest.Play(t, kit.Quick(), "")))
			wander(t, tab, tab.At, 45)
			for _, address := range []string{"/", "/games"} {
				wander(t, tab, address, 5)
			}
		})
	}
}
