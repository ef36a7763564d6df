package server

import (
	"io/fs"
	"os"
)

// A Folder is a file system that no symbolic link leads out of. Unlike an
// os.Root it outlives a new build, which replaces the folder itself.
type Folder string

// Open implements [fs.FS].
func (f Folder) Open(name string) (fs.File, error) {
	if !fs.ValidPath(name) {
		return nil, &fs.PathError{Op: "open", Path: name, Err: fs.ErrInvalid}
	}
	return os.OpenInRoot(string(f), name)
}
