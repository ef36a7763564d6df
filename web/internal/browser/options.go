package browser

import "github.com/chromedp/chromedp"

// An Option sets up a profile and all its tabs.
type Option func(*profile)

type profile struct {
	engine        Engine
	width, height int
	touch         bool
	dark          bool
	reducedMotion bool
	onDisk        bool
	flags         []chromedp.ExecAllocatorOption // of its own Chromium
	mayNotStart   bool
	scripts       []string
	allowed       []string
}

// In chooses the engine. Firefox and WebKit have one tab, a mouse that clicks
// the middle of a control, and keys without modifiers. They have no touch
// screen, and run a Script only once, before the site: enough to fill storage.
func In(engine Engine) Option {
	return func(p *profile) { p.engine = engine }
}

// Phone is a touch screen of 390×844. The default is 1280×800 with a mouse.
func Phone(p *profile) { p.width, p.height, p.touch = 390, 844, true }

// Size sets the viewport. Put it after Phone.
func Size(width, height int) Option {
	return func(p *profile) { p.width, p.height = width, height }
}

// Dark makes the system prefer a dark theme.
func Dark(p *profile) { p.dark = true }

// ReducedMotion makes the system prefer reduced motion.
func ReducedMotion(p *profile) { p.reducedMotion = true }

// Script runs JavaScript in each new document before the page's own.
func Script(source string) Option {
	return func(p *profile) { p.scripts = append(p.scripts, source) }
}

// Allow is Page.Allow from the first request on.
func Allow(parts ...string) Option {
	return func(p *profile) { p.allowed = append(p.allowed, parts...) }
}

// RelayMayFail excuses what a browser logs when a connection to a relay fails.
func RelayMayFail(p *profile) { Allow("WebSocket connection to", "ws://127.0.0.1:")(p) }

// OnDisk gives the profile a Chromium of its own, which is slower. Other
// profiles are private windows: they cannot install, and cache in memory.
func OnDisk(p *profile) { p.onDisk = true }

// MayNotStart keeps Open, Goto and Reload from waiting for the app.
func MayNotStart(p *profile) { p.mayNotStart = true }
