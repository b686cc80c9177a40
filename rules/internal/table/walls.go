package table

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"knockback/rules/event"
	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/syntax"
	"knockback/rules/internal/words"
)

// Numbered is a name that only tells walls apart, as an import gives them.
var Numbered = regexp.MustCompile(`(?i)^(wall|door|window|object) \d+$`)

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
	t.Board = t.Board.WithStates(sections, func(_ int, state *board.State) { state.Broken = true })
	t.broke(sections)
}

// CheckWindows refuses a shot through a window that cannot break.
func (t *Table) CheckWindows(from, to board.Place) error {
	for _, i := range t.Board.Windows(from, to) {
		if t.Board.Section(i).Unbreakable {
			return refuse.Blocked("%s is in the way, and cannot be broken.", words.Capital(t.WallName(i)))
		}
	}
	return nil
}

// ShootThrough breaks the windows on the line of a ranged attack.
func (t *Table) ShootThrough(c *Counter, to board.Place) {
	if windows := t.Board.Windows(c.Place(), to); len(windows) > 0 {
		t.Break(windows)
		t.Note(event.Wall, c, "The shot breaks %s.", t.WallName(windows[0])).Public()
		t.Because("A ranged attack through a window breaks it and goes on.")
		t.Cue(event.Cue{Motion: event.Burst, Sections: windows, Path: []grid.Cell{c.At, to.Cell}})
	}
}

// touches reports whether one of the steps from a place meets a section.
func (t *Table) touches(from board.Place, section int) bool {
	g := t.Board.Grid
	if height := t.Board.Section(section).Height; height > 0 && from.Altitude > height {
		return false
	}
	return slices.ContainsFunc(g.Headings(), func(h grid.Heading) bool {
		return len(t.Board.Met(from.Cell, g.Step(from.Cell, h), func(i int) bool { return i == section })) > 0
	})
}

// obstacleOn finds the obstacle that a command names by a step, and the step's end nearer to the character.
func (t *Table) obstacleOn(c *Counter, step []grid.Cell) (board.Obstacle, Line, error) {
	line := Line{step[0], step[1]}
	if t.Board.Grid.Distance(c.At, line.To) < t.Board.Grid.Distance(c.At, line.From) {
		line = Line{step[1], step[0]}
	}
	obstacle, met := t.Board.Obstacle(line.From, line.To, 0)
	if !met {
		return obstacle, line, refuse.Cannot("Nothing stands between %s and %s.", step[0], step[1])
	}
	return obstacle, line, nil
}

// doorOn finds the door that a command would open or close.
func (t *Table) doorOn(step []grid.Cell, open bool) ([]int, error) {
	doors := t.Board.Met(step[0], step[1], func(i int) bool {
		state := t.Board.State(i)
		return t.Board.Section(i).Kind == board.Door && !state.Broken && !state.Gone
	})
	if len(doors) == 0 {
		return nil, refuse.Cannot("There is no door between %s and %s.", step[0], step[1])
	}
	if !slices.ContainsFunc(doors, func(i int) bool { return t.Board.State(i).Open != open }) {
		state := map[bool]string{true: "open", false: "shut"}[open]
		return nil, refuse.Cannot("%s is already %s.", words.Capital(t.WallName(doors[0])), state)
	}
	return doors, nil
}

// UseDoor carries out open or close, once spend has taken the time for it.
func (t *Table) UseDoor(c *Counter, cmd *syntax.Command, spend func() error) error {
	open := cmd.Usage.Verb == "open"
	doors, err := t.doorOn(cmd.Args[1].Cells, open)
	if err != nil {
		return err
	}
	if err := spend(); err != nil {
		return err
	}
	var far error
	if !slices.ContainsFunc(doors, func(i int) bool { return t.touches(c.Place(), i) }) {
		far = refuse.OutOfReach("%s must be next to %s to %s it.", c.Name, t.WallName(doors[0]), cmd.Usage.Verb)
	}
	if err := t.Unless(far); err != nil {
		return err
	}
	t.Board = t.Board.WithStates(t.wholeDoor(doors), func(_ int, state *board.State) { state.Open = open })
	t.Note(event.Door, c, "%s %ss %s.", c, cmd.Usage.Verb, t.WallName(doors[0])).Public()
	return nil
}

// wholeDoor widens some sections of a door to the rest of it, if it is drawn as one line no wider than a double door.
func (t *Table) wholeDoor(sections []int) []int {
	const widest = 2
	wall := t.Board.Section(sections[0]).Wall
	if _, drawn := wall.Source.Get("points"); drawn && len(wall.Pieces) <= widest {
		for i := max(0, sections[0]-widest); i < min(sections[0]+widest, t.Board.SectionCount()); i++ {
			if t.Board.Section(i).Wall == wall {
				sections = append(sections, i)
			}
		}
	}
	return sections
}

// CheckDoorNear refuses someone who has no door to open, or to close, within arm's length.
func (t *Table) CheckDoorNear(c *Counter, open bool) error {
	for _, h := range t.Board.Grid.Headings() {
		if _, err := t.doorOn([]grid.Cell{c.At, t.Board.Grid.Step(c.At, h)}, open); err == nil {
			return nil
		}
	}
	state := map[bool]string{true: "shut", false: "open"}[open]
	return refuse.OutOfReach("There is no %s door next to %s.", state, c.Name)
}

// StepAcross names the step that meets a section and suits a character best:
// one that meets little else, from as near to them as can be.
func (t *Table) StepAcross(c *Counter, section int) string {
	g, best, least := t.Board.Grid, "", 0
	eye := board.Place{}
	if c != nil {
		eye = c.Place()
	}
	for _, from := range t.Board.Section(section).Near(g) {
		for _, h := range g.Headings() {
			to := g.Step(from, h)
			met := t.Board.Met(from, to, func(i int) bool { return i == section || t.Board.State(i).Stands() })
			if !g.Contains(to) || !slices.Contains(met, section) {
				continue
			}
			score := 1 + 4*g.Distance(eye.Cell, from) + 8*len(met)
			if g.Diagonal(h) {
				score++
			}
			if !t.Board.Sees(eye, board.Place{Cell: from, Altitude: eye.Altitude}) {
				score += 1 << 20
			}
			if least == 0 || score < least {
				best, least = fmt.Sprintf("%s/%s", from, to), score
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
