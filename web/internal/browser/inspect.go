package browser

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"time"

	devtools "github.com/chromedp/cdproto/browser"
)

// Screenshot writes the viewport to a PNG file.
func (p *Page) Screenshot(path string) {
	p.t.Helper()
	if err := p.screenshot(path); err != nil {
		p.t.Fatalf("screenshot: %v", err)
	}
}

func (p *Page) screenshot(path string) error {
	file, err := p.driver.screenshot()
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return os.WriteFile(path, file, 0o644)
}

// WaitPicture waits until check finds no fault in what the viewport shows, one
// pixel to a CSS pixel. A screenshot can be some frames behind the page.
func (p *Page) WaitPicture(check func(image.Image) error) {
	p.t.Helper()
	for deadline := time.Now().Add(patience); ; time.Sleep(pollInterval) {
		late := time.Now().After(deadline)
		file, err := p.driver.screenshot()
		p.must("taking a screenshot", err)
		picture, err := png.Decode(bytes.NewReader(file))
		p.must("reading a screenshot", err)
		if err := check(picture); err == nil || late {
			p.must("in the picture", err)
			return
		}
	}
}

// Permit gives or refuses a permission, such as "camera", in a profile that is OnDisk.
func (p *Page) Permit(name string, granted bool) {
	p.t.Helper()
	setting := devtools.PermissionSettingDenied
	if granted {
		setting = devtools.PermissionSettingGranted
	}
	Call(p, devtools.SetPermission, devtools.SetPermissionParams{Permission: &devtools.PermissionDescriptor{Name: name}, Setting: setting})
}

// Clipboard returns the text on the clipboard. Tabs share it with those of other
// tests, unless the profile is OnDisk.
func (p *Page) Clipboard() string {
	p.t.Helper()
	p.Permit("clipboard-read", true)
	return Eval[string](p, "navigator.clipboard.readText()")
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

func (p *Page) must(doing string, err error) {
	p.t.Helper()
	if err != nil {
		p.fail("%s: %v", doing, err)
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
