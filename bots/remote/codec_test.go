package remote

import (
	"errors"
	"flag"
	"fmt"
	"reflect"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"quadrille/engine"
)

// plain has every kind of plain data.
type plain struct {
	Setup   engine.Setup
	Entries []engine.Entry
	Cells   engine.Grid[int8]
	Switch  bool
}

func TestPlainDataArrivesWholeOrNotAtAll(t *testing.T) {
	flag.Set("rapid.seed", "1")
	rapid.Check(t, func(t *rapid.T) {
		sent := rapid.Make[plain]().Draw(t, "sent")
		sent.Setup.BoardText += "\t\n\xff\""
		line := encode(sent)
		if strings.Contains(line, "\n") || !utf8.ValidString(line) {
			t.Fatalf("%q is not one line of text", line)
		}
		var got plain
		d := newDecoder(line)
		// Printing makes no difference between nil and empty.
		if d.read(&got); d.err != nil || fmt.Sprintf("%+v", got) != fmt.Sprintf("%+v", sent) {
			t.Fatalf("got %+v, %v", got, d.err)
		}

		d = newDecoder(line[:rapid.IntRange(0, strings.LastIndex(line, "\t")).Draw(t, "cut")])
		if d.read(new(plain)); !errors.Is(d.err, errGarbled) {
			t.Fatalf("a line that was cut off gives %v", d.err)
		}
	})
}

func FuzzDecode(f *testing.F) {
	setup := engine.Setup{Game: "robots", BoardText: "@\t\n", Seats: []engine.Seat{{Name: "Zoë"}}, Options: map[string]int{"open": 1}}
	f.Add(encode(plain{setup, []engine.Entry{{Moves: []engine.Move{"1 Drop"}}}, engine.NewGrid[int8](2, 1), true}))
	f.Fuzz(func(t *testing.T, line string) {
		var first, again plain
		d := newDecoder(line)
		if d.read(&first); d.err != nil {
			return
		}
		d = newDecoder(encode(first))
		if d.read(&again); d.err != nil || !reflect.DeepEqual(again, first) {
			t.Fatalf("%+v comes back as %+v, %v", first, again, d.err)
		}
	})
}
