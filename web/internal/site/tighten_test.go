package site

import (
	"bytes"
	"cmp"
	"encoding/hex"
	"strings"
	"testing"
)

func TestTighten(t *testing.T) {
	// Three parts, of which %s is the second. They are at places 0, 2 and 3.
	const function = "0240 0340 0240 0240 0240 2000 0e03 00000102 0b 01 0b %s 0b 01 0b 00 0b 4101 0b"
	for what, c := range map[string]struct{ from, to string }{
		"a jump forward":            {"4103 2100 0c01", "0c00"},
		"one inside an if":          {"0440 4103 2100 0c02 0b", "0440 0c01 0b"},
		"a jump back":               {from: "0440 4102 2100 0c02 0b"},
		"another variable":          {from: "4103 2101 0c01"},
		"unwinding":                 {"1007 0d02", "1007 0440 4101 0f 0b"},
		"another branch":            {from: "1007 0d00"},
		"a load":                    {"2001 ad 42f800 7c a7 290310", "2001 29038801"},
		"a store of a load":         {"2001 ad 4208 7c a7 2001 ad 4210 7c a7 290300 370300", "2001 2001 290310 370308"},
		"an address for a copy":     {"2001 ad 4208 7c a7 2001 4120 fc0a0000", "2001 4108 6a 2001 4120 fc0a0000"},
		"an address that is stored": {"2001 2001 ad 4208 7c a7 360200", "2001 2001 4108 6a 360200"},
		"a negative offset":         {from: "2001 ad 4278 7c a7 290300"},
		"opcodes in a constant":     {from: "44 ada7ada7ada7ada7"},
		"an unknown instruction":    {from: "fd0f 2001 ad a7"},
	} {
		body := func(part string) []byte {
			body, err := hex.DecodeString(strings.ReplaceAll("01017f"+strings.Replace(function, "%s", part, 1), " ", ""))
			if err != nil {
				t.Fatal(err)
			}
			return body
		}
		if got, want := tighten(body(c.from)), body(cmp.Or(c.to, c.from)); !bytes.Equal(got, want) {
			t.Errorf("%s:\ngot  %x\nwant %x", what, got, want)
		}
	}
}
