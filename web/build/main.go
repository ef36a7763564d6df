// Command build writes the static site. Run it at the root of the module.
//
//	go run ./web/build [-o dist] [-fast] [-untrimmed] [-zip FILE] [-url https://example.org/quadrille/] [-relay wss://example.org/relay]
package main

import (
	"flag"
	"fmt"
	"os"

	"quadrille/web/internal/site"
)

func main() {
	dir := flag.String("o", "dist", "the `folder` to write; an earlier site in it is replaced")
	fast := flag.Bool("fast", false, "write no precompressed files")
	untrimmed := flag.Bool("untrimmed", false, "use go-app as it is published and keep line numbers, which makes the page larger")
	url := flag.String("url", "", "the site's public `address`, for the picture in chat previews")
	relay := flag.String("relay", "", "the `address` of a relay for live play: wss://…, ws://…, or a path on the site's own host")
	zip := flag.String("zip", "", "also write the site to this zip `file`")
	flag.Parse()
	if flag.NArg() > 0 {
		flag.Usage()
		os.Exit(2)
	}
	if err := build(*dir, *zip, *url, *relay, *fast, *untrimmed); err != nil {
		fmt.Fprintln(os.Stderr, "build:", err)
		os.Exit(1)
	}
}

func build(dir, zip, url, relay string, fast, untrimmed bool) error {
	if err := site.CheckRelay(relay); err != nil {
		return err
	}
	load := site.Load
	if untrimmed {
		load = site.LoadUntrimmed
	}
	src, err := load(".", site.PagePackage, site.WorkerPackage)
	if err != nil {
		return err
	}
	src.URL, src.Relay = url, relay
	files, err := src.Assemble()
	if err != nil {
		return err
	}
	if !fast {
		printSize("page", src.Page)
		printSize("worker", src.Worker)
		fmt.Println("compressing (-fast skips it)")
		if err := files.Compress(".cache/brotli"); err != nil {
			return err
		}
	}
	if err := files.Write(dir); err != nil {
		return err
	}
	fmt.Printf("wrote %d files to %s\n", len(files), dir)
	if zip == "" {
		return nil
	}
	archive, err := files.Zip()
	if err != nil {
		return err
	}
	return os.WriteFile(zip, archive, 0o644)
}

func printSize(name string, wasm []byte) {
	fmt.Printf("%-6s wasm: %5.2f MB, %.3f MB in gzip\n", name, float64(len(wasm))/1e6, float64(len(site.Gzip(wasm)))/1e6)
}
