package site

import (
	"bytes"
	"slices"
	"testing"
)

func TestJoinedSegmentsFillTheSameMemory(t *testing.T) {
	header, before, after := []byte("\x00asm\x01\x00\x00\x00"), []byte{5, 3, 1, 0, 1}, []byte{0, 2, 1, 'x'}
	program := slices.Concat(header, before, []byte{
		11, 0x90, 0x80, 0x80, 0x80, 0, // the linker pads a section's size
		2,
		0, 0x41, 0xc0, 0, 0x0b, 2, 'c', 'd', // as a signed number, 64 takes two bytes
		0, 0x41, 3, 0x0b, 2, 'a', 'b',
	}, after)
	memory := make([]byte, 66)
	copy(memory[3:], "ab")
	copy(memory[64:], "cd")

	want := slices.Concat(header, before, []byte{11, 72, 1, 0, 0x41, 0, 0x0b, 66}, memory, after)
	if got := shrink(program); !bytes.Equal(got, want) {
		t.Errorf("got  %v\nwant %v", got, want)
	}
}
