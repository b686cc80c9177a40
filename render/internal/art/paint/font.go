package paint

import (
	"fmt"
	"image"
	"image/color"
	"math"
	"slices"
	"sort"
	"strings"

	"eliasnaur.com/font/roboto/robotoblack"
	"eliasnaur.com/font/roboto/robotoblackitalic"
	"eliasnaur.com/font/roboto/robotobold"
	"eliasnaur.com/font/roboto/robotomedium"
	"eliasnaur.com/font/roboto/robotoregular"
	"github.com/hajimehoshi/ebiten/v2"
	"golang.org/x/image/font/gofont/gomono"

	"knockback/render/internal/art/typeset"
)

// A Font is a weight of type at a size. On every system it has Latin, Greek and Cyrillic letters and
// ″ ½ ¼ ← ↑ → ↓ … · × − – • ≤ ≥ ▲ ▼ ◄ ► ● ○ ■ □ ∞; for other signs use an Icon. Names may be in any script.
type Font struct{ face *typeset.Face }

var (
	regular = typeset.NewFamily(robotoregular.TTF, 400)
	medium  = typeset.NewFamily(robotomedium.TTF, 500)
	bold    = typeset.NewFamily(robotobold.TTF, 700)
	black   = typeset.NewFamily(robotoblack.TTF, 900)
	heavy   = typeset.NewFamily(robotoblackitalic.TTF, 900)
	mono    = typeset.NewFamily(gomono.TTF, 400)
)

// FontWarning says which letters of a text this computer has no font for, or is empty if it has them all.
func FontWarning(text string) string {
	const most = 4
	var letters []string
	for _, letter := range regular.Lacks(text) {
		// The letter itself is likely to be a box wherever this is read.
		letters = append(letters, fmt.Sprintf("%U", []rune(letter)[0]))
	}
	if len(letters) == 0 {
		return ""
	}
	if len(letters) > most {
		letters = append(letters[:most], "…")
	}
	return "this computer has no font for some of its letters (" + strings.Join(letters, " ") +
		"), so they are drawn as boxes. Install one, such as Noto, and start Knockback again"
}

// Regular is the font for running text.
func Regular(size float64) Font { return Font{regular.At(size)} }

// Medium is the font for labels.
func Medium(size float64) Font { return Font{medium.At(size)} }

// Bold is the font for names and headings.
func Bold(size float64) Font { return Font{bold.At(size)} }

// Black is the font for figures and name plates.
func Black(size float64) Font { return Font{black.At(size)} }

// Heavy is the heavy italic of titles and lettering.
func Heavy(size float64) Font { return Font{heavy.At(size)} }

// Mono is the font for commands.
func Mono(size float64) Font { return Font{mono.At(size)} }

// Set sets a line, for one who needs to know where its letters are.
func (f Font) Set(line string) *typeset.Line { return f.face.Set(line) }

// Height is the distance from one line to the next.
func (f Font) Height() int { return int(math.Ceil(f.face.Size() * 1.3)) }

// Width measures one line.
func (f Font) Width(line string) int { return int(math.Ceil(f.Set(line).Width)) }

// Fit shortens a line with an ellipsis until it is no wider than width.
func (f Font) Fit(line string, width int) string {
	if f.Width(line) <= width {
		return line
	}
	if f.Width("…") > width {
		return ""
	}
	letters := typeset.Graphemes(line)
	return strings.TrimRight(strings.Join(letters[:f.fitting(letters, "…", width)], ""), " ·,") + "…"
}

// fitting counts the graphemes that fit in width with the suffix after them.
func (f Font) fitting(letters []string, suffix string, width int) int {
	tooWide := func(n int) bool { return f.Width(strings.Join(letters[:n+1], "")+suffix) > width }
	return sort.Search(len(letters), tooWide)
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
			lines = append(lines, f.broken(word, width)...)
			line, lines = lines[len(lines)-1], lines[:len(lines)-1]
		}
		lines = append(lines, line)
	}
	return lines
}

// broken cuts a word into lines between its graphemes, if it is too wide for one.
func (f Font) broken(word string, width int) (lines []string) {
	if f.Width(word) <= width {
		return []string{word}
	}
	for letters := typeset.Graphemes(word); len(letters) > 0; {
		n := max(1, f.fitting(letters, "", width))
		lines, letters = append(lines, strings.Join(letters[:n], "")), letters[n:]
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
	f.Set(line).Draw(dst, math.Round(x), math.Round(middle+f.face.Size()*capHeight/2), c)
}
