package link

import "strings"

// An ID tells one match from another with the same setup. Only its low
// [IDBits] bits count.
type ID uint32

// IDBits is the size of an ID.
const IDBits = 30

// codeDigits leaves out I, L, O and U, which are easily misread.
const (
	codeDigits = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
	codeLen    = IDBits / 5
)

// String returns the game code: six characters, such as "K7QM2X".
func (id ID) String() string {
	var code [codeLen]byte
	for i := codeLen - 1; i >= 0; i-- {
		code[i] = codeDigits[id%32]
		id /= 32
	}
	return string(code[:])
}

// ParseID reads a game code as people type it: in either case, with spaces or
// hyphens, and with O for 0 or I and L for 1.
func ParseID(code string) (ID, bool) {
	code = strings.NewReplacer(" ", "", "-", "", "O", "0", "I", "1", "L", "1").Replace(strings.ToUpper(code))
	if len(code) != codeLen {
		return 0, false
	}
	var id ID
	for i := range codeLen {
		digit := strings.IndexByte(codeDigits, code[i])
		if digit < 0 {
			return 0, false
		}
		id = id*32 + ID(digit)
	}
	return id, true
}
