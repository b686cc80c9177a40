// Package typeset sets a line of text in any script. What the built-in fonts lack is taken
// from the system's, which are not looked at until something needs them.
package typeset

import (
	"bytes"
	"math"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/go-text/typesetting/segmenter"
	"github.com/hajimehoshi/ebiten/v2/text/v2"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/sfnt"
)

// A builtIn is a font that is compiled in, and so is known to be sound.
type builtIn struct {
	source  func() *text.GoTextFaceSource
	letters func() *sfnt.Font
}

func newBuiltIn(ttf []byte) *builtIn {
	return &builtIn{
		source: sync.OnceValue(func() *text.GoTextFaceSource {
			return must(text.NewGoTextFaceSource(bytes.NewReader(ttf)))
		}),
		letters: sync.OnceValue(func() *sfnt.Font { return must(sfnt.Parse(ttf)) }),
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func (b *builtIn) has(grapheme string) bool {
	return !wantsEmoji(grapheme) && covers(grapheme, func(r rune) bool {
		glyph, _ := b.letters().GlyphIndex(nil, r)
		return glyph != 0
	})
}

// covers reports whether a font has all of a grapheme but its joiners and selectors, which leave no mark.
func covers(grapheme string, has func(rune) bool) bool {
	return !strings.ContainsFunc(grapheme, func(r rune) bool {
		return !unicode.In(r, unicode.Cf, unicode.Variation_Selector) && !has(r)
	})
}

func wantsEmoji(grapheme string) bool { return strings.ContainsRune(grapheme, '\uFE0F') }

// signs has the arrows and shapes that other fonts lack.
var signs = newBuiltIn(gobold.TTF)

// A Family is one weight of type.
type Family struct {
	own    *builtIn
	weight int
	faces  map[float64]*Face
}

// NewFamily makes a family from a compiled-in font. Its weight, such as 400 or 700, picks the system's fonts.
func NewFamily(ttf []byte, weight int) *Family {
	return &Family{own: newBuiltIn(ttf), weight: weight, faces: map[float64]*Face{}}
}

// mutex guards every cache in the package.
var mutex sync.Mutex

// At gives the family at a size in pixels.
func (f *Family) At(size float64) *Face {
	mutex.Lock()
	defer mutex.Unlock()
	size = max(1, math.Round(2*size)/2) // Half pixels are fine enough, and keep the glyph caches few.
	if f.faces[size] == nil {
		f.faces[size] = &Face{family: f, size: size, lines: map[string]*Line{}}
	}
	return f.faces[size]
}

// Lacks gives the graphemes of a text that no font here can draw, each once.
func (f *Family) Lacks(s string) (lacking []string) {
	mutex.Lock()
	defer mutex.Unlock()
	for _, grapheme := range Graphemes(oneLine(s)) {
		if _, found := f.fontFor(grapheme, nil); !found && !slices.Contains(lacking, grapheme) {
			lacking = append(lacking, grapheme)
		}
	}
	return lacking
}

// A font makes pens. Two graphemes with the same font are shaped together.
type font interface {
	pen(size float64, weight int, backwards bool) pen
}

// fontFor falls back on the family's own font, which draws a box. Before is the font of the grapheme before.
func (f *Family) fontFor(grapheme string, before font) (chosen font, found bool) {
	switch {
	case len(grapheme) == 1, f.own.has(grapheme):
		return f.own, true
	case signs.has(grapheme):
		return signs, true
	}
	if chosen, found = systemFont(grapheme, f.weight, before); found {
		return chosen, true
	}
	if plain := strings.ReplaceAll(grapheme, "\uFE0F", ""); plain != grapheme {
		return f.fontFor(plain, before)
	}
	return f.own, false
}

// A Face is a family at a size.
type Face struct {
	family *Family
	size   float64
	lines  map[string]*Line
}

// Size is in pixels.
func (f *Face) Size() float64 { return f.size }

// mostLines is how many lines a face remembers.
const mostLines = 2048

// Set sets a line. Line ends and tabs in it are spaces.
func (f *Face) Set(line string) *Line {
	mutex.Lock()
	defer mutex.Unlock()
	if f.lines[line] == nil {
		if len(f.lines) >= mostLines {
			clear(f.lines)
		}
		f.lines[line] = f.set(oneLine(line))
	}
	return f.lines[line]
}

var breaks = strings.NewReplacer("\n", " ", "\r", " ", "\t", " ")

func oneLine(s string) string { return breaks.Replace(s) }

// Graphemes splits text into what a reader takes for its letters: an accented letter, a syllable or a flag is one.
func Graphemes(s string) []string {
	var split segmenter.Segmenter
	split.Init([]rune(s))
	var graphemes []string
	for each := split.GraphemeIterator(); each.Next(); {
		graphemes = append(graphemes, string(each.Grapheme().Text))
	}
	return graphemes
}
