package site

import (
	"bytes"
	"compress/gzip"
	"io"
	"path"

	"github.com/andybalholm/brotli"
)

// Quality 11 saves players an eighth of what 9 would send, and takes several times as long.
const brotliQuality = 11

// Compress adds NAME.gz and NAME.br beside each file that is not a picture,
// for a server to send in its place.
func (f Files) Compress() {
	for _, name := range f.names() {
		if path.Ext(name) == ".png" {
			continue
		}
		f[name+".gz"] = Gzip(f[name])
		var packed bytes.Buffer
		pack(brotli.NewWriterOptions(&packed, brotli.WriterOptions{Quality: brotliQuality, LGWin: 24}), f[name])
		f[name+".br"] = packed.Bytes()
	}
}

// Gzip returns content at gzip's best compression.
func Gzip(content []byte) []byte {
	var packed bytes.Buffer
	w, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // fails only for an unknown level
	pack(w, content)
	return packed.Bytes()
}

// pack runs content through a compressor that writes to memory, and so cannot fail.
func pack(w io.WriteCloser, content []byte) {
	w.Write(content)
	w.Close()
}
