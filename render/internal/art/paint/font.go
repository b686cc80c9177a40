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

	"eliasnaur.com/font/roboto/robotoblack"
	"eliasnaur.com/font/roboto/robotoblackitalic"
	"eliasnaur.com/font/roboto/robotobold"
	"eliasnaur.com/font/roboto/robotomedium"
	"eliasnaur.com/font/roboto/robotoregular"
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/text/v2"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomono"
)

// A Font is a weight of type at a size. Beyond Latin, Greek and Cyrillic letters it has
// ″ ½ ¼ ← ↑ → ↓ … · × − – • ≤ ≥ ▲ ▼ ◄ ► ● ○ ■ □ ∞; for other signs use an Icon.
type Font struct {
	face *text.MultiFace
	size float64
}

// A family is one weight, with the faces made from it so far.
type family struct {
	sources []func() *text.GoTextFaceSource
	faces   map[float64]*text.MultiFace
}

// signs has the arrows and shapes that Roboto lacks.
var signs = source(gobold.TTF)

var (
	regular, medium, bold = load(robotoregular.TTF), load(robotomedium.TTF), load(robotobold.TTF)
	black, heavy, mono    = load(robotoblack.TTF), load(robotoblackitalic.TTF), load(gomono.TTF)
)

func source(ttf []byte) func() *text.GoTextFaceSource {
	return sync.OnceValue(func() *text.GoTextFaceSource {
		parsed, err := text.NewGoTextFaceSource(bytes.NewReader(ttf))
		if err != nil {
			panic(err) // The fonts are compiled in.
		}
		return parsed
	})
}

func load(ttf []byte) family {
	return family{[]func() *text.GoTextFaceSource{source(ttf), signs}, map[float64]*text.MultiFace{}}
}

func (f family) at(size float64) Font {
	// Half pixels are fine enough, and keep the glyph caches few.
	size = max(1, math.Round(2*size)/2)
	if f.faces[size] == nil {
		var faces []text.Face
		for _, source := range f.sources {
			faces = append(faces, &text.GoTextFace{Source: source(), Size: size})
		}
		f.faces[size], _ = text.NewMultiFace(faces...) // They all run one way.
	}
	return Font{f.faces[size], size}
}

// Regular is the font for running text.
func Regular(size float64) Font { return regular.at(size) }

// Medium is the font for labels.
func Medium(size float64) Font { return medium.at(size) }

// Bold is the font for names and headings.
func Bold(size float64) Font { return bold.at(size) }

// Black is the font for figures and name plates.
func Black(size float64) Font { return black.at(size) }

// Heavy is the heavy italic of titles and lettering.
func Heavy(size float64) Font { return heavy.at(size) }

// Mono is the font for commands.
func Mono(size float64) Font { return mono.at(size) }

// Face is the font as Ebiten and ebitenui want it.
func (f Font) Face() text.Face { return f.face }

// Height is the distance from one line to the next.
func (f Font) Height() int { return int(math.Ceil(f.size * 1.3)) }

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

// DrawEdged is DrawCentred with an edge so many pixels thick round the letters, as lettering has.
func (f Font) DrawEdged(dst *ebiten.Image, line string, at Pt, c, edge color.Color, thick float64) {
	steps := max(8, int(4*thick))
	for step := range steps {
		sin, cos := math.Sincos(2 * math.Pi * float64(step) / float64(steps))
		f.DrawCentred(dst, line, Pt{X: at.X + thick*cos, Y: at.Y + thick*sin}, edge)
	}
	f.DrawCentred(dst, line, at, c)
}

// write centres the capitals on middle, and puts the baseline on a whole pixel.
func (f Font) write(dst *ebiten.Image, line string, x, middle float64, c color.Color) {
	const capHeight = 0.72
	var options text.DrawOptions
	baseline := math.Round(middle + f.size*capHeight/2)
	options.GeoM.Translate(math.Round(x), baseline-f.face.Metrics().HAscent+0.01)
	options.ColorScale.ScaleWithColor(c)
	text.Draw(dst, oneLine(line), f.face, &options)
}
