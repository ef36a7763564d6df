package lab

import (
	"quadrille/app/internal/platform/store"
	"quadrille/app/internal/ui/messages"
)

// A bot's earlier version is the last code other than the present that ran a round,
// or else its code before the first edit. So two versions are remembered, as
// preferences with the bot's key after these words.
const (
	latestVersion = "lab/latest/"
	olderVersion  = "lab/older/"
)

const (
	// earlierMark after a bot's key makes the key of its earlier version.
	earlierMark = "-"
	// mostRemembered bounds a version in bytes, to leave storage for the bots themselves.
	mostRemembered = 100 << 10
)

// earlier returns the bot's earlier version as a bot of its own.
func (b *bench) earlier() (store.Item, bool) {
	code := b.Prefs.Text(latestVersion + b.item.Key)
	if code == b.item.Private {
		code = b.Prefs.Text(olderVersion + b.item.Key)
	}
	return store.Item{Key: b.item.Key + earlierMark, Game: b.item.Game, Name: messages.Say("lab.earlierName"), Private: code}, code != ""
}

// noteVersion remembers the present code.
func (b *bench) noteVersion() {
	if latest := b.Prefs.Text(latestVersion + b.item.Key); latest != b.item.Private && len(b.item.Private) <= mostRemembered {
		b.Prefs.SetText(olderVersion+b.item.Key, latest)
		b.Prefs.SetText(latestVersion+b.item.Key, b.item.Private)
	}
}

func (b *bench) noteFirstVersion() {
	if b.Prefs.Text(latestVersion+b.item.Key) == "" {
		b.noteVersion()
	}
}

func (b *bench) forgetVersions() {
	b.Prefs.Forget(latestVersion + b.item.Key)
	b.Prefs.Forget(olderVersion + b.item.Key)
}
