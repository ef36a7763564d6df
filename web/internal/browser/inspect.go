package browser

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/chromedp/chromedp"
)

// Screenshot writes the viewport to a PNG file.
func (p *Page) Screenshot(path string) {
	p.t.Helper()
	if err := p.screenshot(path); err != nil {
		p.t.Fatalf("screenshot: %v", err)
	}
}

func (p *Page) screenshot(path string) error {
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	png, err := chromedp.Run(ctx, chromedp.CaptureScreenshot())
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return os.WriteFile(path, png, 0o644)
}

// CheckAccessibility fails the test for each violation that axe-core finds in
// the page as it is now.
func (p *Page) CheckAccessibility() {
	p.t.Helper()
	if !Eval[bool](p, `"axe" in window`) {
		axe, err := os.ReadFile(filepath.Join(Root(), "web", "node_modules", "axe-core", "axe.min.js"))
		if err != nil {
			p.t.Fatalf("%v: run npm ci in web/", err)
		}
		p.Run(string(axe) + "\n;undefined")
	}
	// Text that is still fading in would fail for its contrast.
	p.WaitFor(`document.getAnimations().every(a => a.playState !== "running" || a.effect.getComputedTiming().endTime === Infinity)`)
	violations := Eval[[]string](p, `axe.run({resultTypes: ["violations"], preload: false}).then(result =>
		result.violations.flatMap(v => v.nodes.map(n => v.id + ": " + n.html.slice(0, 200) + "\n" + n.failureSummary)))`)
	for _, violation := range violations {
		p.t.Errorf("axe-core: %s", violation)
	}
}

// fail ends the test, with what is needed to see why.
func (p *Page) fail(format string, args ...any) {
	p.t.Helper()
	page, _ := evaluate[string](p, `location.href + "\n" + document.body.innerText`)
	shot := filepath.Join(Root(), ".cache", "failures", strings.ReplaceAll(p.t.Name(), "/", "-")+".png")
	if err := p.screenshot(shot); err != nil {
		shot = err.Error()
	}
	p.t.Fatalf("%s\n--- page\n%.2000s\n--- console\n%.6000s\n--- screenshot\n%s", fmt.Sprintf(format, args...), page, p.Console(), shot)
}
