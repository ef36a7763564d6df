package site

import (
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"strings"
)

// constants are what a script knows as `build`.
type constants map[string]any

func (c constants) declaration() []byte { return fmt.Appendf(nil, "const build = %s;\n", c.json()) }

func (c constants) json() []byte {
	object, err := json.Marshal(c)
	if err != nil {
		panic(err) // constants are plain data
	}
	return object
}

// starter returns a script that starts a Go program, with all that it needs in
// one file. The block keeps its names out of the global scope.
func (src Source) starter(name string, build constants) []byte {
	return fmt.Appendf(nil, "%s\n{\n%s\n%s\n%s}\n",
		src.WasmExec, build.declaration(), src.Static["js/instantiate.js"], src.Static["js/"+name])
}

// serviceWorker returns the script that keeps site for use offline.
func (src Source) serviceWorker(site Files, version string, languages []offer) []byte {
	files, onDemand := map[string]string{}, map[string]string{}
	for name, content := range site {
		sum := sha256.Sum256(content)
		integrity := "sha256-" + base64.StdEncoding.EncodeToString(sum[:])
		switch {
		case strings.HasPrefix(name, "on-demand/"):
			onDemand[name] = integrity
		case name != "preview.png": // only chat programs ask for it
			files[name] = integrity
		}
	}
	translations := map[string]map[string]string{}
	for _, language := range languages {
		if language.Path != "" {
			translations[language.Tag] = map[string]string{language.Path: files[language.Path]}
			delete(files, language.Path)
		}
	}
	build := constants{"version": version, "files": files, "onDemand": onDemand, "translations": translations}
	return append(build.declaration(), src.Static["js/sw.js"]...)
}
