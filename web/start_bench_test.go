package web

import (
	"fmt"
	"maps"
	"path"
	"slices"
	"testing"

	"quadrille/web/internal/browser"
	"quadrille/web/internal/site"
)

const (
	pageBudget   = 2_600_000 // bytes of gzip
	workerBudget = 1_100_000
	startRounds  = 15
)

func loadSource(b *testing.B, page string) site.Source {
	b.Helper()
	src, err := site.Load(browser.Root(), page, site.WorkerPackage)
	if err != nil {
		b.Fatal(err)
	}
	return src
}

func BenchmarkDownloadSize(b *testing.B) {
	src := loadSource(b, site.PagePackage)
	page, worker := len(site.Gzip(src.Page)), len(site.Gzip(src.Worker))
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(page), "page-gzip-B")
	b.ReportMetric(float64(worker), "worker-gzip-B")
	if page > pageBudget || worker > workerBudget {
		b.Errorf("the page has %d bytes of %d, and the worker %d of %d", page, pageBudget, worker, workerBudget)
	}
}

// pressPlay clicks the first Play that a selector finds, the moment that it
// exists. It notes that time, the time at which the answer has been painted,
// and the bytes received before the app started.
func pressPlay(selector string) browser.Option {
	return browser.Script(fmt.Sprintf(`{
		let play, ready, bytes;
		const observer = new MutationObserver(() => {
			if (!play && (play = document.querySelector(%q))) setTimeout(() => { ready = performance.now(); play.click(); });
			if (!bytes && document.documentElement?.dataset.boot === "running") {
				bytes = performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0);
			}
			if (!document.querySelector("[data-test=game]")) return;
			observer.disconnect();
			requestAnimationFrame(() => setTimeout(() => { window.start = {ready, answered: performance.now(), bytes}; }));
		});
		observer.observe(document, {subtree: true, childList: true, attributes: true});
	}`, selector))
}

type start struct{ Ready, Answered, Bytes float64 }

// BenchmarkStart times visits to the app, and to an empty go-app page behind
// the same loader. Both come in gzip over loopback, and they take turns.
// Figures are medians of the time until:
//
//	ready     the home page's Play takes a click
//	answered  the race is painted, after that click
//	direct    the race is painted, after a click on the Play that stands on the
//	          page while the program loads
//
// The empty page has one button, and answers it with one word.
func BenchmarkStart(b *testing.B) {
	source := loadSource(b, site.EmptyPackage)
	maps.DeleteFunc(source.Static, func(name string, _ []byte) bool {
		return path.Dir(name) == "css" && name != "css/splash.css"
	})
	app, empty := serveGzipped(b, loadSource(b, site.PagePackage)), serveGzipped(b, source)

	samples := map[string][2][]float64{}
	note := func(figure string, empty, app float64) {
		samples[figure] = [2][]float64{append(samples[figure][0], empty), append(samples[figure][1], app)}
	}
	for range startRounds {
		base, home := measureVisits(empty, byTest("play")), measureVisits(app, byTest("play"))
		direct := measureVisits(app, "#splash li a")
		note("bytes", base[0].Bytes, home[0].Bytes)
		for i, visit := range visits {
			note(visit+"-ready-ms", base[i].Ready, home[i].Ready)
			note(visit+"-answered-ms", base[i].Answered, home[i].Answered)
			note(visit+"-direct-ms", base[i].Answered, direct[i].Answered)
		}
	}
	for _, figure := range slices.Sorted(maps.Keys(samples)) {
		compare(b, figure, "empty", "app", samples[figure])
	}
}

func serveGzipped(b *testing.B, src site.Source) *browser.Site {
	b.Helper()
	files, err := src.Assemble()
	if err != nil {
		b.Fatal(err)
	}
	for name, content := range maps.Clone(files) {
		files[name+".gz"] = site.Gzip(content)
	}
	return browser.ServeHandler(b, host(files))
}

// visits are those of one round, each round in a new Chromium.
var visits = []string{"cold", "cached", "cached", "cached"}

func measureVisits(s *browser.Site, play string) []start {
	visit := func(page *browser.Page) start {
		defer page.Close()
		page.WaitFor("window.start")
		page.WaitOffline()
		return browser.Eval[start](page, "window.start")
	}
	first := s.Open("", browser.OnDisk, pressPlay(play))
	defer first.CloseProfile()
	starts := []start{visit(first)}
	for range visits[1:] {
		starts = append(starts, visit(first.NewTab("")))
	}
	return starts
}
