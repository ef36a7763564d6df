package site

import (
	"fmt"
	"regexp"
)

// relayAddress has only such hosts as a content security policy can name.
var relayAddress = regexp.MustCompile(`^(wss?://([^/@\s]*@)?[\w.-]+(:\d+)?)?(/([^/#\s][^#\s]*)?)?$`)

// CheckRelay accepts the address of a WebSocket; a path, which stands for a
// WebSocket on whatever host the page is opened from; or nothing.
func CheckRelay(address string) error {
	if !relayAddress.MatchString(address) {
		return fmt.Errorf("%q is not a relay's address: write wss://HOST[:PORT][/PATH], ws://…, or /PATH", address)
	}
	return nil
}
