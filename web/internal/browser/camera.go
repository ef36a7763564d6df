package browser

import (
	"bytes"
	"fmt"
	"image"
	"image/draw"
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"
)

// Camera gives a profile a camera that sees a still picture, whose sides are even.
// The profile is OnDisk, and has still to be permitted the camera.
func Camera(t testing.TB, sight image.Image) Option {
	t.Helper()
	grey := image.NewGray(image.Rectangle{Max: sight.Bounds().Size()})
	draw.Draw(grey, grey.Rect, sight, sight.Bounds().Min, draw.Src)
	video := fmt.Appendf(nil, "YUV4MPEG2 W%d H%d F10:1 Ip A1:1 C420jpeg\nFRAME\n%s%s",
		grey.Rect.Dx(), grey.Rect.Dy(), grey.Pix, bytes.Repeat([]byte{128}, len(grey.Pix)/2))
	file := filepath.Join(t.TempDir(), "camera.y4m")
	if err := os.WriteFile(file, video, 0o600); err != nil {
		t.Fatal(err)
	}
	return func(p *profile) {
		p.onDisk = true
		p.flags = append(p.flags, chromedp.Flag("use-fake-device-for-media-stream", true), chromedp.Flag("use-file-for-fake-video-capture", file))
	}
}
