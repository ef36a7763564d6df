package shell_test

import (
	"testing"

	"quadrille/app/internal/shell/shelltest"
	"quadrille/app/internal/ui/uitest"
	"quadrille/engine"
)

// Two games differ only in the package that Bob finds. Whatever Ann tries, while
// she has the device or is passing it on, both must show her the same page.
func TestWhatARivalHasFoundNeverShows(t *testing.T) {
	world := func(bobs string) *shelltest.Tab {
		board := "package: 2,6 to 5,6 weight 4\npackage: 2,4 to " + bobs + "\npackage: 6,1 to 1,1 weight 1\n\n" +
			"1@....\n######\n2@....\n##~###\n######\n3....@\n"
		return robotsOn(t, board, engine.Seat{Name: "Ann"}, engine.Seat{Name: "Bob"}, engine.Seat{Bot: "rookie"})
	}
	for ending, leave := range map[string]func(*shelltest.Tab){
		"drowning":  func(b *shelltest.Tab) { b.Press("ArrowDown").Click("do") },
		"resigning": func(b *shelltest.Tab) { b.Click("menu").ClickLast("resign").Click("confirm") },
	} {
		t.Run(ending, func(t *testing.T) {
			one, other := world("5,4 weight 3"), world("6,4 weight 7")
			press := func(keys ...string) { one.Press(keys...); other.Press(keys...) }
			difference := func() string { return uitest.Difference(one.Shell.Draw().String(), other.Shell.Draw().String()) }
			pry := func() {
				t.Helper()
				holding := !one.Has("unveil")
				for _, key := range []string{"End", "KeyO", "KeyN", "Comma", "KeyO", "Home", "Period", "End", "Escape"} {
					if press(key); difference() != "" {
						t.Fatalf("after %s the pages differ: %s", key, difference())
					}
				}
				if holding && one.Has("unveil") {
					press("Enter")
				}
			}
			press("Enter", "KeyC")
			for _, command := range []string{"ArrowRight", "Enter", "ArrowRight"} {
				pry()
				press(command)
				pry()
				press("Enter", "KeyO", command) // Bob
				pry()
				press("Enter")
			}
			if press("KeyW", "Enter"); difference() == "" {
				t.Fatal("Bob himself sees no difference")
			}
			leave(one)
			leave(other)
			pry()
			one.Press("Comma").Find("flag-A") // her own
		})
	}
}
