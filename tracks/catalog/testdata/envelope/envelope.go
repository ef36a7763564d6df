// Package envelope lets a fuzzer change the body of a link, and still get past its
// length and its checksum. Only tests import it.
package envelope

import (
	"hash/crc32"
	"regexp"
	"strings"
)

const sumLen = 5

// Wrap puts a body into a payload, as docs/links.md describes.
func Wrap(body string) string {
	const digits = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
	payload, n := []byte{'Q'}, len(body)
	for ; n >= 31; n /= 31 {
		payload = append(payload, digits[31+n%31])
	}
	payload = append(append(payload, digits[n]), body...)
	for i, sum := 0, crc32.ChecksumIEEE([]byte(body)); i < sumLen; i, sum = i+1, sum/62 {
		payload = append(payload, digits[sum%62])
	}
	return string(payload)
}

// Body is the inverse of [Wrap]. It is empty for what is no payload.
func Body(payload string) string {
	for start := 2; start < len(payload)-sumLen; start++ {
		if body := payload[start : len(payload)-sumLen]; Wrap(body) == payload {
			return body
		}
	}
	return ""
}

var (
	payloads = regexp.MustCompile(`\bQ[0-9A-Za-z-]+`)
	bodies   = regexp.MustCompile(`~[0-9A-Za-z]+~`)
)

// OpenAll replaces each payload in a text with its body, between tildes.
func OpenAll(text string) string {
	return payloads.ReplaceAllStringFunc(text, func(payload string) string {
		if body := Body(strings.ReplaceAll(payload, "-", "")); body != "" {
			return "~" + body + "~"
		}
		return payload
	})
}

// WrapAll is the inverse of [OpenAll].
func WrapAll(text string) string {
	return bodies.ReplaceAllStringFunc(text, func(body string) string { return Wrap(strings.Trim(body, "~")) })
}
