// Command live serves a site that was built with -relay /relay, and runs
// Mosquitto behind that path. make live builds the site and starts it.
//
//	go run ./web/live -dir SITE -keep FOLDER [-addr 127.0.0.1:8080]
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httputil"
	"net/url"
	"os"
	"os/signal"
	"syscall"

	"quadrille/app/relay/mosquitto"
	"quadrille/web/internal/server"
)

func main() {
	addr := flag.String("addr", "127.0.0.1:8080", "the `address` to listen on; :8080 opens it to other machines")
	dir := flag.String("dir", "", "the site's `folder`")
	keep := flag.String("keep", "", "the `folder` in which the relay keeps its messages")
	flag.Parse()
	if flag.NArg() > 0 || *dir == "" || *keep == "" {
		flag.Usage()
		os.Exit(2)
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	if err := live(ctx, os.Stdout, *addr, *dir, *keep); err != nil {
		fmt.Fprintln(os.Stderr, "live:", err)
		os.Exit(1)
	}
}

// live runs the server and the broker until ctx is done or either of them ends.
func live(ctx context.Context, out io.Writer, addr, dir, keep string) error {
	listener, err := net.Listen("tcp", addr)
	if err != nil {
		return fmt.Errorf("%w (ADDR chooses another address)", err)
	}
	defer listener.Close()
	broker, err := mosquitto.Start(keep, 0)
	if err != nil {
		return err
	}
	ctx, stop := context.WithCancel(ctx)
	go func() {
		broker.Wait()
		stop()
	}()

	announce(out, listener.Addr().(*net.TCPAddr).AddrPort(), networkAddresses())
	err = server.Serve(ctx, listener, withRelay(server.Handler(server.Folder(dir)), broker.Addr))
	broker.Stop()
	return errors.Join(err, broker.Wait())
}

// withRelay puts the broker on the site's own host and port. So the page finds it
// under any of the machine's names, and a firewall needs only one opening.
func withRelay(site http.Handler, broker string) http.Handler {
	relay := httputil.NewSingleHostReverseProxy(&url.URL{Scheme: "http", Host: broker})
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/relay" && r.Header.Get("Upgrade") != "" {
			relay.ServeHTTP(w, r)
		} else {
			site.ServeHTTP(w, r)
		}
	})
}
