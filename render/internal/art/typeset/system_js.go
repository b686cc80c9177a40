package typeset

import (
	"fmt"
	"image/color"
	"math"
	"sync"
	"syscall/js"

	"github.com/hajimehoshi/ebiten/v2"
)

// A page may not read the system's fonts, but the browser will write with them on a canvas.
type browserFont struct{}

// systemFont cannot tell what the browser lacks.
func systemFont(string, int, font) (chosen font, found bool) { return browserFont{}, true }

var slate = sync.OnceValue(func() js.Value {
	canvas := js.Global().Get("OffscreenCanvas").New(1, 1)
	return canvas.Call("getContext", "2d", map[string]any{"willReadFrequently": true})
})

// A browserPen belongs to one run, and keeps its picture.
type browserPen struct {
	font      string
	size      float64
	backwards bool
	picture   *ebiten.Image
	// coloured is for emoji, which take no colour from the text.
	coloured bool
}

func (browserFont) pen(size float64, weight int, backwards bool) pen {
	return &browserPen{font: fmt.Sprintf("%d %gpx sans-serif", weight, size), size: size, backwards: backwards}
}

func (p *browserPen) width(run string) float64 {
	slate().Set("font", p.font)
	return slate().Call("measureText", run).Get("width").Float()
}

func (p *browserPen) edge(run string, at int) float64 {
	if p.backwards {
		return p.width(run) - p.width(run[:at])
	}
	return p.width(run[:at])
}

// margin is the room on every side of the run's baseline, for what hangs out.
func (p *browserPen) margin() float64 { return math.Ceil(1.3 * p.size) }

func (p *browserPen) write(run string) {
	width, height := int(p.width(run)+2*p.margin()), int(2*p.margin())
	s := slate()
	s.Get("canvas").Set("width", width)
	s.Get("canvas").Set("height", height)
	s.Set("font", p.font)
	s.Set("fillStyle", "white")
	s.Set("textAlign", "left")
	if p.backwards {
		s.Set("direction", "rtl")
	}
	s.Call("fillText", run, p.margin(), p.margin())
	pixels := make([]byte, 4*width*height)
	js.CopyBytesToGo(pixels, s.Call("getImageData", 0, 0, width, height).Get("data"))
	for at := 0; at < len(pixels); at += 4 {
		alpha := int(pixels[at+3])
		for i := at; i < at+3; i++ {
			p.coloured = p.coloured || alpha == 255 && pixels[i] < 200
			pixels[i] = byte(int(pixels[i]) * alpha / 255)
		}
	}
	p.picture = ebiten.NewImage(width, height)
	p.picture.WritePixels(pixels)
}

func (p *browserPen) draw(dst *ebiten.Image, run string, left, baseline float64, c color.Color) {
	if p.picture == nil {
		p.write(run)
	}
	var options ebiten.DrawImageOptions
	options.GeoM.Translate(math.Round(left)-p.margin(), baseline-p.margin())
	options.ColorScale.ScaleWithColor(c)
	if p.coloured {
		alpha := options.ColorScale.A()
		options.ColorScale.Reset()
		options.ColorScale.ScaleAlpha(alpha)
	}
	dst.DrawImage(p.picture, &options)
}
