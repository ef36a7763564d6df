package site

import (
	"bytes"
	"encoding/binary"
)

// The start of the runtime's table of functions, in the form that it has had
// since Go 1.20. runtime/symtab.go calls it pcHeader, and an entry _func.
const functionsMagic = "\xf1\xff\xff\xff\x00\x00\x01\x08"

// Where the fields of the header are.
const (
	headerCount     = 8
	headerFiles     = 40 // the lists of files of each package, then their names
	headerTables    = 56 // the tables that map an address in a function to a value
	headerFunctions = 64
)

// Where the fields of a function's entry are.
const (
	entryFrameTable = 16
	entryFileTable  = 20
	entryTableCount = 28
	entryPackage    = 32 // and after it, the function's first line
	entryTables     = 44
)

// dropLines takes file names and line numbers out of a program's initial
// memory. The trace of a panic still names each function, and has "?:0" for its
// place. A table of another form than functionsMagic stays as it is.
func dropLines(memory []byte) {
	if bytes.Count(memory, []byte(functionsMagic)) != 1 {
		return
	}
	header := memory[bytes.Index(memory, []byte(functionsMagic)):]
	at := func(b []byte, offset int) int { return int(binary.LittleEndian.Uint32(b[offset:])) }
	tables, functions := header[at(header, headerTables):at(header, headerFunctions)], header[at(header, headerFunctions):]

	// The tables that the runtime needs move up together. Offset 0 means no table.
	kept, moved := []byte{0}, map[int]int{0: 0}
	keep := func(field []byte) {
		from := at(field, 0)
		if _, ok := moved[from]; !ok {
			moved[from] = len(kept)
			kept = append(kept, firstTable(tables[from:])...)
		}
		binary.LittleEndian.PutUint32(field, uint32(moved[from]))
	}
	for i := range at(header, headerCount) {
		entry := functions[at(functions, 8*i+4):] // a list of addresses and offsets comes first
		clear(entry[entryFileTable:][:8])         // and the table of lines
		clear(entry[entryPackage:][:8])
		keep(entry[entryFrameTable:])
		for j := range at(entry, entryTableCount) {
			keep(entry[entryTables+4*j:])
		}
	}
	clear(header[at(header, headerFiles):at(header, headerFunctions)])
	copy(tables, kept)
}

// firstTable returns the table at the start of tables: at least one pair of
// numbers, then a zero.
func firstTable(tables wasmReader) []byte {
	rest := tables
	for rest.skip(2); rest[0] != 0; {
		rest.skip(2)
	}
	return tables[:len(tables)-len(rest)+1]
}
