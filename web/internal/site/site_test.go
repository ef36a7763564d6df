package site

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"io"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/andybalholm/brotli"
)

func sample() Source {
	return Source{
		Static: Files{
			"index.html":   []byte("{{.Splash}} {{.URL}}preview.png {{.Version}}"),
			"css/b.css":    []byte("b"),
			"css/a.css":    []byte("a"),
			splashStyle:    []byte("splash"),
			"js/sw.js":     []byte("sw"),
			"js/loader.js": []byte("loader"),
			"icon.png":     []byte("icon"),
		},
		Page: []byte("page"), Worker: []byte("worker"), WasmExec: []byte("exec"),
		OnDemand:  map[string]Files{"extras": {"file": []byte("extra")}},
		Languages: map[string]Language{"en": {}, "de": {"ui": {"language": "Deutsch"}}},
		URL:       "https://example.org/q",
	}
}

func assemble(t *testing.T, src Source) Files {
	t.Helper()
	files, err := src.Assemble()
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func TestThePageNamesOnlyTheSplashStylesAndTheFullAddressOfItsPicture(t *testing.T) {
	files := assemble(t, sample())
	page := strings.Fields(string(files["index.html"]))
	if got := string(files[page[0]]); got != "splash" {
		t.Errorf("the page's stylesheet is %q", got)
	}
	if rest := (Files{}).addAsset("style.css", []byte("a\nb\n")); files[rest] == nil {
		t.Errorf("the other styles are not joined as %s", rest)
	}
	if page[1] != "https://example.org/q/preview.png" {
		t.Errorf("the picture is %q", page[1])
	}
}

func TestTheVersionChangesWithAnySourceAndOnlyThen(t *testing.T) {
	base := assemble(t, sample())
	if base.digest() != assemble(t, sample()).digest() {
		t.Error("one source gave two sites")
	}
	changes := map[string]func(*Source){
		"page":      func(s *Source) { s.Page[0]++ },
		"worker":    func(s *Source) { s.Worker[0]++ },
		"wasm_exec": func(s *Source) { s.WasmExec[0]++ },
		"on demand": func(s *Source) { s.OnDemand["extras"]["file"][0]++ },
		"language":  func(s *Source) { s.Languages["de"]["ui"]["home"] = "Start" },
		"relay":     func(s *Source) { s.Relay = "/relay" },
		"address":   func(s *Source) { s.URL = "" },
	}
	for name := range sample().Static {
		changes[name] = func(s *Source) { s.Static[name] = append(s.Static[name], ' ') }
	}
	version := func(site Files) string { return strings.Fields(string(site["index.html"]))[2] }
	for what, change := range changes {
		src := sample()
		change(&src)
		changed := assemble(t, src)
		if version(changed) == version(base) {
			t.Errorf("a change of %s left the version as it was", what)
		}
		for name, content := range changed {
			lasting := strings.HasPrefix(name, "assets/") || strings.HasPrefix(name, "on-demand/")
			if old, ok := base[name]; ok && lasting && !bytes.Equal(old, content) {
				t.Errorf("a change of %s gave %s another content", what, name)
			}
		}
	}
}

func TestOnlyAWebSocketOrAPathNamesARelay(t *testing.T) {
	for address, good := range map[string]bool{
		"": true, "/relay": true, "ws://192.168.1.5:9001": true, "wss://name:word@relay.example.org/mqtt?a=b": true,
		"relay.example.org": false, "https://example.org/": false, "//example.org": false, "wss://": false,
		"wss://*.example.org": false, "wss://example.org; script-src *": false, "wss://example.org/#": false,
	} {
		src := sample()
		src.Relay = address
		if _, err := src.Assemble(); (err == nil) != good {
			t.Errorf("%q: %v", address, err)
		}
	}
}

func compressed(t *testing.T, src Source, cache string) Files {
	t.Helper()
	files := assemble(t, src)
	if err := files.Compress(cache); err != nil {
		t.Fatal(err)
	}
	return files
}

func TestTheCacheNeverChangesTheSiteAndHoldsOneBuild(t *testing.T) {
	next, clean := sample(), t.TempDir()
	next.Page[0]++
	want := compressed(t, next, clean)

	for what, damage := range map[string]func([]byte) []byte{
		"whole":    func(br []byte) []byte { return br },
		"cut off":  func(br []byte) []byte { return br[:len(br)-1] },
		"replaced": func([]byte) []byte { return packBrotli([]byte("something else")) },
	} {
		cache := t.TempDir()
		compressed(t, sample(), cache)
		changeAll(t, cache, damage)
		if got := compressed(t, next, cache); got.digest() != want.digest() {
			t.Errorf("a cache whose files are %s gives another site", what)
		}
		if got, want := filesIn(t, cache), filesIn(t, clean); got.digest() != want.digest() {
			t.Errorf("a cache whose files were %s holds %v, want %v", what, got.names(), want.names())
		}
	}
}

func TestAnUnchangedFileIsNotCompressedAgain(t *testing.T) {
	cache := t.TempDir()
	compressed(t, sample(), cache)
	// Another quality spells the same content in a way that can be recognised.
	respell := func(br []byte) []byte {
		var packed bytes.Buffer
		content, _ := io.ReadAll(brotli.NewReader(bytes.NewReader(br)))
		pack(brotli.NewWriterLevel(&packed, brotli.BestSpeed), content)
		return packed.Bytes()
	}
	changeAll(t, cache, respell)
	files := compressed(t, sample(), cache)
	if fresh := packBrotli(files["sw.js"]); bytes.Equal(files["sw.js.br"], fresh) || !bytes.Equal(files["sw.js.br"], respell(fresh)) {
		t.Error("sw.js.br did not come from the cache")
	}
}

func filesIn(t *testing.T, dir string) Files {
	t.Helper()
	files, err := read(os.DirFS(dir))
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func changeAll(t *testing.T, dir string, change func([]byte) []byte) {
	t.Helper()
	files := filesIn(t, dir)
	for name, content := range files {
		files[name] = change(content)
	}
	if err := files.replace(dir); err != nil {
		t.Fatal(err)
	}
}

func TestCompressedFormsHoldTheSameBytes(t *testing.T) {
	files := compressed(t, sample(), t.TempDir())
	gz, err := gzip.NewReader(bytes.NewReader(files["sw.js.gz"]))
	if err != nil {
		t.Fatal(err)
	}
	for name, r := range map[string]io.Reader{"gzip": gz, "brotli": brotli.NewReader(bytes.NewReader(files["sw.js.br"]))} {
		if got, err := io.ReadAll(r); err != nil || !bytes.Equal(got, files["sw.js"]) {
			t.Errorf("%s gave %q, %v", name, got, err)
		}
	}

	packed, err := files.Zip()
	if err != nil {
		t.Fatal(err)
	}
	archive, err := zip.NewReader(bytes.NewReader(packed), int64(len(packed)))
	if err != nil {
		t.Fatal(err)
	}
	if got, err := read(archive); err != nil || !maps.EqualFunc(got, files, bytes.Equal) {
		t.Errorf("the zip holds %v, %v", got.names(), err)
	}
}

func TestWriteReplacesASiteAndNothingElse(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "dist")
	next := sample()
	next.Page[0]++
	for _, files := range []Files{assemble(t, sample()), assemble(t, next)} {
		if err := files.Write(dir); err != nil {
			t.Fatal(err)
		}
		if got, err := read(os.DirFS(dir)); err != nil || !maps.EqualFunc(got, files, bytes.Equal) {
			t.Errorf("the folder holds %v, %v", got.names(), err)
		}
	}
	for _, other := range []string{filepath.Dir(dir), filepath.Join(dir, "sw.js")} {
		if err := assemble(t, sample()).Write(other); err == nil {
			t.Errorf("%s was replaced", other)
		}
	}
}

func TestNoticesNameWhatIsCompiledIn(t *testing.T) {
	text, err := notices("../../..", EmptyPackage)
	if err != nil {
		t.Fatal(err)
	}
	for part, want := range map[string]bool{
		"The Go Authors": true, "Maxence Charriere": true, "github.com/google/uuid v": true, "chromedp": false,
	} {
		if bytes.Contains(text, []byte(part)) != want {
			t.Errorf("the notices mention %q: %v", part, !want)
		}
	}
}

// Each library leaves its name in Pyodide's program. One that has gone from a
// new Pyodide fails too, so that the list is looked at again.
func TestNoticesNameWhatPyodideBundles(t *testing.T) {
	if _, err := output("../..", "sh", "install-tools.sh", "site"); err != nil {
		t.Fatal(err)
	}
	text, err := notices("../../..", EmptyPackage)
	if err != nil {
		t.Fatal(err)
	}
	program, err := os.ReadFile("../../node_modules/pyodide/pyodide.asm.wasm")
	if err != nil {
		t.Fatal(err)
	}
	for library, trace := range map[string]string{
		"bzip2": "BZ2_bz", "CPython": "Py_Initialize", "Emscripten": "emscripten_", "expat": "expat_", "HACL": "Hacl_",
		"libffi": "ffi_call", "liblzma": "lzma_code", "libmpdec": "libmpdec", "mimalloc": "mimalloc",
		"SQLite": "sqlite3_open", "zlib": "deflate", "zstd": "ZSTD_compress",
	} {
		if bundled, named := bytes.Contains(program, []byte(trace)), bytes.Contains(text, []byte(": "+library+"\n=")); !bundled || !named {
			t.Errorf("%s is in Pyodide: %v, and in the notices: %v", library, bundled, named)
		}
	}
}
