package web

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"image/png"
	"math"
	"testing"
)

// animatedPNG joins frames into a file that loops, and rests on the last of them.
// A GIF would be about half as large again.
func animatedPNG(t *testing.T, frames []*image.RGBA) []byte {
	file := []byte("\x89PNG\r\n\x1a\n")
	write := func(kind string, fields ...any) {
		body := []byte(kind)
		for _, field := range fields {
			body, _ = binary.Append(body, binary.BigEndian, field) // all have a fixed size
		}
		file = binary.BigEndian.AppendUint32(file, uint32(len(body)-len(kind)))
		file = binary.BigEndian.AppendUint32(append(file, body...), crc32.ChecksumIEEE(body))
	}
	var sequence uint32
	next := func() uint32 { sequence++; return sequence - 1 }

	for i, frame := range changes(frames) {
		var still bytes.Buffer
		if err := (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&still, frame); err != nil {
			t.Fatal(err)
		}
		chunks := chunksOf(still.Bytes())
		if i == 0 {
			write("IHDR", chunks["IHDR"])
			write("acTL", uint32(len(frames)), uint32(0))
			write("PLTE", chunks["PLTE"])
			write("tRNS", chunks["tRNS"])
		}
		delay := uint16(frameTime)
		if i == len(frames)-1 {
			delay = lastFrameTime
		}
		const keep, drawOver = byte(0), byte(1)
		size := frame.Rect.Size()
		write("fcTL", next(), []uint32{uint32(size.X), uint32(size.Y), 0, 0}, delay, uint16(1000), keep, drawOver)
		if i == 0 {
			write("IDAT", chunks["IDAT"])
		} else {
			write("fdAT", next(), chunks["IDAT"])
		}
	}
	write("IEND")
	return file
}

// chunksOf returns the data of a PNG file's chunks, joined by kind.
func chunksOf(file []byte) map[string][]byte {
	chunks := map[string][]byte{}
	for rest := file[8:]; len(rest) > 0; {
		size, kind := binary.BigEndian.Uint32(rest), string(rest[4:8])
		chunks[kind], rest = append(chunks[kind], rest[8:8+size]...), rest[12+size:]
	}
	return chunks
}

// changes returns the frames in few colours, and transparent where they repeat the
// one before. That goes by runs of pixels, since lone holes compress badly.
func changes(frames []*image.RGBA) (changed []*image.Paletted) {
	const run = 12
	palette, nearest := paletteOf(frames), map[color.RGBA]uint8{}
	shown := image.NewPaletted(frames[0].Rect, palette)
	for _, frame := range frames {
		now := image.NewPaletted(frame.Rect, palette)
		for i := range now.Pix {
			c := pixel(frame, i)
			if _, known := nearest[c]; !known {
				nearest[c] = uint8(palette.Index(c))
			}
			now.Pix[i] = nearest[c]
		}
		for i := 0; i+run <= len(now.Pix); i += run {
			if was, is := shown.Pix[i:i+run], now.Pix[i:i+run]; bytes.Equal(was, is) {
				clear(is)
			} else {
				copy(was, is)
			}
		}
		changed = append(changed, now)
	}
	return changed
}

func pixel(frame *image.RGBA, i int) color.RGBA {
	return frame.RGBAAt(i%frame.Rect.Dx(), i/frame.Rect.Dx())
}

// paletteOf begins with transparency, and adds again and again the colour that is
// most missed: one that is both common and far from all those before it. Being
// common counts for a little less, or small bright things would lose their colours.
func paletteOf(frames []*image.RGBA) color.Palette {
	counts := map[color.RGBA]float64{}
	for _, frame := range frames {
		for i := 0; i < len(frame.Pix)/4; i += 7 {
			counts[pixel(frame, i)]++
		}
	}
	palette := color.Palette{color.RGBA{}}
	for len(palette) < filmColours {
		missed, most := color.RGBA{}, 0.0
		for c, count := range counts {
			near := palette.Convert(c).(color.RGBA)
			r, g, b, a := float64(c.R)-float64(near.R), float64(c.G)-float64(near.G), float64(c.B)-float64(near.B), float64(c.A)-float64(near.A)
			if harm := math.Pow(count, 0.7) * (r*r + g*g + b*b + a*a); harm > most {
				missed, most = c, harm
			}
		}
		palette = append(palette, missed)
	}
	return palette
}
