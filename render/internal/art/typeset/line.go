package typeset

import (
	"image/color"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/go-text/typesetting/bidi"
	"github.com/hajimehoshi/ebiten/v2"
)

// A Line is text that has been set.
type Line struct {
	// Width is in pixels.
	Width float64
	// Backwards says that the line as a whole reads from right to left.
	Backwards bool
	// runs go from left to right.
	runs []run
}

// A run is a part of a line in one font and one direction.
type run struct {
	text string
	// start is in bytes from the beginning of the line.
	start    int
	level    bidi.Level
	font     font
	pen      pen
	x, width float64
}

func (r run) backwards() bool { return r.level%2 == 1 }

func (f *Face) set(s string) *Line {
	line := &Line{runs: []run{{text: s, font: f.family.own}}}
	if strings.ContainsFunc(s, func(r rune) bool { return r > unicode.MaxASCII }) {
		s = strings.ToValidUTF8(s, "?")
		line.Backwards = readsBackwards(s)
		line.runs = f.family.split(s, levels(s, line.Backwards))
		reorder(line.runs)
	}
	for i := range line.runs {
		r := &line.runs[i]
		r.pen = r.font.pen(f.size, f.family.weight, r.backwards())
		r.x, r.width = line.Width, r.pen.width(r.text)
		line.Width += r.width
	}
	return line
}

func (f *Family) split(s string, levels []bidi.Level) (runs []run) {
	var before font
	start, letter := 0, 0
	for _, grapheme := range Graphemes(s) {
		chosen, _ := f.fontFor(grapheme, before)
		if last := len(runs) - 1; chosen == before && runs[last].level == levels[letter] {
			runs[last].text += grapheme
		} else {
			runs = append(runs, run{text: grapheme, start: start, level: levels[letter], font: chosen})
		}
		before = chosen
		start += len(grapheme)
		letter += utf8.RuneCountInString(grapheme)
	}
	return runs
}

func leftwards(r rune) bool {
	return unicode.In(r, unicode.Arabic, unicode.Hebrew, unicode.Syriac, unicode.Thaana, unicode.Nko)
}

// readsBackwards goes by the first letter of a name or a note. The window's own sentences are English, whoever begins them.
func readsBackwards(s string) bool {
	ours := func(r rune) bool { return unicode.Is(unicode.Latin, r) || r == '→' || r == '·' }
	first, _ := utf8.DecodeRuneInString(strings.TrimLeftFunc(s, func(r rune) bool { return !unicode.IsLetter(r) }))
	return leftwards(first) && !strings.ContainsFunc(s, ours)
}

// levels gives each rune its depth of direction.
func levels(s string, backwards bool) []bidi.Level {
	runes, direction := []rune(s), bidi.RightToLeft
	if !backwards {
		direction = bidi.LeftToRight
		for i, r := range runes {
			if strings.ContainsRune("→·:,", r) { // Two names must not change places round these.
				runes[i] = 'a'
			}
		}
	}
	var paragraph bidi.Paragraph
	runs := paragraph.Segment(runes, direction)
	levels := make([]bidi.Level, len(runes))
	for n := range runs.NumRuns() {
		each := runs.Run(n)
		for i := each.Start; i < each.End; i++ {
			levels[i] = each.Level
		}
	}
	return levels
}

// reorder turns each stretch round once for every level of its depth, as Unicode's rule L2 has it.
func reorder(runs []run) {
	var deepest bidi.Level
	for _, r := range runs {
		deepest = max(deepest, r.level)
	}
	for level := deepest; level > 0; level-- {
		for from := 0; from < len(runs); from++ {
			to := from
			for to < len(runs) && runs[to].level >= level {
				to++
			}
			slices.Reverse(runs[from:to])
			from = to
		}
	}
}

// Draw draws the line from its left end.
func (l *Line) Draw(dst *ebiten.Image, x, baseline float64, c color.Color) {
	for _, r := range l.runs {
		r.pen.draw(dst, r.text, x+r.x, baseline, c)
	}
}

// Edges gives how far from the line's left end a grapheme begins and ends, by its bytes.
// In a script that reads from right to left, it begins at its right.
func (l *Line) Edges(from, to int) (begins, ends float64) {
	for _, r := range l.runs {
		if r.start <= from && from < r.start+len(r.text) {
			return r.edge(from - r.start), r.edge(to - r.start)
		}
	}
	return l.Width, l.Width
}

func (r run) edge(at int) float64 {
	first, last := r.x, r.x+r.width
	if r.backwards() {
		first, last = last, first
	}
	switch {
	case at <= 0:
		return first
	case at >= len(r.text):
		return last
	}
	return r.x + r.pen.edge(r.text, at)
}
