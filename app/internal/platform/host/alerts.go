package host

// Alerts reach a person who is looking at something else.
type Alerts interface {
	// Alert does nothing, and reports false, if the page is in sight. Otherwise text
	// is the tab's title until the page is back. With notify, and the person's
	// permission, it is also a notification that leads to this tab.
	Alert(text string, notify bool) bool
	// CanNotify reports whether permission has been given or can be asked for. It cannot
	// on plain HTTP, after a refusal, or on an iPhone unless the app is installed.
	CanNotify() bool
	// AskToNotify needs a press to be under way. If the person has answered before,
	// done gets that answer.
	AskToNotify(done func(granted bool))
}
