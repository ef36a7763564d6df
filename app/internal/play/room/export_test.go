package room

import (
	"strings"

	"quadrille/app/internal/platform/host"
)

// Unveil returns a message of the room with a key as a line: its topic, a space and its text.
func Unveil(key string, m host.Message) string {
	v := newVeil(key)
	text, _ := v.aead.Open(nil, nil, m.Data, []byte(m.Topic))
	return strings.TrimPrefix(m.Topic, v.prefix) + " " + string(text)
}

// Veil is the inverse of [Unveil].
func Veil(key, line string) host.Message {
	v := newVeil(key)
	topic, text, _ := strings.Cut(v.prefix+line, " ")
	return host.Message{Topic: topic, Data: v.aead.Seal(nil, nil, []byte(text), []byte(topic))}
}
