package main

import (
	"fmt"
	"io"
	"net"
	"net/netip"
	"strings"

	"github.com/boombuler/barcode/qr"
)

// networkAddresses returns this machine's IPv4 addresses on cables and Wi-Fi. An
// idle bridge is not running, and a VPN's tunnel has no broadcast.
func networkAddresses() (found []netip.Addr) {
	const wanted = net.FlagRunning | net.FlagBroadcast
	interfaces, _ := net.Interfaces() // without them, the address is loopback's
	for _, each := range interfaces {
		addresses, _ := each.Addrs()
		for _, address := range addresses {
			prefix, _ := netip.ParsePrefix(address.String())
			if ip := prefix.Addr(); each.Flags&wanted == wanted && ip.Is4() && ip.IsGlobalUnicast() {
				found = append(found, ip)
			}
		}
	}
	return found
}

// announce says where to open a site that listens at an address, on a machine
// that has these addresses on its networks.
func announce(out io.Writer, listening netip.AddrPort, network []netip.Addr) {
	hosts := []netip.Addr{listening.Addr().Unmap()}
	if hosts[0].IsUnspecified() {
		if hosts = network; len(hosts) == 0 {
			hosts = []netip.Addr{netip.MustParseAddr("127.0.0.1")}
		}
	}
	url := func(host netip.Addr) string {
		return fmt.Sprintf("http://%s/", netip.AddrPortFrom(host, listening.Port()))
	}
	fmt.Fprintf(out, "\n%s\nQuadrille is live at %s (Ctrl+C stops it)\n", drawCode(url(hosts[0])), url(hosts[0]))
	for _, other := range hosts[1:] {
		fmt.Fprintln(out, "On this machine's other network it is at", url(other))
	}
	if hosts[0].IsLoopback() {
		fmt.Fprintln(out, "Only this machine can reach it. For phones, join their network and run: make live ADDR=:8080")
	} else {
		fmt.Fprintln(out, "Use that address on this machine too, because invitations are made from it.")
	}
}

// drawCode draws a QR code in black on white, two rows to a line of text.
func drawCode(text string) string {
	const quietZone = 4
	code, err := qr.Encode(text, qr.L, qr.Auto)
	if err != nil {
		panic(err) // an address always fits
	}
	side := code.Bounds().Dx()
	dark := func(x, y int) int {
		if min(x, y) < 0 || max(x, y) >= side {
			return 0
		}
		red, _, _, _ := code.At(x, y).RGBA()
		return int(^red & 1)
	}
	var picture strings.Builder
	for y := -quietZone; y < side+quietZone; y += 2 {
		picture.WriteString("\x1b[30;107m")
		for x := -quietZone; x < side+quietZone; x++ {
			picture.WriteRune([]rune(" ▀▄█")[dark(x, y)+2*dark(x, y+1)])
		}
		picture.WriteString("\x1b[0m\n")
	}
	return picture.String()
}
