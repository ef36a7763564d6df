package site

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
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
	if got := shrink(program, false); !bytes.Equal(got, want) {
		t.Errorf("got  %v\nwant %v", got, want)
	}
}

// Go's own tests of these packages switch goroutines, grow stacks, collect
// garbage and recover from panics.
func TestShrunkProgramsPassTheirTests(t *testing.T) {
	for _, pkg := range []string{"sync", "encoding/json"} {
		if out, err := runShrunk(t, []string{"test", "-c", pkg}, false, "-test.short", "-test.run=^Test"); err != nil {
			t.Errorf("%s: %v\n%s", pkg, err, out)
		}
	}
}

func TestAPanicNamesItsFunctionsWithOrWithoutLines(t *testing.T) {
	for keepLines, want := range map[bool]string{true: "panics/main.go:7", false: "\t?:0"} {
		out, _ := runShrunk(t, []string{"build", "./testdata/panics"}, keepLines)
		for _, part := range []string{"index out of range", "main.inner(", "main.main(", want} {
			if !strings.Contains(out, part) {
				t.Errorf("with keepLines %v, the trace lacks %q:\n%s", keepLines, part, out)
			}
		}
	}
}

// runShrunk makes a program with a go command, and runs it shrunk in Node.js.
func runShrunk(t *testing.T, command []string, keepLines bool, args ...string) (string, error) {
	t.Helper()
	if testing.Short() {
		t.Skip("compiles for WebAssembly")
	}
	file := filepath.Join(t.TempDir(), "program.wasm")
	if _, err := goJS(".", slices.Insert(command, 1, "-o", file)...); err != nil {
		t.Fatal(err)
	}
	program, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(file, shrink(program, keepLines), 0o644); err != nil {
		t.Fatal(err)
	}
	goroot, err := goJS(".", "env", "GOROOT")
	if err != nil {
		t.Fatal(err)
	}
	run := exec.Command(filepath.Join(goroot, "lib", "wasm", "go_js_wasm_exec"), append([]string{file}, args...)...)
	run.Env = []string{"PATH=" + os.Getenv("PATH")} // there is room for only a small environment
	out, err := run.CombinedOutput()
	return string(out), err
}
