package host

// Languages are those that the site was built with. The page has fetched the
// first before the app starts: the one in the settings, or else the browser's.
type Languages interface {
	// Languages lists them, in the order of their tags.
	Languages() []Language
	// Speaking returns the tag of the page's language, and reads its files of messages.
	Speaking() (tag string, read func(file string) []byte)
	// Speak fetches a language, and makes it the page's and that of the offline copy.
	// "" is the browser's. If it fails, or is overtaken by another call, nothing changes.
	Speak(tag string, done func(ok bool))
}

// A Language has a BCP 47 tag, and a name in that language.
type Language struct{ Tag, Name string }
