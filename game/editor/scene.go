package editor

import (
	"cmp"
	"errors"
	"strings"

	"knockback/game"
	"knockback/maps"
	"knockback/rules"
	"knockback/rules/grid"
	"knockback/rules/scenario"
)

// The shapes of cell, as a GM would call them. A scenario may say the same.
const (
	hexes   = "hexes"
	squares = "squares"
)

// longestSide is the most cells across or down that the rules allow.
const longestSide = 500

// Scene gives the form for the scenario's name and briefing, its goals, timers and the like.
func (e *Editor) Scene() *Form {
	written, battle := e.scenario(), e.game.Battle()
	bulk := []string{"wall", "terrain", "character"}
	top := written
	for _, key := range bulk {
		top = top.Without(key)
	}
	f := e.newForm("Story and goals", top, func(edited scenario.Node) (rules.Step, error) {
		for _, key := range bulk {
			edited = withItems(edited, key, items(written, key))
		}
		return battle.Revise(edited)
	})
	f.adjust = func(before, after scenario.Node) scenario.Node {
		walls := items(written, "wall") // One of them may have an object's name.
		return followingObjects(withItems(before, "wall", walls), withItems(after, "wall", walls)).Without("wall")
	}
	f.hidden = append([]string{"format", "rules", "seed", "map"}, bulk...)
	return f
}

// Map gives the form for the map's size and shape of cell.
func (e *Editor) Map() *Form {
	mat, _ := e.scenario().Get("map")
	now := e.grid()
	mat = mat.With("grid", scenario.NewWord(map[bool]string{true: hexes, false: squares}[now.Hex]))
	f := e.newForm("Map", mat, func(mat scenario.Node) (rules.Step, error) {
		g := grid.Grid{Hex: text(mat, "grid") == hexes, Columns: whole(text(mat, "columns")), Rows: whole(text(mat, "rows"))}
		if min(g.Columns, g.Rows) < 1 || max(g.Columns, g.Rows) > longestSide {
			return e.game.Battle().Revise(e.scenario().With("map", mat)) // for the rules to say what is wrong
		}
		return e.game.Battle().Revise(e.regridded(g, mat))
	}, "map")
	f.hidden = []string{"image", "image_at", "image_size"}
	f.adjust = func(before, mat scenario.Node) scenario.Node {
		// Hexes are narrower, so it takes more columns to cover the same ground.
		if shape := text(mat, "grid"); shape != text(before, "grid") {
			if size := (grid.Grid{Hex: shape != hexes, Columns: whole(text(mat, "columns"))}); size.Columns > 0 {
				width := float64(size.Columns) * latticeOf(size).across
				size.Hex = !size.Hex
				mat = mat.With("columns", scenario.NewNumber(min(nearestWhole(width/latticeOf(size).across), longestSide)))
			}
		}
		return mat
	}
	return f
}

// regridded is the scenario on another grid, with those keys for its map. A picture stays where it is.
func (e *Editor) regridded(g grid.Grid, mat scenario.Node) scenario.Node {
	written := e.scenarioOn(g)
	sized, _ := written.Get("map")
	for _, key := range []string{"grid", "columns", "rows"} {
		value, _ := sized.Get(key)
		mat = mat.With(key, value)
	}
	if text(mat, "image") != "" && len(items(mat, "image_size")) == 0 {
		mat = mat.With("image_size", point(e.Table().Map.Picture.Size))
	}
	return written.With("map", mat)
}

// A Start is the answers that a new map needs.
type Start struct {
	// Rules is one of RuleSets.
	Name, Rules   string
	Hex           bool
	Columns, Rows string
}

// RuleSets gives the titles of the rule sets.
func RuleSets() (titles []string) {
	for _, name := range rules.RuleSets() {
		opening, err := rules.Open(tableOf("rules", name).With("map", tableOf("columns", "1", "rows", "1")))
		if err == nil {
			name = opening.Battle.Table().Rules
		}
		titles = append(titles, name)
	}
	return titles
}

func (s Start) ruleSet() scenario.Node {
	for i, title := range RuleSets() {
		if title == s.Rules {
			return scenario.NewWord(rules.RuleSets()[i])
		}
	}
	return scenario.NewWord(s.Rules)
}

// Blank starts a game on an empty map.
func (s Start) Blank() (*game.Game, error) {
	mat := tableOf("grid", map[bool]string{true: "hex", false: "inch"}[s.Hex], "columns", s.Columns, "rows", s.Rows)
	name := scenario.NewWord(cmp.Or(strings.TrimSpace(s.Name), "Untitled"))
	g, err := game.New(scenario.NewTable().With("name", name).With("rules", s.ruleSet()).With("map", mat), nil)
	return g, plainly(err)
}

// From starts a game on an imported map, which has its own grid, or on a picture.
func (s Start) From(imported maps.Imported) (*game.Game, error) {
	switch imported.Kind {
	case maps.Character:
		return nil, errors.New("That is a character. Choose a picture or a map here, and add characters to it afterwards.")
	case maps.Picture:
		g, err := s.Blank()
		if err != nil {
			return nil, err
		}
		return g, New(g).Receive(imported)
	}
	written := imported.Node.With("rules", s.ruleSet())
	if name := strings.TrimSpace(s.Name); name != "" {
		written = written.With("name", scenario.NewWord(name))
	}
	g, err := game.New(written, imported.Pictures)
	return g, plainly(err)
}
