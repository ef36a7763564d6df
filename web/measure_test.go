package web

import (
	"fmt"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/performance"

	"quadrille/web/internal/browser"
	"quadrille/web/internal/site"
)

// memoryProbe keeps hold of a Go program's memory.
const memoryProbe = `{
	const instantiate = WebAssembly.instantiateStreaming;
	WebAssembly.instantiateStreaming = async (...args) => {
		const result = await instantiate(...args);
		self.goMemory = result.instance.exports.mem;
		return result;
	};
}`

// workerProbe has a worker tell the size of that memory, and weighWorkers adds
// up what all tell within a second.
const (
	workerProbe = memoryProbe + `
		const scales = new BroadcastChannel("scales");
		scales.onmessage = ({data}) => data == "?" && scales.postMessage(goMemory.buffer.byteLength);`
	weighWorkers = `new Promise(done => {
		let bytes = 0;
		const scales = new BroadcastChannel("scales");
		scales.onmessage = ({data}) => bytes += data;
		scales.postMessage("?");
		setTimeout(() => (scales.close(), done(bytes)), 1000);
	})`
)

// appProbe adds painted(act, done), which times an act until just after the
// first frame in which done holds.
var appProbe = browser.Script(memoryProbe + `{
	window.shown = selector => document.querySelector(selector);
	window.painted = async (act, done) => {
		await new Promise(requestAnimationFrame);
		const start = performance.now();
		act();
		do await new Promise(requestAnimationFrame); while (!done());
		await new Promise(resolve => setTimeout(resolve));
		return performance.now() - start;
	};
}`)

// openApp opens the home page, and waits until nothing is left to load.
func openApp(s *browser.Site, options ...browser.Option) *browser.Page {
	p := s.Open("", append(options, appProbe)...)
	p.WaitOffline()
	browser.Call(p, performance.Enable, performance.EnableParams{})
	return p
}

// visit returns the milliseconds until the screen of a fragment shows selector.
func visit(p *browser.Page, fragment, selector string) float64 {
	return browser.Eval[float64](p, fmt.Sprintf(`painted(() => location.hash = %q, () => shown(%q))`, fragment, selector))
}

// metrics returns Chromium's own counts and times for a page, by name.
func metrics(p *browser.Page) map[string]float64 {
	values := map[string]float64{}
	for _, metric := range browser.Call(p, performance.GetMetrics, cdp.Empty{}).Metrics {
		values[metric.Name] = metric.Value
	}
	return values
}

// jobProbe times each request to a worker that starts with a prefix, until the
// last reply. askAgain repeats the last one while the page has nothing to draw.
func jobProbe(prefix string) browser.Option {
	return browser.Script(fmt.Sprintf(`
	window.jobTimes = [];
	const post = Worker.prototype.postMessage;
	Worker.prototype.postMessage = function (message) {
		const timed = text => new Promise(resolve => {
			const start = performance.now(), done = event => {
				if (event.data == ".") resolve(performance.now() - start), this.removeEventListener("message", done);
			};
			this.addEventListener("message", done);
			post.call(this, text);
		});
		if (!message.startsWith?.(%q)) return post.call(this, message);
		timed(message).then(ms => jobTimes.push(ms));
		window.askAgain = () => timed(message);
	};`, prefix))
}

// compare reports the medians of two sets of samples, and their ratio.
func compare(b *testing.B, name, first, second string, samples [2][]float64) {
	b.Run(name, func(b *testing.B) {
		one, other := percentile(samples[0], 50), percentile(samples[1], 50)
		b.ReportMetric(0, "ns/op")
		b.ReportMetric(one, first)
		b.ReportMetric(other, second)
		b.ReportMetric(other/one, "ratio")
	})
}

// serveWeighable serves the app with the workerProbe in its workers.
func serveWeighable(b *testing.B) *browser.Site {
	src := loadSource(b, site.PagePackage)
	src.Static["js/worker.js"] = append([]byte(workerProbe), src.Static["js/worker.js"]...)
	return serveGzipped(b, src)
}
