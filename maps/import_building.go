package maps

import (
	"cmp"
	"fmt"
	"math"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"knockback/maps/internal/plan"
	"knockback/rules/grid"
	"knockback/rules/scenario"
)

// assemble makes a scenario of one sheet, or of several with each on top of the last.
func assemble(sheets []*sheet) (Imported, error) {
	first := sheets[0]
	for _, s := range sheets {
		s.reportMissingPictures(len(sheets) == 1 && len(s.Storeys) == 1)
	}
	whole, kind, title := first.Plan, first.kind, cmp.Or(first.title, titled(first.name()))
	first.Storeys[0].Name = first.name()
	if len(sheets) > 1 {
		if err := fitTogether(sheets); err != nil {
			return Imported{}, err
		}
		whole, kind, title = stack(sheets), Map, titled(cmp.Or(sharedName(sheets), "building"))
	}
	walls, floors, err := whole.Tables()
	if err != nil {
		return Imported{}, inFile(first.path, err)
	}
	i := Imported{Kind: kind, Rules: usualRules, Skipped: whole.Skipped}
	i.Node = newScenario(title, i.Rules, i.pictured(newMat("inch", whole.Grid().Columns, whole.Grid().Rows), whole.Storeys[0]))
	for n, floor := range floors {
		floors[n] = i.pictured(floor, whole.Storeys[n+1])
	}
	if len(walls) > 0 {
		i.Node = i.Node.With("wall", scenario.NewList(walls...))
	}
	if len(floors) > 0 {
		i.Node = i.Node.With("floor", scenario.NewList(floors...))
	}
	return i, nil
}

// pictured gives the map's table, or a floor's, the picture of its storey.
func (i *Imported) pictured(table scenario.Node, storey plan.Storey) scenario.Node {
	if storey.Picture == nil {
		return table
	}
	pair := func(p grid.Inches) scenario.Node {
		return scenario.NewList(scenario.NewNumber(p.X), scenario.NewNumber(p.Y))
	}
	return table.With("image", i.keep(storey.Name, storey.Picture)).With("image_at", pair(storey.At)).With("image_size", pair(storey.Size))
}

func titled(name string) string {
	title := []rune(cmp.Or(strings.ReplaceAll(slug(name), "-", " "), "map"))
	title[0] = unicode.ToTitle(title[0])
	return string(title)
}

// fitTogether refuses sheets that differ in size. A picture has only a shape, and takes the size of the maps.
func fitTogether(sheets []*sheet) error {
	const slack = 0.02
	model := sheets[max(0, slices.IndexFunc(sheets, func(s *sheet) bool { return s.kind == Map }))]
	for _, s := range sheets {
		want := model.Storeys[0]
		switch {
		case s.kind == Picture && math.Abs(s.Size.X/s.Size.Y*want.Size.Y/want.Size.X-1) <= slack:
			s.Size, s.Storeys[0].At, s.Storeys[0].Size = model.Size, want.At, want.Size
		case s.kind == Picture:
			return problem(s.path, fmt.Sprintf("it is not the shape of %s; the storeys of one building must be of one size",
				filepath.Base(model.path)))
		case s.Grid() != model.Grid():
			return problem(s.path, fmt.Sprintf("it is %d × %d cells, and %s is %d × %d; the storeys of one building must be of one size",
				s.Grid().Columns, s.Grid().Rows, filepath.Base(model.path), model.Grid().Columns, model.Grid().Rows))
		}
	}
	return nil
}

func stack(sheets []*sheet) *plan.Plan {
	var plans []*plan.Plan
	var files, skipped []string
	for _, s := range sheets {
		s.Storeys[0].Name = titled(s.name())
		plans, files = append(plans, s.Plan), append(files, filepath.Base(s.path))
		for _, line := range s.Skipped {
			skipped = append(skipped, fmt.Sprintf("%s, in %s", line, filepath.Base(s.path)))
		}
	}
	building := plan.Stack(plans)
	building.Skip("how the storeys stand: they are taken to be %d″ apart, and from the ground up %s",
		plan.StoreyHeight, strings.Join(files, ", "))
	building.Skipped = append(building.Skipped, skipped...)
	return building
}

// sharedName is the words with which the names of all the files begin.
func sharedName(sheets []*sheet) string {
	words := strings.Split(slug(sheets[0].name()), "-")
	for _, s := range sheets {
		others, same := strings.Split(slug(s.name()), "-"), 0
		for same < min(len(words), len(others)) && strings.EqualFold(words[same], others[same]) {
			same++
		}
		words = words[:same]
	}
	return strings.Join(words, " ")
}

// storeyWords are those by which people name storeys, with how high each is.
var storeyWords = map[string]int{
	"cellar": -2, "basement": -2, "dungeon": -2, "ground": -1, "lower": -1, "downstairs": -1,
	"first": 1, "second": 2, "third": 3, "fourth": 4, "fifth": 5, "upper": 100, "upstairs": 100,
	"top": 101, "attic": 102, "loft": 102, "roof": 103, "rooftop": 103,
}

var wordOrNumber = regexp.MustCompile(`\pL+|\d+`)

// FromTheGroundUp puts the files of a building in the order that their names suggest: by words such as
// cellar, ground and roof, and by their numbers.
func FromTheGroundUp(paths []string) []string {
	heights := func(path string) (all []int) {
		for _, word := range wordOrNumber.FindAllString(strings.ToLower(stem(filepath.Base(path))), -1) {
			if number, err := strconv.Atoi(word); err == nil {
				all = append(all, number)
			} else if height, known := storeyWords[word]; known {
				all = append(all, height)
			}
		}
		// A name that says no more than the others is taken for the ground floor.
		return append(all, storeyWords["ground"])
	}
	return slices.SortedFunc(slices.Values(paths), func(a, b string) int {
		return cmp.Or(slices.Compare(heights(a), heights(b)), strings.Compare(strings.ToLower(a), strings.ToLower(b)))
	})
}
