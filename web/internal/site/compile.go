package site

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// The packages of the site's two programs.
const (
	PagePackage   = "./app/wasm"
	WorkerPackage = "./bots/worker"
)

// EmptyPackage is the go-app page that the app is measured against. With
// [LoadUntrimmed] it gets none of the savings.
const EmptyPackage = "./web/testdata/empty"

// Inlining makes the download larger, so the page has it only in these packages,
// where its time goes. The worker, which thinks, has it everywhere.
var inlined = []string{"runtime", "internal/...", "math/...", "sync/...", "syscall/js", "unicode/utf8", "quadrille/engine/..."}

// compile builds a main package of the module at root for WebAssembly. The
// result stays in root/.cache, which lets go skip linking an unchanged program.
func compile(root, modfile, pkg string) ([]byte, error) {
	out, err := filepath.Abs(filepath.Join(root, ".cache", "wasm", filepath.Base(modfile), pkg+".wasm"))
	if err != nil {
		return nil, err
	}
	args := []string{"build", "-modfile=" + modfile, "-trimpath", "-ldflags=-s -w", "-o", out,
		"-buildvcs=false", // or every commit would be an update for every player
	}
	if pkg == PagePackage {
		args = append(args, "-gcflags=all=-l")
		for _, pattern := range inlined {
			args = append(args, "-gcflags="+pattern+"=")
		}
	}
	_, err = goJS(root, append(args, pkg)...)
	if err != nil {
		return nil, err
	}
	program, err := os.ReadFile(out)
	if err != nil || pkg == EmptyPackage {
		return program, err
	}
	return shrink(program, modfile == untrimmed), nil
}

func wasmExec(root string) ([]byte, error) {
	goroot, err := goJS(root, "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	return os.ReadFile(filepath.Join(goroot, "lib", "wasm", "wasm_exec.js"))
}

// goJS runs the go command in root, with the browser as its target.
func goJS(root string, args ...string) (string, error) {
	var stderr bytes.Buffer
	cmd := exec.Command("go", args...)
	cmd.Dir = root
	cmd.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w\n%s", strings.Join(args, " "), err, &stderr)
	}
	return strings.TrimSpace(string(out)), nil
}
