package site

import (
	"encoding/binary"
	"slices"
)

// The opcodes that tighten reads or writes.
const (
	unreachable = 0x00
	block       = 0x02
	loop        = 0x03
	ifThen      = 0x04
	end         = 0x0b
	br          = 0x0c
	brIf        = 0x0d
	brTable     = 0x0e
	ret         = 0x0f
	localGet    = 0x20
	localSet    = 0x21
	firstLoad   = 0x28
	firstStore  = 0x36
	lastStore   = 0x3e
	i32Const    = 0x41
	i64Const    = 0x42
	i32Add      = 0x6a
	i64Add      = 0x7c
	wrap        = 0xa7 // i32.wrap_i64
	extend      = 0xad // i64.extend_i32_u

	noResult = 0x40 // the type of a block
)

// tighten rewrites three habits of Go's compiler in the body of a function.
// Code that it does not recognise stays as it is.
//
// So that a goroutine can stop and go on at any call, Go lays out a function thus:
//
//	block                       ;; left in order to unwind the stack
//	  loop
//	    block block block
//	      local.get 0           ;; the place to go to
//	      br_table 0 0 1 2
//	    end PART end PART end PART
//	  end
//	  unreachable
//	end
//	i32.const 1
func tighten(body wasmReader) []byte {
	rest := body
	rest.skip(2 * rest.number()) // the local variables, as counts and types
	out := slices.Clone(body[:len(body)-len(rest)])
	code, ok := decode(rest)
	if !ok {
		return body
	}
	unwinds := code[max(0, len(code)-4):].startsWith(unreachable, end, i32Const, end) && code[len(code)-2].number() == 1

	var (
		depth   int   // of the blocks that are open
		restart = -1  // the depth of the loop
		places  []int // for each place, the depth of the block whose end it follows
		ahead   int   // blocks of places are open up to this depth
	)
	for len(code) > 0 {
		first, used := code[0], 1
		switch first.op() {
		case block, loop, ifThen:
			if depth++; first.op() == loop && places == nil {
				restart = depth
			}
		case end:
			depth--
			ahead = min(ahead, depth)
		case brTable:
			if places == nil {
				table := wasmReader(first[1:])
				for range table.number() + 1 {
					places = append(places, depth-table.number())
				}
				ahead = depth
			}
		}

		switch {
		// Every jump sets local 0 and goes round by the table. One that goes
		// forward can leave the right block directly.
		case code.startsWith(i32Const, localSet, br) && code[1].number() == 0 && depth-code[2].number() == restart &&
			first.number() < len(places) && places[first.number()] <= ahead:
			out, used = binary.AppendUvarint(append(out, br), uint64(depth-places[first.number()])), 3

		// After each call comes a branch to the outermost block, by a depth
		// that differs every time. A return is longer, but always the same.
		case unwinds && first.op() == brIf && first.number() == depth-1:
			out = append(out, ifThen, noResult, i32Const, 1, ret, end)

		// An address on the stack is worked out in 64 bits, where the load or
		// store that uses it could add the offset itself.
		case code.startsWith(extend, i64Const, i64Add, wrap) && !code[1].negative():
			if used = 4; !code[used:].addOffset(code[1].number()) {
				out = append(append(append(out, i32Const), code[1][1:]...), i32Add)
			}
		case code.startsWith(extend, wrap):
			used = 2

		default:
			out = append(out, first...)
		}
		code = code[used:]
	}
	return out
}

// An instruction is an opcode and its operands, as they are encoded.
type instruction []byte

func (i instruction) op() byte { return i[0] }

// number returns the first operand, which must not be negative.
func (i instruction) number() int {
	operands := wasmReader(i[1:])
	return operands.number()
}

// negative tells the sign of a constant.
func (i instruction) negative() bool { return i[len(i)-1]&0x40 != 0 }

type instructions []instruction

// decode fails at an instruction whose length it does not know.
func decode(r wasmReader) (code instructions, ok bool) {
	for len(r) > 0 {
		start := r
		switch op := r.bytes(1)[0]; {
		case op <= 0x01, op == 0x05, op == end, op == ret, op == 0x1a, op == 0x1b, 0x45 <= op && op <= 0xc4:
			// unreachable, nop, else, drop, select and all arithmetic have no operands
		case op <= ifThen, op == br, op == brIf, op == 0x10, localGet <= op && op <= 0x24, 0x3f <= op && op <= i64Const:
			r.skip(1) // also call, the variables and the memory's size
		case op == 0x11, firstLoad <= op && op <= lastStore:
			r.skip(2) // also call_indirect
		case op == brTable:
			r.skip(r.number() + 1)
		case op == 0x43: // f32.const
			r.bytes(4)
		case op == 0x44: // f64.const
			r.bytes(8)
		case op == 0xfc && r[0] <= 7: // saturating conversions
			r.skip(1)
		case op == 0xfc && r[0] == 10: // memory.copy
			r.skip(3)
		case op == 0xfc && r[0] == 11: // memory.fill
			r.skip(2)
		default:
			return nil, false
		}
		code = append(code, instruction(start[:len(start)-len(r)]))
	}
	return code, true
}

func (code instructions) startsWith(ops ...byte) bool {
	return len(code) >= len(ops) && slices.EqualFunc(code[:len(ops)], ops, func(i instruction, op byte) bool { return i.op() == op })
}

// addOffset adds to the offset of the load or store whose address is on top of
// the stack before code, if only a plain expression comes between them.
func (code instructions) addOffset(offset int) bool {
	above := 0 // values on top of the address
	for n, i := range code {
		switch op := i.op(); {
		case above == 0 && firstLoad <= op && op < firstStore, above == 1 && firstStore <= op && op <= lastStore:
			old := wasmReader(i[2:]) // after the alignment
			code[n] = binary.AppendUvarint(slices.Clone(i[:2]), uint64(old.number()+offset))
			return true
		case op == localGet, op == i32Const, op == i64Const:
			above++
		case above >= 1 && (firstLoad <= op && op < firstStore || op == wrap || op == extend):
		case above >= 2 && i64Add <= op && op <= 0x8a: // i64.add to i64.rotr
			above--
		default:
			return false
		}
	}
	return false
}
