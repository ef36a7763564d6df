// Package input reads the files that a user names, within the limit on their
// size. It imports only tracks and the standard library.
package input

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"quadrille/tracks"
)

// File reads the file with a name.
func File(name string) (tracks.File, error) {
	f, err := os.Open(name)
	if err != nil {
		return tracks.File{}, plain(name, err)
	}
	defer f.Close()
	return Read(name, f)
}

// Read reads a stream as if it were a file with a name.
func Read(name string, r io.Reader) (tracks.File, error) {
	data, err := io.ReadAll(io.LimitReader(r, tracks.MaxFileSize+1))
	if err != nil {
		return tracks.File{}, plain(name, err)
	}
	if len(data) > tracks.MaxFileSize {
		return tracks.File{}, fmt.Errorf("%s: the file is larger than the limit of %d MB", name, tracks.MaxFileSize>>20)
	}
	return tracks.File{Name: name, Data: data}, nil
}

// plain words an error without the system call that met it.
func plain(name string, err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return fmt.Errorf("%s: %w", name, err)
}
