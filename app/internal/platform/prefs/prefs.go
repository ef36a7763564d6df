// Package prefs remembers a person's settings and small habits on this device.
package prefs

import (
	"strconv"

	"quadrille/app/internal/platform/host"
)

// A Setting is a choice that is offered to the person.
type Setting struct {
	Key string
	// Message is the id of its label. Message.note may explain it, and
	// Message.0, Message.1 and so on name its choices.
	Message string
	Choices int // 0 for a switch, whose values are 0 and 1
	Default int
}

// NameKey is where [Prefs.Text] has the name that the person last gave.
const NameKey = "name"

// Prefs holds the values. They last for the visit even if storage fails.
type Prefs struct {
	storage host.Storage
	refused map[string]string
}

const prefix = "quadrille/"

// New returns the preferences in a storage.
func New(storage host.Storage) *Prefs { return &Prefs{storage, map[string]string{}} }

// Text returns what is remembered under a key, or "".
func (p *Prefs) Text(key string) string {
	if value, ok := p.refused[key]; ok {
		return value
	}
	return p.storage.Get(prefix + key)
}

// SetText remembers a value. Losing a preference is no cause for a warning.
func (p *Prefs) SetText(key, value string) {
	if delete(p.refused, key); p.storage.Set(prefix+key, value) != nil {
		p.refused[key] = value
	}
}

// Forget removes what is remembered under a key.
func (p *Prefs) Forget(key string) {
	delete(p.refused, key)
	p.storage.Remove(prefix + key)
}

// Int returns the index of a setting's choice.
func (p *Prefs) Int(s Setting) int {
	n, err := strconv.Atoi(p.Text(s.Key))
	if err != nil || n < 0 || n >= max(s.Choices, 2) {
		return s.Default
	}
	return n
}

// SetInt chooses for a setting.
func (p *Prefs) SetInt(s Setting, n int) { p.SetText(s.Key, strconv.Itoa(n)) }

// On reports whether a switch is on.
func (p *Prefs) On(s Setting) bool { return p.Int(s) == 1 }
