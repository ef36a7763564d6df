package hosttest

import "quadrille/app/internal/platform/host"

// The site has only English. Browser tests have the other languages.

func (h *Host) Languages() []host.Language { return []host.Language{{Tag: "en", Name: "English"}} }

func (h *Host) Speaking() (string, func(string) []byte) { return "en", nil }

func (h *Host) Speak(_ string, done func(bool)) { h.After(0, func() { done(true) }) }
