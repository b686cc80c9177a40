// Package setup reads a scenario into a table, and reads whatever joins it later: a character, a sheet, a wall.
package setup

import (
	"cmp"
	"slices"
	"strconv"

	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/form"
	"knockback/rules/internal/table"
	"knockback/rules/scenario"
	"knockback/rules/view"
)

// The limits of a scenario.
const (
	mostCharacters = 500
	MostPatches    = 2000
	// mostTimers is for triggers and goals too, each.
	mostTimers = 1000
	lastTurn   = 10_000
)

// readRules finds the rule set. For one that is misspelt it gives the nearest,
// so that the rest of the file can still be checked.
func readRules(file *form.Form, ruleSets []*table.RuleSet) *table.RuleSet {
	var names []string
	for _, rules := range ruleSets {
		names = append(names, rules.Name)
	}
	file.Need("rules", strconv.Quote(names[0]))
	name := file.Choice("rules", "", names...)
	typed, _ := file.Get("rules")
	guess := cmp.Or(name, form.Nearest(cmp.Or(typed.Text, names[0]), names))
	return ruleSets[slices.Index(names, guess)]
}

func readMap(s *table.Scene, file *form.Form, rules *table.RuleSet) {
	// A map whose size is wrong is taken as the largest, so that its cells are not all reported too.
	s.Grid = grid.Grid{Hex: true, Columns: table.LongestSide, Rows: table.LongestSide}
	if !file.Has("map") {
		file.Fault("map", "there is no [map] table; add one with grid, columns and rows")
		return
	}
	keys := file.Table("map")
	switch shape := scenario.Fold(keys.Text("grid", "hex")); shape {
	case "hex", "hexes":
	case "inch", "inches", "square", "squares":
		s.Grid.Hex = false
	default:
		keys.Choice("grid", "", "hex", "inch", "square")
	}
	keys.Need("columns", "30")
	keys.Need("rows", "20")
	s.Grid.Columns = keys.Int("columns", table.LongestSide, 1, table.LongestSide)
	s.Grid.Rows = keys.Int("rows", table.LongestSide, 1, table.LongestSide)
	s.Ceiling = keys.Cells("ceiling", form.LongestDistance)
	picture := readPicture(keys, s.Grid)
	s.Image, s.ImageAt, s.ImageSize = picture.Name, picture.At, picture.Size
	if rules.ReadMap != nil {
		rules.ReadMap(s, keys)
	}
	keys.Close()
}

func readSeed(t *table.Table, file *form.Form) {
	seed, err := strconv.ParseInt(file.Text("seed", "0"), 10, 64)
	t.Seed = seed
	if err != nil {
		file.Wrong("seed", "a whole number")
	}
}

// warnOfPlayers is no fault, as the side may yet be added; but a slip here would show the players the wrong side.
func warnOfPlayers(t *table.Table, file *form.Form) {
	for _, side := range t.Scene.Players {
		if len(t.SidesAmong([]string{side})) == 0 && len(t.Counters) > 0 {
			file.Warn("players", "the players have the side %q, but nobody is on it; %s",
				side, form.Offer(side, t.Sides()))
		}
	}
}

// readPicture reads the picture of the map or of a floor. Unless it says otherwise it is stretched over the whole mat.
func readPicture(keys *form.Form, g grid.Grid) board.Picture {
	spot := func(key string, usual grid.Inches) grid.Inches {
		numbers := keys.Texts(key)
		if len(numbers) == 2 {
			x, okX := form.Number(numbers[0])
			y, okY := form.Number(numbers[1])
			if okX && okY && max(x, -x, y, -y) <= farthestPoint && (key != "image_size" || min(x, y) > 0) {
				return grid.Inches{X: x, Y: y}
			}
		}
		if keys.Has(key) {
			keys.Wrong(key, "two numbers of inches, like [12, 8.5]")
		}
		return usual
	}
	return board.Picture{
		Name: keys.Text("image", ""), At: spot("image_at", grid.Inches{}), Size: spot("image_size", g.Size()),
	}
}

// Fields lists the keys that a table of a scenario may have under this battle's
// rules. The path says where the table goes: "map", or "character", "attack".
func Fields(t *table.Table, owner, keys scenario.Node, ruleSets []*table.RuleSet, path ...string) []view.Field {
	file := t.Scene.Source
	for _, key := range slices.Backward(path[min(1, len(path)):]) {
		keys, owner = owner.With(key, keys), scenario.NewTable()
	}
	if len(path) > 0 {
		keys = file.With(path[0], keys)
	}
	_, report := read(keys, ruleSets)
	return report.Fields(path...)
}

// Read lays a scenario out without starting its clock, and reports all that is wrong with it, or probably not meant.
func Read(node scenario.Node, ruleSets []*table.RuleSet) (t *table.Table, warnings scenario.Problems, err error) {
	t, report := read(node, ruleSets)
	return t, report.Warnings, report.Err()
}

func read(node scenario.Node, ruleSets []*table.RuleSet) (*table.Table, *form.Report) {
	report := &form.Report{}
	file := report.Open(node, "")
	if format := file.Int("format", scenario.Format, 1, 1<<30); format > scenario.Format {
		file.Fault("format", "this is format %d, from a newer Knockback; this one reads up to format %d",
			format, scenario.Format)
		return nil, report
	}
	rules := readRules(file, ruleSets)
	report.Elsewhere = rules.ForeignKeys()
	report.Labels = []form.Labels{rules.Labels, sharedLabels}
	scene := &table.Scene{
		Name:     file.Name("name", "Untitled"),
		Summary:  file.Text("summary", ""),
		Briefing: file.Text("briefing", ""),
		Rules:    rules.Name,
		Source: node.Without("wall").Without("terrain").Without("object").Without("character").
			Without("floor").Without("stairs"),
	}
	scene.DrawsTies = file.Bool("draw_ties", false)
	scene.Fog, scene.Players = file.Bool("fog", false), file.Texts("players")
	readMap(scene, file, rules)
	t := table.New(scene, rules, file.Table("house_rules"))
	if scene.Fog {
		t.Fog = &table.Fog{}
	}
	readSeed(t, file)
	readWalls(t, file.Each("wall", board.MostSections))
	walls := t.Board.WallCount()
	readTerrain(t, file.Tables("terrain", MostPatches))
	objects := file.Tables("object", mostObjects)
	readObjects(t, objects)
	for _, keys := range objects {
		name, _ := keys.Get("name")
		warnOfCell(t, keys, name.Text)
	}
	ReadFloors(t, file.Tables("floor", board.MostSections))
	warnOfPiercing(t, file, walls)
	readStairs(t, file.Tables("stairs", mostStairs))
	readMarks(t, file)
	sheets := file.Tables("character", mostCharacters)
	readCharacters(t, sheets)
	warnOfPlayers(t, file)
	for _, keys := range file.Tables("timer", mostTimers) {
		t.Timers = append(t.Timers, readTimer(t, keys))
	}
	for _, keys := range file.Tables("trigger", mostTimers) {
		t.Triggers = append(t.Triggers, readTrigger(t, keys))
	}
	for _, keys := range file.Tables("goal", mostTimers) {
		t.Goals = append(t.Goals, readGoal(t, keys))
	}
	warnOfStrangers(t, sheets)
	file.Close()
	return t, report
}
