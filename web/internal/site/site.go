// Package site builds the static site: it compiles the two Go programs and
// joins them with web/static.
//
// It imports nothing of Quadrille; it runs the go command, npm, esbuild and
// Lightning CSS.
package site

import (
	"bytes"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"text/template"
)

// Source is everything that a site is made from.
type Source struct {
	Static   Files            // web/static, and the licences
	Borrowed Files            // the fonts and icons that its styles name
	Page     []byte           // the page's program
	Worker   []byte           // the worker's program
	WasmExec []byte           // wasm_exec.js of the Go that compiled them
	OnDemand map[string]Files // folders, by name, whose files are fetched only when used

	// Languages has the catalogue of messages in each language, by its tag.
	Languages map[string]Language

	// URL is the site's public address, or empty. It serves only the picture
	// of chat previews, which most chat programs want by its full address.
	URL string

	// Relay is the address of the site's relay, or empty. See [CheckRelay].
	Relay string
}

// Load reads the source from the module at root, and compiles the packages
// page and worker against a copy of go-app that lacks what they never use.
func Load(root, page, worker string) (Source, error) {
	modfile, err := trimGoApp(root)
	if err != nil {
		return Source{}, fmt.Errorf("trimming go-app, which -untrimmed leaves out: %w", err)
	}
	return load(root, modfile, page, worker)
}

// untrimmed is the modfile of [LoadUntrimmed].
const untrimmed = "go.mod"

// LoadUntrimmed is Load with go-app as it is published, and with line numbers
// for the trace of a panic.
func LoadUntrimmed(root, page, worker string) (Source, error) {
	return load(root, untrimmed, page, worker)
}

func load(root, modfile, page, worker string) (src Source, err error) {
	if src.Static, err = read(os.DirFS(filepath.Join(root, "web", "static"))); err != nil {
		return src, err
	}
	if src.Static["licence.txt"], err = os.ReadFile(filepath.Join(root, "LICENSE")); err != nil {
		return src, err
	}
	if src.Languages, err = readLanguages(os.DirFS(filepath.Join(root, messagesFolder))); err != nil {
		return src, err
	}
	if src.OnDemand, err = onDemandFolders(root); err != nil {
		return src, err
	}
	if err = lowerStyles(root, src.Static); err != nil {
		return src, err
	}
	if src.Borrowed, err = borrow(root, src.Static); err != nil {
		return src, err
	}
	if src.Static["notices.txt"], err = notices(root, page, worker); err != nil {
		return src, err
	}
	if src.WasmExec, err = wasmExec(root); err != nil {
		return src, err
	}
	if src.Page, err = compile(root, modfile, page); err != nil {
		return src, err
	}
	src.Worker, err = compile(root, modfile, worker)
	return src, err
}

const splashStyle = "css/splash.css"

// firstStyles are all that the first paint waits for: those of the home page, as
// which the loading page is laid out. The loader fetches the others beside the program.
var firstStyles = []string{"css/base.css", "css/controls.css", "css/pages.css", "css/home.css", splashStyle}

// Assemble returns the site. The same source gives the same bytes.
//
// Whatever is under assets/ and on-demand/ has a digest in its path, so a path
// there never changes its content.
func (src Source) Assemble() (Files, error) {
	if err := CheckRelay(src.Relay); err != nil {
		return nil, err
	}
	site := Files{}
	var first, style []byte
	for _, name := range firstStyles {
		first = append(first, src.Static[name]...)
	}
	for _, name := range src.Static.names() {
		switch {
		case slices.Contains(firstStyles, name):
		case path.Dir(name) == "css":
			style = append(append(style, src.Static[name]...), '\n')
		case path.Dir(name) != "js" && name != "index.html":
			site[name] = src.Static[name]
		}
	}
	folders := map[string]string{}
	for name, files := range src.OnDemand {
		folders[name] = "on-demand/" + name + "." + files.digest() + "/"
		for file, content := range files {
			site[folders[name]+file] = content
		}
	}

	languages := site.addLanguages(src.Languages)
	pageWasm := site.addAsset("app.wasm", src.Page)
	workerWasm := site.addAsset("worker.wasm", src.Worker)
	worker := site.addAsset("worker.js", src.starter("worker.js", constants{"wasm": path.Base(workerWasm)}))
	version := Files{
		"site":      []byte(site.digest()),
		"static":    []byte(src.Static.digest()),
		"borrowed":  []byte(src.Borrowed.digest()),
		"url":       []byte(src.URL),
		"relay":     []byte(src.Relay),
		"wasm_exec": src.WasmExec,
	}.digest()
	loader := src.starter("loader.js", constants{
		"version": version, "wasmSize": len(src.Page), "worker": worker, "onDemand": folders,
		"style": site.addStyle("style.css", style, src.Borrowed),
	})

	page, err := src.page(map[string]string{
		"Version": version,
		"Relay":   template.HTMLEscapeString(src.Relay),
		"Program": pageWasm,
		"Early":   site.addAsset("early.js", fmt.Appendf(nil, "%s(%s);\n", src.Static["js/early.js"], constants{"languages": languages}.json())),
		"Splash":  site.addStyle("splash.css", first, src.Borrowed),
		"Loader":  site.addAsset("loader.js", loader),
	})
	if err != nil {
		return nil, err
	}
	site["sw.js"] = src.serviceWorker(site, version, languages)
	site["index.html"] = page
	return site, nil
}

func (src Source) page(fields map[string]string) ([]byte, error) {
	page, err := template.New("index.html").Option("missingkey=error").
		Funcs(template.FuncMap{"say": src.Languages[english].say}).Parse(string(src.Static["index.html"]))
	if err != nil {
		return nil, err
	}
	fields["URL"] = ""
	if src.URL != "" {
		fields["URL"] = template.HTMLEscapeString(strings.TrimSuffix(src.URL, "/") + "/")
	}
	var html bytes.Buffer
	err = page.Execute(&html, fields)
	return html.Bytes(), err
}
