//go:build unix

package main

import (
	"bufio"
	"context"
	"image"
	"image/color"
	"io"
	"net/http"
	"net/netip"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/makiuchi-d/gozxing"
	"github.com/makiuchi-d/gozxing/qrcode"

	"quadrille/app/relay/relaytest"
)

var address = regexp.MustCompile(`http://\S+`)

// readCode reads the QR code in what a terminal shows.
func readCode(t *testing.T, shown string) string {
	t.Helper()
	const scale, side = 4, 33
	picture := image.NewGray(image.Rect(0, 0, side*scale, side*scale))
	for y, line := range regexp.MustCompile(`m([ ▀▄█]+)\x1b`).FindAllStringSubmatch(shown, -1) {
		for x, block := range []rune(line[1]) {
			for i := range 2 * scale * scale {
				if block == ' ' || block == []rune("▄▀")[i/scale/scale] {
					picture.Set(x*scale+i%scale, 2*y*scale+i/scale, color.White)
				}
			}
		}
	}
	bitmap, _ := gozxing.NewBinaryBitmapFromImage(picture)
	code, err := qrcode.NewQRCodeReader().Decode(bitmap, map[gozxing.DecodeHintType]any{gozxing.DecodeHintType_PURE_BARCODE: true})
	if err != nil {
		t.Fatalf("%v in\n%s", err, shown)
	}
	return code.GetText()
}

func TestTheAddressAndItsCodeAreThoseThatPhonesCanReach(t *testing.T) {
	wifi := []netip.Addr{netip.MustParseAddr("192.168.1.5"), netip.MustParseAddr("10.0.0.2")}
	for _, c := range []struct {
		listening string
		network   []netip.Addr
		want      string
	}{
		{"[::]:8080", wifi, "http://192.168.1.5:8080/"},
		{"0.0.0.0:8080", nil, "http://127.0.0.1:8080/"},
		{"[::ffff:10.0.0.2]:81", wifi, "http://10.0.0.2:81/"},
		{"127.0.0.1:8080", wifi, "http://127.0.0.1:8080/"},
	} {
		var out strings.Builder
		announce(&out, netip.MustParseAddrPort(c.listening), c.network)
		if text, code := address.FindString(out.String()), readCode(t, out.String()); text != c.want || code != c.want {
			t.Errorf("at %s the text has %s and the code %s, want %s", c.listening, text, code, c.want)
		}
	}
}

// start runs live until stop is called, and returns the address that it prints.
func start(t *testing.T, dir string) (url string, stop func()) {
	ctx, cancel := context.WithCancel(t.Context())
	printed, out := io.Pipe()
	ended := make(chan error)
	go func() {
		err := live(ctx, out, "127.0.0.1:0", dir, filepath.Join(dir, ".relay"))
		out.Close()
		ended <- err
	}()
	for lines := bufio.NewScanner(printed); url == "" && lines.Scan(); {
		url = address.FindString(lines.Text())
	}
	if printed.Close(); url == "" {
		t.Fatal(<-ended)
	}
	return url, func() {
		cancel()
		if err := <-ended; err != nil {
			t.Error(err)
		}
	}
}

func TestTheRelayIsBesideTheSiteAndKeepsMessagesForTheNextRun(t *testing.T) {
	relaytest.Start(t).Kill() // which skips the test without Mosquitto
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "index.html"), nil, 0o600); err != nil {
		t.Fatal(err)
	}
	for run := range 2 {
		url, stop := start(t, dir)
		if page, err := http.Get(url); err != nil || page.StatusCode != http.StatusOK {
			t.Errorf("the page: %v, %v", page, err)
		}
		stranger := relaytest.StrangerAt(t, strings.Replace(url, "http", "ws", 1)+"relay")
		if run == 0 {
			stranger.Publish(relaytest.Message{Topic: "room/a", Data: []byte("move"), Kept: true})
		}
		stranger.Await("room/a")
		stop()
	}
}
