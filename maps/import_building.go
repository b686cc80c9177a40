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

// assemble makes a scenario of one layer, or of several with each on top of the last.
func assemble(layers []*layer) (Imported, error) {
	first := layers[0]
	for _, l := range layers {
		l.reportMissingPictures(len(layers) == 1 && len(l.Storeys) == 1)
	}
	whole, kind, title := first.Plan, first.kind, cmp.Or(first.title, titled(first.name()))
	first.Storeys[0].Name = first.name()
	if len(layers) > 1 {
		if err := fitTogether(layers); err != nil {
			return Imported{}, err
		}
		whole, kind, title = stack(layers), Map, titled(cmp.Or(sharedName(layers), "building"))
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

// fitTogether refuses layers that differ in size. A picture has only a shape, and takes the size of the maps.
func fitTogether(layers []*layer) error {
	const slack = 0.02
	model := layers[max(0, slices.IndexFunc(layers, func(l *layer) bool { return l.kind == Map }))]
	for _, l := range layers {
		want := model.Storeys[0]
		switch {
		case l.kind == Picture && math.Abs(l.Size.X/l.Size.Y*want.Size.Y/want.Size.X-1) <= slack:
			l.Size, l.Storeys[0].At, l.Storeys[0].Size = model.Size, want.At, want.Size
		case l.kind == Picture:
			return problem(l.path, fmt.Sprintf("it is not the shape of %s; the storeys of one building must be of one size",
				filepath.Base(model.path)))
		case l.Grid() != model.Grid():
			return problem(l.path, fmt.Sprintf("it is %d × %d cells, and %s is %d × %d; the storeys of one building must be of one size",
				l.Grid().Columns, l.Grid().Rows, filepath.Base(model.path), model.Grid().Columns, model.Grid().Rows))
		}
	}
	return nil
}

func stack(layers []*layer) *plan.Plan {
	var plans []*plan.Plan
	var files, skipped []string
	for _, l := range layers {
		l.Storeys[0].Name = titled(l.name())
		plans, files = append(plans, l.Plan), append(files, filepath.Base(l.path))
		for _, line := range l.Skipped {
			skipped = append(skipped, fmt.Sprintf("%s, in %s", line, filepath.Base(l.path)))
		}
	}
	building := plan.Stack(plans)
	building.Skip("how the storeys stand: they are taken to be %d″ apart, and from the ground up %s",
		plan.StoreyHeight, strings.Join(files, ", "))
	building.Skipped = append(building.Skipped, skipped...)
	return building
}

// sharedName is the words with which the names of all the files begin.
func sharedName(layers []*layer) string {
	words := strings.Split(slug(layers[0].name()), "-")
	for _, l := range layers {
		others, same := strings.Split(slug(l.name()), "-"), 0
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
