// Command serve serves the built site.
//
//	go run ./web/serve [-addr 127.0.0.1:8080] [-dir dist]
//
// Built with the tag "packaged", it holds the site and needs no folder.
package main

import (
	"cmp"
	"context"
	"flag"
	"fmt"
	"io/fs"
	"net"
	"os"
	"os/signal"
	"syscall"

	"quadrille/web/internal/server"
)

func main() {
	addr := flag.String("addr", "127.0.0.1:8080", "the `address` to listen on; :8080 opens it to other machines")
	dir := flag.String("dir", "", "the site's `folder` (default: the site inside this program, or else dist)")
	flag.Parse()
	if flag.NArg() > 0 {
		flag.Usage()
		os.Exit(2)
	}
	if err := serve(*addr, *dir); err != nil {
		fmt.Fprintln(os.Stderr, "serve:", err)
		os.Exit(1)
	}
}

func serve(addr, dir string) error {
	site := packagedSite()
	if site == nil || dir != "" {
		site = server.Folder(cmp.Or(dir, "dist"))
		if _, err := fs.Stat(site, "index.html"); err != nil {
			return fmt.Errorf("no site in %s: run make dist, or name its folder with -dir (%w)", site, err)
		}
	}
	listener, err := net.Listen("tcp", addr)
	if err != nil {
		return fmt.Errorf("%w (-addr chooses another address)", err)
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	fmt.Printf("Quadrille is at http://%s/ (Ctrl+C stops it)\n", listener.Addr())
	return server.Serve(ctx, listener, server.Handler(site))
}
