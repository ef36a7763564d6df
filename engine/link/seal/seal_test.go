package seal

import (
	"strings"
	"testing"
	"testing/cryptotest"

	"quadrille/engine/link"
	"quadrille/engine/link/internal/pack"
)

const bits = 120

var here = Place{Game: 77, Seat: 1, Turn: 20}

func closed(t *testing.T, secret string, plan link.Log) link.Order {
	t.Helper()
	order, err := Close(secret, here, plan, bits)
	if err != nil {
		t.Fatal(err)
	}
	return order
}

func TestSealsOfAllPlansLookAlike(t *testing.T) {
	cryptotest.SetGlobalRandom(t, 1)
	secret, seen := NewSecret(), map[string]bool{}
	want := len(closed(t, secret, "0").Seal)
	for n := 1; n <= room(bits); n++ {
		for range 2 {
			plan := link.Log(strings.Repeat("0", n))
			sealed := closed(t, secret, plan)
			if len(sealed.Seal) != want || strings.Contains(sealed.Seal, "0000") {
				t.Errorf("a plan of %d digits has the seal %s", n, sealed.Seal)
			}
			opened, err := Open(secret, here, sealed)
			if err != nil || opened.Plan != plan || seen[opened.Key] {
				t.Errorf("%s opens as %+v, %v", plan, opened, err)
			}
			if public, err := Unlock(opened.Key, here, sealed); err != nil || public != opened {
				t.Errorf("its key opens %s as %+v, %v", plan, public, err)
			}
			seen[opened.Key] = true
		}
	}
	if _, err := Close(secret, here, link.Log(strings.Repeat("0", room(bits)+1)), bits); err != ErrFull {
		t.Errorf("a plan that is too long gives %v", err)
	}
}

func TestOnlyTheRightKeyAndPlaceOpenASeal(t *testing.T) {
	cryptotest.SetGlobalRandom(t, 2)
	secret := NewSecret()
	sealed := closed(t, secret, "Aplan")
	broken := func(what, secret string, at Place, seal string) {
		t.Helper()
		if order, err := Open(secret, at, link.Order{Seal: seal}); err != ErrBroken {
			t.Errorf("%s: got %+v, %v", what, order, err)
		}
	}
	broken("another secret", NewSecret(), here, sealed.Seal)
	for _, at := range []Place{{78, 1, 20}, {77, 0, 20}, {77, 1, 30}} {
		broken("another place", secret, at, sealed.Seal)
	}
	for i := range sealed.Seal {
		other := pack.Digits[(value(sealed.Seal[i])+1)%pack.Radix]
		broken("a changed digit", secret, here, sealed.Seal[:i]+string(other)+sealed.Seal[i+1:])
		broken("a shorter seal", secret, here, sealed.Seal[:i])
	}
	earlier, _ := Open(secret, here, closed(t, secret, "Aplan"))
	if _, err := Unlock(earlier.Key, here, sealed); err != ErrBroken {
		t.Errorf("the key of another seal gives %v", err)
	}
}

func TestSeedFollowsFromEveryKey(t *testing.T) {
	seeds := map[uint64]bool{}
	for _, keys := range [][]string{{"a", "b", ""}, {"x", "b", ""}, {"a", "x", ""}, {"a", "", "b"}} {
		seeds[Seed(keys)] = true
	}
	if len(seeds) != 4 {
		t.Errorf("four sets of keys give %d seeds", len(seeds))
	}
}
