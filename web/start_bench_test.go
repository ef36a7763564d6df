package web

import (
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
	startRounds  = 7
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

// pressPlay clicks Play the moment that it exists. When the frame after the
// answer is painted, it notes both times and the bytes received before the click.
const pressPlay = `{
	let play, ready, bytes;
	const observer = new MutationObserver(() => {
		if (!play) {
			play = document.querySelector("[data-test=play]");
			bytes = performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0);
			if (play) setTimeout(() => { ready = performance.now(); play.click(); });
		} else if (!play.isConnected || play.dataset.test !== "play") {
			observer.disconnect();
			requestAnimationFrame(() => setTimeout(() => { window.start = {ready, answered: performance.now(), bytes}; }));
		}
	});
	observer.observe(document, {subtree: true, childList: true, attributes: true});
}`

type start struct{ Ready, Answered, Bytes float64 }

// BenchmarkStart measures how long a visit takes until Play takes a click
// (ready) and until its answer is painted (answered), for the app and for an
// empty go-app page behind the same loader. Both come in gzip over loopback.
// Figures are medians, and the two pages take turns.
func BenchmarkStart(b *testing.B) {
	empty := loadSource(b, "./web/testdata/empty")
	maps.DeleteFunc(empty.Static, func(name string, _ []byte) bool {
		return path.Dir(name) == "css" && name != "css/splash.css"
	})
	sites := map[string]*browser.Site{"app": serveGzipped(b, loadSource(b, site.PagePackage)), "empty": serveGzipped(b, empty)}

	samples := map[string]map[string][]float64{"app": {}, "empty": {}}
	for range startRounds {
		for _, name := range []string{"app", "empty"} {
			cold, cached := measureVisits(sites[name])
			for figure, value := range map[string]float64{
				"bytes":              cold.Bytes,
				"cold-ready-ms":      cold.Ready,
				"cold-answered-ms":   cold.Answered,
				"cached-ready-ms":    cached.Ready,
				"cached-answered-ms": cached.Answered,
			} {
				samples[name][figure] = append(samples[name][figure], value)
			}
		}
	}
	for _, figure := range slices.Sorted(maps.Keys(samples["app"])) {
		b.Run(figure, func(b *testing.B) {
			median := func(name string) float64 { return slices.Sorted(slices.Values(samples[name][figure]))[startRounds/2] }
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(median("app"), "app")
			b.ReportMetric(median("empty"), "empty")
			b.ReportMetric(median("app")/median("empty"), "ratio")
		})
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

// measureVisits makes a first visit in a new Chromium, and then a second.
func measureVisits(s *browser.Site) (cold, cached start) {
	visit := func(page *browser.Page) start {
		defer page.Close()
		page.WaitFor("window.start")
		page.WaitOffline()
		return browser.Eval[start](page, "window.start")
	}
	first := s.Open("", browser.OnDisk, browser.Script(pressPlay))
	defer first.CloseProfile()
	return visit(first), visit(first.NewTab(""))
}
