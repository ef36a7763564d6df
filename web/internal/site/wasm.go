package site

import (
	"encoding/binary"
	"slices"
)

// Parts of WebAssembly's binary format. Its unsigned integers are Go's uvarints.
const (
	wasmHeaderSize = 8
	codeSection    = 10
	dataSection    = 11
)

// shrink returns a program of Go's linker in a form that does the same and
// compresses better. Binaryen's wasm-opt saves less and is slow: see
// docs/figures.md.
func shrink(program []byte, keepLines bool) []byte {
	in := wasmReader(program)
	out := slices.Clone(in.bytes(wasmHeaderSize))
	for len(in) > 0 {
		id, section := in.bytes(1)[0], in.vector()
		switch id {
		case codeSection:
			section = tightenAll(section)
		case dataSection:
			memory := initialMemory(section)
			if !keepLines {
				dropLines(memory)
			}
			// The linker leaves out every run of eight zeros, which makes up to
			// 100,000 segments. Their headers compress far worse than the zeros
			// would, so this is one segment, for memory 0, at address 0.
			section = appendVector([]byte{1, 0, i32Const, 0, end}, memory)
		}
		out = appendVector(append(out, id), section)
	}
	return out
}

// tightenAll returns a code section with each function tightened.
func tightenAll(section wasmReader) []byte {
	count := section.number()
	out := binary.AppendUvarint(nil, uint64(count))
	for range count {
		out = appendVector(out, tighten(section.vector()))
	}
	return out
}

// initialMemory returns what a data section puts in memory, from address 0.
func initialMemory(section wasmReader) []byte {
	var memory []byte
	for range section.number() {
		section.bytes(2)            // memory 0, i32Const
		address := section.number() // signed, but never negative
		section.bytes(1)            // end
		data := section.vector()
		memory = append(memory, make([]byte, max(0, address+len(data)-len(memory)))...)
		copy(memory[address:], data)
	}
	return memory
}

func appendVector(out, content []byte) []byte {
	return append(binary.AppendUvarint(out, uint64(len(content))), content...)
}

// A wasmReader is the unread rest of a well-formed program.
type wasmReader []byte

func (r *wasmReader) bytes(n int) []byte {
	head := (*r)[:n]
	*r = (*r)[n:]
	return head
}

func (r *wasmReader) number() int {
	value, size := binary.Uvarint(*r)
	r.bytes(size)
	return int(value)
}

// skip passes over some numbers, signed or not.
func (r *wasmReader) skip(count int) {
	for count > 0 {
		if r.bytes(1)[0] < 0x80 {
			count--
		}
	}
}

func (r *wasmReader) vector() []byte { return r.bytes(r.number()) }
