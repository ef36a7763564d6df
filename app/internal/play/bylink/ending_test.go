package bylink

import (
	"testing"

	"quadrille/engine"
)

// decided returns two devices, and Bob's link with which Ann's will play a
// stretch that leaves no doubt that she wins.
func decided(t *testing.T, game string) (ann, bob *device, answer string) {
	stretches := map[string][][2][]engine.Move{
		// Bob shuts himself into a corner.
		"cycles": {
			{{"E", "E", "E", "E", "E"}, {"W", "S", "W", "N", "N"}},
			{{"S", "S", "W"}, {"N", "E", "E"}},
			{{"W", "W", "W"}, {"E", "S", "S"}},
		},
		// Ann delivers six packages of ten.
		"robots": {
			{{"1 Pick 0 2 4", "1 Move S", "1 Move E"}, {"1 Move E", "1 Move E"}},
			{{"1 Move E", "1 Drop 0 2 4", "1 Move W"}, nil},
			{{"1 Pick 6 8", "1 Move E", "1 Drop 6 8"}, nil},
			{{"1 Move W", "1 Move W", "1 Pick 5"}, nil},
			{{"1 Move E", "1 Move E", "1 Drop 5"}, nil},
		},
	}[game]
	ann = host(t, game, "Ann", "Bob")
	bob = join(t, ann.send(), 1, "")
	for _, plans := range stretches {
		if answer != "" {
			ann.open(answer)
		}
		bob.open(ann.seal(plans[0]...).send())
		answer = bob.seal(plans[1]...).send()
	}
	return ann, bob, answer
}

// withoutEnder is the link with an ending as the first release would have made it.
func withoutEnder(answer, ended string) string {
	n := must(parseVersion(games, answer)).played()
	return forge(ended, func(v *version) { v.match.Rewind(v.stretchEnd(n)) })
}

func eachEnding(t *testing.T, run func(t *testing.T, ann, bob *device, answer string)) {
	for _, game := range []string{"cycles", "robots"} {
		t.Run(game, func(t *testing.T) {
			ann, bob, answer := decided(t, game)
			run(t, ann, bob, answer)
		})
	}
}

func TestAnEndingTakesOnlyTheLastLink(t *testing.T) {
	eachEnding(t, func(t *testing.T, ann, bob *device, answer string) {
		watcher := visit(t, answer)
		ann.open(answer)
		if _, err := ann.game().SeatLink(); err != nil {
			t.Errorf("the ending counts as a move of Ann's: %v", err)
		}
		ann.want(Send, Nobody)
		last := ann.send()
		for _, d := range []*device{bob, watcher, ann} {
			d.open(last)
			d.open(answer)
			d.want(Over, Nobody)
			g := d.game()
			if standings := g.Match().State().Standings(); !g.EndedEarly() || g.current.resigned(1) || standings[1].Place != 2 {
				t.Errorf("the game ends with %+v", standings)
			}
		}
	})
}

func TestAnEndingHidesNoCheating(t *testing.T) {
	eachEnding(t, func(t *testing.T, ann, bob *device, answer string) {
		ann.open(answer)
		last := ann.send()
		otherEnd := forge(last, func(v *version) {
			v.match.Rewind(v.match.Len() - 1)
			for !v.match.Over() {
				must(v.match.Append(engine.Entry{Moves: map[string][]engine.Move{"cycles": {"N", "N"}, "robots": {"1 Drop", "0 Drop"}}[v.match.Setup().Game]}))
			}
		})
		wrongKey := forge(last, func(v *version) { v.post.Keys[0] = v.post.Keys[1] })
		for name, payload := range map[string]string{"another end": otherEnd, "a wrong key": wrongKey} {
			if news := bob.twin().open(payload); news.Age != Contrary {
				t.Errorf("Bob takes %s for %+v", name, news)
			}
		}
		if news := ann.open(otherEnd); news.Age != Contrary {
			t.Errorf("Ann takes another end for %+v", news)
		}
	})
}

func TestADeviceThatPlaysOnWithoutTheEndingIsFollowed(t *testing.T) {
	eachEnding(t, func(t *testing.T, ann, bob *device, answer string) {
		private := ann.seatLink()
		ann.open(answer)
		ended := ann.send()
		informed := bob.twin()
		informed.open(ended)

		// Ann's tablet has the first release.
		tablet := visit(t, withoutEnder(answer, ended))
		tablet.open(private)
		tablet.do(func(g *Game) error { g.FillDraft(); return g.Seal() })
		playedOn := tablet.send()
		for _, d := range []*device{ann, informed, bob} {
			if news := d.open(playedOn); news.Age != Newer {
				t.Fatalf("got %+v: %+v", news, d.game().Branches())
			}
			if news := d.open(ended); news.Age != Older || d.game().Match().Over() {
				t.Fatalf("the ending comes back: %+v", news)
			}
		}

		// Their plans may well be the moves of the ending.
		bob.do(func(g *Game) error { g.FillDraft(); return g.Seal() })
		next := bob.send()
		tablet.open(next)
		last := tablet.send()
		for _, d := range []*device{bob, visit(t, answer), visit(t, next)} {
			for _, payload := range []string{last, answer, playedOn, next} {
				if news := d.open(payload); news.Age == Contrary || !d.game().Match().Over() {
					t.Fatalf("got %+v: %+v", news, d.game().Branches())
				}
			}
		}
	})
}
