package hero

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"

	"knockback/rules/event"
	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/form"
	"knockback/rules/internal/words"
	"knockback/rules/scenario"
)

// ReadWall works out a wall's DEF and BODY from its material and its keys.
func (f *Fight) ReadWall(w *board.Wall, keys *form.Form) {
	usual := "interior"
	if keys.Has("body") {
		usual = ""
	}
	w.Material = keys.Choice("material", usual, slices.Sorted(maps.Keys(f.Materials))...)
	stuff := f.Materials[w.Material]
	w.Hardness = keys.Int("def", stuff.Def, 0, largest)
	if !f.Walls.MaterialsHaveDef {
		stuff = material{Body: stuff.Def + stuff.Body}
	}
	f.strengthen(w, keys.Int("def", stuff.Def, 0, largest), keys.Int("body", stuff.Body, 0, largest))
	if !f.Walls.HaveED {
		// It is kept for another edition.
		keys.Has("ed")
		return
	}
	if keys.Has("def") || stuff.ED == 0 {
		stuff.ED = w.Def
	}
	if ed := keys.Int("ed", stuff.ED, 0, largest); ed != w.Def {
		w.ED = &ed
	}
}

func wallDefence(w *board.Wall, energy bool) int {
	if energy && w.ED != nil {
		return *w.ED
	}
	return w.Def
}

func (e *Edition) strengthen(w *board.Wall, def, body int) {
	w.Def, w.Body, w.Toughness = def, body, body
	if e.Walls.DefAddsToToughness {
		w.Toughness += def
	}
}

// Describe gives a section's toughness.
func (f *Fight) Describe(section int) (mark, summary string) {
	wall := f.Board.Section(section)
	summary = fmt.Sprintf("%s · %d BODY", f.MaterialOf(section), wall.Body-f.Board.State(section).Damage)
	if wall.Def > 0 {
		summary += fmt.Sprint(", DEF ", wall.Def)
	}
	if wall.ED != nil {
		summary += fmt.Sprintf(" (%d against energy)", *wall.ED)
	}
	return strconv.Itoa(f.Board.Toughness(section)), summary
}

// dent is the BODY that a harm takes off an obstacle.
func (f *Fight) dent(o board.Obstacle, h *harm) int {
	if wall := f.Board.Section(o.Toughest); !wall.Unbreakable {
		return max(0, h.body-h.pierced(wallDefence(wall.Wall, h.energy)))
	}
	return 0
}

func (f *Fight) bodyLeft(o board.Obstacle) int {
	return f.Board.Section(o.Toughest).Body - f.Board.State(o.Toughest).Damage
}

func (f *Fight) breaks(o board.Obstacle, h *harm) bool {
	return o.Toughness != board.Unlimited && f.dent(o, h) >= f.bodyLeft(o)
}

// wear takes a harm off an obstacle, and reports whether it broke.
func (f *Fight) wear(o board.Obstacle, h *harm) bool {
	broke, dent := f.breaks(o, h), f.dent(o, h)
	if broke {
		f.Break(o.Sections)
	} else if dent > 0 {
		f.Board = f.Board.WithStates([]int{o.Toughest}, func(_ int, state *board.State) { state.Damage += dent })
	}
	return broke
}

// batter resolves an attack on a wall, which hits without a roll.
func (f *Fight) batter(c *Character, b *Blow) {
	wall, stands := f.Board.Obstacle(b.Step[0], b.Step[1], 0)
	if !stands {
		// It was a window, and the shot has broken it on the way.
		return
	}
	h := f.rollDamage(c.Counter, "damage", &b.Attack)
	dent := f.dent(wall, &h)
	broke := f.wear(wall, &h)
	outcome, fate, motion := fmt.Sprintf("it has %d left", f.bodyLeft(wall)), "holds", event.Thud
	if broke {
		outcome, fate, motion = "it breaks", "breaks", event.Burst
	}
	f.Note(event.Wall, c, "%s hits %s with %s for %d BODY, and %s.", c, f.WallName(wall.Toughest), b.title(), dent, outcome).
		PublicAs("%s hits %s with %s, and it %s.", c, f.WallName(wall.Toughest), b.title(), fate)
	f.Because("An attack on a wall hits without a roll. Its BODY, less DEF, comes off the section's, which breaks at 0.")
	f.Working(func() ([]event.Sum, []event.Roll) {
		return []event.Sum{{Label: "BODY", Terms: event.Terms{}.Add(h.body, "rolled").Plus(dent-h.body, "DEF")}}, h.rolls()
	})
	f.CueAttack(c.Counter, b.Aim, !b.handToHand())
	f.Cue(event.Cue{Motion: motion, Sections: wall.Sections, Path: b.Step})
	f.recoil(c, b, h, broke)
}

// barrierCells lists where a barrier would stand or bridge: along its line, wherever nobody is.
func (f *Fight) barrierCells(b *Blow) []grid.Cell {
	cells := []grid.Cell{b.At.Cell}
	for cell := range f.Board.Grid.Line(b.At.Cell, b.At.Cell, b.To) {
		if len(cells) >= b.Length || cells[len(cells)-1] == b.To || !f.Board.Grid.Contains(cell) {
			break
		}
		cells = append(cells, cell)
	}
	return slices.DeleteFunc(cells, func(cell grid.Cell) bool {
		p := board.Place{Cell: cell}
		return !f.Free(p, nil) && f.Board.Terrain(p)&bridgeable == 0
	})
}

const bridgeable = board.Pit | board.Water

func (f *Fight) raiseBarrier(c *Character, b *Blow) {
	wall := &board.Wall{Name: b.Name, Kind: board.Solid, Color: "#a9d8ef", Hardness: b.Def}
	f.strengthen(wall, b.Def, b.Attack.Body)
	var bridged []grid.Cell
	cells := scenario.NewList()
	for _, cell := range f.barrierCells(b) {
		if f.Board.Terrain(board.Place{Cell: cell})&bridgeable != 0 {
			bridged = append(bridged, cell)
		} else {
			wall.Pieces = append(wall.Pieces, board.Piece{Block: true, Cell: cell})
			cells.Items = append(cells.Items, scenario.NewWord(cell.String()))
		}
	}
	wall.Source = scenario.NewTable().With("name", scenario.NewWord(wall.Name)).With("color", scenario.NewWord(wall.Color)).
		With("def", scenario.NewNumber(wall.Def)).With("body", scenario.NewNumber(wall.Body)).With("cells", cells)
	if len(wall.Pieces) > 0 && f.Board.SectionCount()+len(wall.Pieces) <= board.MostSections {
		f.Board = f.Board.WithWalls(wall)
	}
	if bridge := board.RegionOf(bridged); len(bridge) > 0 {
		f.Board = f.Board.WithoutTerrain(bridge, func(p *board.Patch) bool { return p.Kind&bridgeable != 0 }).
			WithPatch(&board.Patch{
				Label: b.Name, Look: "ice", Cells: bridge,
				Source: scenario.NewTable().With("label", scenario.NewWord(b.Name)).With("look", scenario.NewWord("ice")),
			})
	}
	f.tellBarrier(c, b, len(wall.Pieces), len(bridged))
}

func (f *Fight) tellBarrier(c *Character, b *Blow, sections, bridged int) {
	var deeds []string
	if sections > 0 {
		deeds = append(deeds, "puts up "+words.Plural(sections, "section"))
	}
	if bridged > 0 {
		deeds = append(deeds, "bridges "+words.Plural(bridged, "cell"))
	}
	f.Note(event.Barrier, c, "%s's %s %s.", c, b.Name, cmp.Or(form.Listed(deeds, "and"), "finds no free cell to stand in")).
		Public()
	f.Because("A barrier fills each free cell along its line, and bridges those that are pit or water.")
	f.CueAttack(c.Counter, b.Aim, !b.handToHand())
}
