package site

import (
	"os"
	"path/filepath"
	"strings"
)

// onDemandFolders returns what only some players fetch: Python, and a folder
// for each script in web/on-demand.
func onDemandFolders(root string) (map[string]Files, error) {
	web := filepath.Join(root, "web")
	if _, err := output(web, "sh", "install-tools.sh", "site"); err != nil {
		return nil, err
	}
	python, err := pythonFolder(web)
	if err != nil {
		return nil, err
	}
	folders := map[string]Files{"python": python}
	scripts, err := os.ReadDir(filepath.Join(web, "on-demand"))
	if err != nil {
		return nil, err
	}
	for _, script := range scripts {
		bundled, err := bundle(web, "on-demand/"+script.Name())
		if err != nil {
			return nil, err
		}
		folders[strings.TrimSuffix(script.Name(), ".js")] = Files{script.Name(): bundled}
	}
	return folders, nil
}

// bundle joins a script with the packages that it imports.
func bundle(web, entry string, flags ...string) ([]byte, error) {
	esbuild, err := filepath.Abs(filepath.Join(web, "node_modules", ".bin", "esbuild"))
	if err != nil {
		return nil, err
	}
	return output(web, esbuild, append(flags, "--bundle", "--minify", "--target="+Oldest, "--log-level=error", entry)...)
}
