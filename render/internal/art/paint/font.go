package paint

import (
	"bytes"
	"image"
	"image/color"
	"math"
	"slices"
	"sort"
	"strings"
	"sync"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/text/v2"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/gofont/goregular"
)

// A Font is a Go font at a size. Beyond Latin, Greek and Cyrillic letters it has
// ″ ½ ¼ ← ↑ → ↓ … · × − – • ≤ ≥ ▲ ▼ ◄ ► ● ○ ■ □ ∞; for other signs use an Icon.
type Font struct{ face *text.GoTextFace }

// A family is one weight, with the faces made from it so far.
type family struct {
	source func() (*text.GoTextFaceSource, error)
	faces  map[float64]*text.GoTextFace
}

var regular, medium, bold, mono = load(goregular.TTF), load(gomedium.TTF), load(gobold.TTF), load(gomono.TTF)

func load(ttf []byte) family {
	return family{
		source: sync.OnceValues(func() (*text.GoTextFaceSource, error) {
			return text.NewGoTextFaceSource(bytes.NewReader(ttf))
		}),
		faces: map[float64]*text.GoTextFace{},
	}
}

func (f family) at(size float64) Font {
	// Half pixels are fine enough, and keep the glyph caches few.
	size = max(1, math.Round(2*size)/2)
	if f.faces[size] == nil {
		source, err := f.source()
		if err != nil {
			panic(err) // The fonts are compiled in.
		}
		f.faces[size] = &text.GoTextFace{Source: source, Size: size}
	}
	return Font{f.faces[size]}
}

// Regular is the font for running text.
func Regular(size float64) Font { return regular.at(size) }

// Medium is the font for labels.
func Medium(size float64) Font { return medium.at(size) }

// Bold is the font for names and headings.
func Bold(size float64) Font { return bold.at(size) }

// Mono is the font for commands.
func Mono(size float64) Font { return mono.at(size) }

// Face is the font as Ebiten and ebitenui want it.
func (f Font) Face() text.Face { return f.face }

// Height is the distance from one line to the next.
func (f Font) Height() int { return int(math.Ceil(f.face.Size * 1.3)) }

// Width measures one line.
func (f Font) Width(line string) int {
	width, _ := text.Measure(oneLine(line), f.face, 0)
	return int(math.Ceil(width))
}

var breaks = strings.NewReplacer("\n", " ", "\r", " ", "\t", " ")

func oneLine(s string) string { return breaks.Replace(s) }

// Fit shortens a line with an ellipsis until it is no wider than width.
func (f Font) Fit(line string, width int) string {
	if f.Width(line) <= width {
		return line
	}
	if f.Width("…") > width {
		return ""
	}
	runes := []rune(line)
	return strings.TrimRight(string(runes[:f.fitting(runes, "…", width)]), " ·,") + "…"
}

// fitting counts the runes that fit in width with the suffix after them.
func (f Font) fitting(runes []rune, suffix string, width int) int {
	return sort.Search(len(runes), func(n int) bool { return f.Width(string(runes[:n+1])+suffix) > width })
}

// Wrap breaks text into lines no wider than width: at its own line ends, at
// spaces, and inside a word only when the word alone is too wide.
func (f Font) Wrap(s string, width int) []string {
	var lines []string
	for paragraph := range strings.SplitSeq(s, "\n") {
		line := ""
		for _, word := range unbroken(paragraph) {
			if line != "" && f.Width(line+" "+word) <= width {
				line += " " + word
				continue
			}
			if line != "" {
				lines = append(lines, line)
			}
			runes := []rune(word)
			for len(runes) > 1 && f.Width(string(runes)) > width {
				n := max(1, f.fitting(runes, "", width))
				lines, runes = append(lines, string(runes[:n])), runes[n:]
			}
			line = string(runes)
		}
		lines = append(lines, line)
	}
	return lines
}

// units stay on the line of the number before them.
var units = []string{"m", "kg", "END", "STUN", "BODY", "DEF", "OCV", "DCV", "CS"}

// unbroken splits text into the pieces between which a line may end.
func unbroken(text string) (pieces []string) {
	afterNumber := false
	for word := range strings.FieldsSeq(text) {
		if afterNumber && slices.Contains(units, strings.TrimRight(word, ".,:;)")) {
			pieces[len(pieces)-1] += " " + word
		} else {
			pieces = append(pieces, word)
		}
		afterNumber = strings.TrimRight(word, "0123456789½") != word
	}
	return pieces
}

// Draw writes one line, in a box Height tall whose top left corner is x, y.
func (f Font) Draw(dst *ebiten.Image, line string, x, y int, c color.Color) {
	f.write(dst, line, float64(x), float64(y)+float64(f.Height())/2, c)
}

// An Align is where a line sits across its box.
type Align int

// The alignments.
const (
	Left Align = iota
	Centre
	Right
)

// DrawIn writes one line halfway down a box, shortened to fit it.
func (f Font) DrawIn(dst *ebiten.Image, line string, box image.Rectangle, align Align, c color.Color) {
	line = f.Fit(line, box.Dx())
	x := box.Min.X + (box.Dx()-f.Width(line))*int(align)/2
	f.write(dst, line, float64(x), float64(box.Min.Y+box.Max.Y)/2, c)
}

// DrawCentred writes one line with its middle at a point.
func (f Font) DrawCentred(dst *ebiten.Image, line string, at Pt, c color.Color) {
	f.write(dst, line, at.X-float64(f.Width(line))/2, at.Y, c)
}

// write centres the capitals on middle, and puts the baseline on a whole pixel.
func (f Font) write(dst *ebiten.Image, line string, x, middle float64, c color.Color) {
	const capHeight = 0.72
	var options text.DrawOptions
	baseline := math.Round(middle + f.face.Size*capHeight/2)
	options.GeoM.Translate(math.Round(x), baseline-f.face.Metrics().HAscent+0.01)
	options.ColorScale.ScaleWithColor(c)
	text.Draw(dst, oneLine(line), f.face, &options)
}
