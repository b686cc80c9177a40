//go:build !js

package typeset

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"io"
	"log"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/adrg/xdg"
	gotext "github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/fontscan"
	"github.com/hajimehoshi/ebiten/v2/text/v2"
)

// An installed font is read when it is first needed.
type installed struct {
	fontscan.Footprint
	// source is nil if the file cannot be read.
	source func() *text.GoTextFaceSource
}

var installedFonts = sync.OnceValue(func() (fonts []*installed) {
	// A system with no fonts is an error here, and shows as letters that are lacking.
	prints, _ := fontscan.SystemFonts(log.New(io.Discard, "", 0), filepath.Join(xdg.CacheHome, "knockback"))
	for _, each := range prints {
		if !strings.Contains(each.Family, "lastresort") { // A Mac's has a box for everything.
			source := sync.OnceValue(func() *text.GoTextFaceSource { return read(each.Location) })
			fonts = append(fonts, &installed{each, source})
		}
	}
	return fonts
})

func read(at fontscan.Location) *text.GoTextFaceSource {
	data, err := os.ReadFile(at.File)
	if err != nil {
		return nil
	}
	// Ebiten reads every font of a collection, and ten Japanese ones are slow. Have the list name only ours.
	const count, list = 8, 12
	if entry := list + 4*int(at.Index); bytes.HasPrefix(data, []byte("ttcf")) && len(data) >= entry+4 {
		binary.BigEndian.PutUint32(data[count:], 1)
		copy(data[list:], data[entry:entry+4])
	}
	sources, err := text.NewGoTextFaceSourcesFromCollection(bytes.NewReader(data))
	if err != nil || len(sources) == 0 {
		return nil
	}
	return sources[0]
}

func (f *installed) has(grapheme string) bool { return covers(grapheme, f.Runes.Contains) }

func (f *installed) pen(size float64, weight int, backwards bool) pen {
	p := newFacePen(f.source(), size, backwards)
	p.face.SetVariation(text.MustParseTag("wght"), float32(weight))
	return p
}

func systemFont(grapheme string, weight int, before font) (chosen font, found bool) {
	first, _ := utf8.DecodeRuneInString(grapheme)
	emoji := wantsEmoji(grapheme) || 0x2600 <= first && first < 0x27C0 || 0x1F000 <= first && first < 0x1FB00
	if same, is := before.(*installed); is && !emoji && same.has(grapheme) {
		return same, true
	}
	var able []*installed
	for _, each := range installedFonts() {
		if each.has(grapheme) {
			able = append(able, each)
		}
	}
	slices.SortStableFunc(able, func(a, b *installed) int {
		return cmp.Compare(a.misfit(emoji, weight), b.misfit(emoji, weight))
	})
	for _, each := range able {
		if each.source() != nil {
			return each, true
		}
	}
	return nil, false
}

// plain are parts of the names of the systems' own sans-serif families, the best first.
var plain = strings.Fields(`notosanscjkjp notosans segoeui yugothic malgun yahei nirmala leelawadee
	hiraginosans applesdgothic pingfang geeza kohinoor thonburi arial sans`)

// misfit is least for the font that looks best beside ours.
func (f *installed) misfit(emoji bool, weight int) float64 {
	rank := slices.IndexFunc(plain, func(name string) bool { return strings.Contains(f.Family, name) })
	switch {
	case emoji && strings.Contains(f.Family, "emoji"):
		rank = -1
	case rank < 0, strings.Contains(f.Family, "mono"), f.Aspect.Style == gotext.StyleItalic:
		rank = len(plain)
	}
	return 1000*float64(rank) + math.Abs(float64(f.Aspect.Weight)-float64(weight))
}
