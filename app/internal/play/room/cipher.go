package room

import (
	"crypto/aes"
	"crypto/cipher"
	"crypto/hkdf"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"

	"quadrille/app/internal/platform/host"
)

// derive returns n bytes that follow from a secret and tell nothing about it.
func derive(secret, purpose string, n int) []byte {
	key, _ := hkdf.Key(sha256.New, []byte(secret), nil, "quadrille "+purpose, n) // it fails only for thousands of bytes
	return key
}

// A veil hides what is said in a room from the relay, and from strangers on it.
type veil struct {
	prefix string // of the room's topics
	aead   cipher.AEAD
}

func newVeil(key string) veil {
	block, _ := aes.NewCipher(derive(key, "messages", 16)) // the key has a size that AES takes
	aead, _ := cipher.NewGCMWithRandomNonce(block)
	return veil{prefix: "quadrille/" + hex.EncodeToString(derive(key, "topics", 16)) + "/", aead: aead}
}

// close returns a message that opens only under its own topic.
func (v veil) close(topic string, content any) host.Message {
	text, _ := json.Marshal(content) // plain fields always marshal
	topic = v.prefix + topic
	return host.Message{Topic: topic, Data: v.aead.Seal(nil, nil, text, []byte(topic))}
}

// open reads a message, and reports whether it was written with the room's key.
func (v veil) open(m host.Message, content any) bool {
	text, err := v.aead.Open(nil, nil, m.Data, []byte(m.Topic))
	return err == nil && json.Unmarshal(text, content) == nil
}
