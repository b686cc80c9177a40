package table

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"knockback/rules/internal/board"
	"knockback/rules/internal/words"
)

// Numbered is a name that only tells walls apart, as an import gives them.
var Numbered = regexp.MustCompile(`(?i)^(wall|door|window|object|floor) \d+$`)

// WallName names a section in a sentence: "the brick wall", "the van".
func (t *Table) WallName(section int) string {
	wall := t.Board.Section(section)
	if _, named := wall.Source.Get("name"); named && !Numbered.MatchString(wall.Name) {
		name := strings.TrimPrefix(strings.TrimPrefix(wall.Name, "The "), "the ")
		// "Back fence" has its capital only for being first; "Pier Nine" and "W" mean theirs.
		if lower := strings.ToLower(name); len(name) > 2 && words.Capital(lower) == name {
			name = lower
		}
		return "the " + name
	}
	if wall.Floor && wall.Kind == board.Window {
		return "the skylight"
	}
	if _, stated := wall.Source.Get("material"); !stated {
		return "the " + wall.Kind
	}
	if strings.HasSuffix(wall.Material, "door") {
		return "the " + wall.Material
	}
	return strings.Join(strings.Fields("the "+wall.Material+" "+wall.Kind), " ")
}

// Break leaves a hole where sections stood.
func (t *Table) Break(sections []int) {
	t.Rebuild(sections, breakIt)
	t.broke(sections)
}

// StepAcross names the step that meets a section and suits a character best:
// one that meets little else, from as near to them as can be.
func (t *Table) StepAcross(c *Counter, section int) string {
	g, best, least := t.Board.Grid, "", 0
	eye := board.Place{}
	if c != nil {
		eye = c.Place()
	}
	wall, suffix := t.Board.Section(section), ""
	altitude := eye.Altitude
	if t.Board.Storeyed() {
		altitude = max(wall.Base, min(altitude, wall.Top()-1))
		suffix = fmt.Sprint("@", altitude)
	}
	stands := func(i int) bool {
		return t.Board.State(i).Stands() && (suffix == "" || t.Board.Section(i).Fills(altitude))
	}
	for from := range wall.Near(g) {
		for _, h := range g.Headings() {
			to := g.Step(from, h)
			met := t.Board.Met(from, to, func(i int) bool { return i == section || stands(i) })
			if !g.Contains(to) || !slices.Contains(met, section) {
				continue
			}
			score := 1 + 4*g.Distance(eye.Cell, from) + 8*len(met)
			if g.Diagonal(h) {
				score++
			}
			if !t.Board.Sees(eye, board.Place{Cell: from, Altitude: altitude}) {
				score += 1 << 20
			}
			if least == 0 || score < least {
				best, least = fmt.Sprintf("%s/%s%s", from, to, suffix), score
			}
		}
	}
	return best
}

// MaterialOf names what a section is made of, for its summary.
func (t *Table) MaterialOf(section int) string {
	wall := t.Board.Section(section)
	return words.Capital(cmp.Or(wall.Material, wall.Kind))
}
