package ui

import (
	"image"
	"math"
	"slices"
	"strings"

	"knockback/render/internal/art/paint"
)

// A fieldLayout is where a field's letters were drawn, in pixels.
type fieldLayout struct {
	// place is the part that shows, and origin the top left corner of the text.
	place  image.Rectangle
	origin image.Point
	// pitch is from one row to the next.
	pitch int
	rows  []string
	// letters and stops, where the caret can stand, are from the origin.
	letters []image.Rectangle
	stops   []image.Point
	// scrolled is how far a single row has been moved to the left.
	scrolled int
	// backwards is set if the text reads from right to left.
	backwards bool
}

// lay shares the letters out among lines, which have them all but for some spaces.
func (l *fieldLayout) lay(font paint.Font, letters, lines []string) {
	l.rows, l.letters, l.stops = nil, nil, []image.Point{{}}
	for i, line := range lines {
		count := len(letters)
		if i < len(lines)-1 {
			count = lettersOf(line, letters)
		}
		l.layRow(font, letters[:count])
		letters = letters[count:]
	}
}

// lettersOf counts those that belong to a wrapped line, with the spaces and the line end that follow it.
func lettersOf(line string, letters []string) int {
	left := len(strings.Join(strings.Fields(line), ""))
	for i, letter := range letters {
		marks := len(strings.TrimSpace(letter))
		switch {
		case left <= 0 && marks > 0:
			return i
		case left <= 0 && strings.Contains(letter, "\n"):
			return i + 1
		}
		left -= marks
	}
	return len(letters)
}

func (l *fieldLayout) layRow(font paint.Font, letters []string) {
	row, top := strings.Join(letters, ""), len(l.rows)*l.pitch
	line, at := font.Set(row), 0
	l.rows, l.backwards = append(l.rows, row), line.Backwards
	l.stops[len(l.stops)-1] = image.Pt(0, top)
	for _, letter := range letters {
		begins, ends := line.Edges(at, at+len(letter))
		from, to := int(math.Round(begins)), int(math.Round(ends))
		if at == 0 {
			l.stops[len(l.stops)-1].X = from
		}
		l.letters = append(l.letters, image.Rect(from, top, to, top+font.Height()))
		l.stops = append(l.stops, image.Pt(to, top))
		at += len(letter)
	}
}

// scrollTo moves a single row by as little as keeps a stop in sight.
func (l *fieldLayout) scrollTo(stop, width, caret int) {
	room, x := width-2*caret, l.stops[stop].X
	far := slices.MaxFunc(l.stops, func(a, b image.Point) int { return a.X - b.X }).X
	l.scrolled = min(l.scrolled, max(far-room, 0))
	l.scrolled = max(min(max(l.scrolled, x-room), x-caret), -caret)
	l.origin.X -= l.scrolled
}

// at is where the top of the caret is, at a stop.
func (l *fieldLayout) at(stop int) image.Point {
	if stop >= len(l.stops) {
		return l.origin
	}
	return l.origin.Add(l.stops[stop])
}

// nearest gives the stop that is closest to a pixel, in the row that is.
func (l *fieldLayout) nearest(p image.Point) (best int) {
	const perRow = 1 << 16
	away := func(stop int) int {
		way := l.at(stop).Sub(p).Add(image.Pt(0, l.pitch/2))
		return perRow*max(way.Y, -way.Y) + max(way.X, -way.X)
	}
	for stop := range l.stops {
		if away(stop) < away(best) {
			best = stop
		}
	}
	return best
}
