package table

import (
	"cmp"
	"strconv"

	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/dice"
	"knockback/rules/internal/form"
	"knockback/rules/scenario"
)

// The limits of a scenario.
const (
	longestSide    = 500
	mostCharacters = 500
	mostPatches    = 2000
	mostTimers     = 1000
)


func setUp(node scenario.Node, ruleSets []*RuleSet) (*Table, *form.Report) {
	report := &form.Report{}
	file := report.Open(node, "")
	if format := file.Int("format", scenario.Format, 1, 1<<30); format > scenario.Format {
		file.Fault("format", "this is format %d, from a newer Knockback; this one reads up to format %d", format, scenario.Format)
		return nil, report
	}
	rules := readRules(file, ruleSets)
	report.Elsewhere = rules.foreignKeys()
	report.Labels = []form.Labels{rules.Labels, sharedLabels}
	scene := &Scene{
		Name: file.Name("name", "Untitled"), Summary: file.Text("summary", ""), Briefing: file.Text("briefing", ""), Rules: rules.Name,
		Source: node.Without("wall").Without("terrain").Without("object").Without("character"),
	}
	scene.DrawsTies = file.Bool("draw_ties", false)
	scene.readMap(file, rules)
	t := newTable(scene, rules, file.Table("house_rules"))
	t.readSeed(file)
	t.readWalls(file.Tables("wall", board.MostSections))
	t.readTerrain(file.Tables("terrain", mostPatches))
	objects := file.Tables("object", mostObjects)
	t.readObjects(objects)
	for _, keys := range objects {
		name, _ := keys.Get("name")
		t.warnOfCell(keys, name.Text)
	}
	t.readCharacters(file.Tables("character", mostCharacters))
	for _, keys := range file.Tables("timer", mostTimers) {
		t.Timers = append(t.Timers, t.readTimer(keys))
	}
	for _, keys := range file.Tables("trigger", mostTimers) {
		t.Triggers = append(t.Triggers, t.readTrigger(keys))
	}
	for _, keys := range file.Tables("goal", mostTimers) {
		t.Goals = append(t.Goals, t.readGoal(keys))
	}
	file.Close()
	return t, report
}

func newTable(scene *Scene, rules *RuleSet, houseRules *form.Form) *Table {
	t := &Table{State: State{Scene: scene, Board: board.New(scene.Grid), rules: rules}}
	t.System = rules.New(t, houseRules)
	return t
}

// readRules finds the rule set. For one that is misspelt it gives the nearest,
// so that the rest of the file can still be checked.
func readRules(file *form.Form, ruleSets []*RuleSet) *RuleSet {
	var names []string
	for _, rules := range ruleSets {
		names = append(names, rules.Name)
	}
	file.Need("rules", strconv.Quote(names[0]))
	name := file.Choice("rules", "", names...)
	typed, _ := file.Get("rules")
	guess := cmp.Or(name, form.Nearest(cmp.Or(typed.Text, names[0]), names))
	for _, rules := range ruleSets {
		if rules.Name == guess {
			return rules
		}
	}
	return ruleSets[0]
}

// Gather introduces rule sets to each other, and adds the GM's commands to each.
func Gather(ruleSets ...*RuleSet) []*RuleSet {
	for _, rules := range ruleSets {
		rules.Usages = append(rules.Usages, gmVerbs.Usages()...)
		for _, other := range ruleSets {
			if other.Family != rules.Family {
				rules.Others = append(rules.Others, other)
			}
		}
	}
	return ruleSets
}

func (r *RuleSet) foreignKeys() map[string]string {
	keys := map[string]string{}
	for _, other := range r.Others {
		for _, key := range other.Keys {
			keys[key] = other.Family
		}
	}
	return keys
}

func (s *Scene) readMap(file *form.Form, rules *RuleSet) {
	// A map whose size is wrong is taken as the largest, so that its cells are not all reported too.
	s.Grid = grid.Grid{Hex: true, Columns: longestSide, Rows: longestSide}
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
		keys.Choice("grid", "", "hex", "inch")
	}
	keys.Need("columns", "30")
	keys.Need("rows", "20")
	s.Grid.Columns = keys.Int("columns", longestSide, 1, longestSide)
	s.Grid.Rows = keys.Int("rows", longestSide, 1, longestSide)
	s.Ceiling = keys.Cells("ceiling", form.LongestDistance)
	s.readPicture(keys)
	if rules.ReadMap != nil {
		rules.ReadMap(s, keys)
	}
	keys.Close()
}

func (t *Table) readSeed(file *form.Form) {
	var err error
	if t.Seed, err = strconv.ParseInt(file.Text("seed", "0"), 10, 64); err != nil {
		file.Wrong("seed", "a whole number")
	}
}

// readPicture reads the picture under the grid. Unless it says otherwise it is stretched over the whole mat.
func (s *Scene) readPicture(keys *form.Form) {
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
	s.Image = keys.Text("image", "")
	s.ImageAt, s.ImageSize = spot("image_at", grid.Inches{}), spot("image_size", s.Grid.Size())
}

// drawLots gives each character a lot for ties in the order of play, from the seed.
func (t *Table) drawLots() {
	cup := dice.Cup{Seed: t.Seed, Command: -1}
	for _, c := range t.Counters {
		for _, face := range cup.Total(dice.Ask{Name: "lot"}, dice.Whole(10)).Faces {
			c.Lot = 6*c.Lot + face
		}
	}
}

// SetUp lays a scenario out without starting its clock, and reports all that is wrong with it, or probably not meant.
func SetUp(node scenario.Node, ruleSets []*RuleSet) (t *Table, warnings scenario.Problems, err error) {
	t, report := setUp(node, ruleSets)
	return t, report.Warnings, report.Err()
}

// Start starts the clock of a table that has been set up, with those dice.
func (t *Table) Start(seed int64) {
	t.Seed, t.Cup.Seed = seed, seed
	if t.Scene.DrawsTies {
		t.drawLots()
	}
	t.settle()
}
