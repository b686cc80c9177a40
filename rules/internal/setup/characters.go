package setup

import (
	"fmt"
	"strings"

	"github.com/agnivade/levenshtein"

	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/form"
	"knockback/rules/internal/table"
	"knockback/rules/scenario"
	"knockback/rules/view"
)

// readCharacters seats everyone. Numbered copies take the nearest cells that are free once the rest are down.
func readCharacters(t *table.Table, tables []*form.Form) {
	var copies []*table.Counter
	for _, keys := range tables {
		count := keys.Int("count", 1, 1, mostCharacters)
		if len(t.Seats)+count > mostCharacters {
			keys.Fault("count", "this takes the map over the limit of %d characters", mostCharacters)
			break
		}
		if count == 1 {
			readCharacter(t, t.Seat(), keys)
			continue
		}
		for n := 1; n <= count; n++ {
			c := t.Seat()
			// Until they have a cell, they ride on themselves and take no room.
			c.Rides, copies = c.ID+1, append(copies, c)
			name := fmt.Sprint(keys.Name("name", "Agent"), " ", n)
			readCharacter(t, c, keys.Again(keys.Node.Without("count").With("name", scenario.NewWord(name)), n > 1))
		}
	}
	for _, c := range copies {
		t.Dismount(c, c.At)
	}
}

// readCharacter fills in a new counter, and the system's sheet for it.
func readCharacter(t *table.Table, c *table.Counter, keys *form.Form) {
	keys.Need("name", `"Ember"`)
	readIdentity(t, c, keys)
	c.Altitude = keys.Cells("altitude", 0)
	if keys.Bool("flying", false) {
		c.Become(table.Flying)
	}
	c.Hidden = keys.Bool("hidden", false)
	var headings []string
	for _, h := range t.Board.Grid.Headings() {
		headings = append(headings, h.String())
	}
	if c.Facing.UnmarshalText([]byte(keys.Choice("facing", "S", headings...))) != nil {
		c.Facing = grid.S
	}
	given := keys.Need("at", `"F5"`)
	if given {
		readPlace(t, c, keys)
	}
	t.System.ReadSheet(c, keys)
	keys.Close()
	t.Reseat()
}

// readIdentity reads the keys that may also change in the middle of a battle.
func readIdentity(t *table.Table, c *table.Counter, keys *form.Form) {
	name := keys.Name("name", "")
	if other := t.Named(name); other != nil && other != c && name != "" {
		keys.Fault("name", "there is already a character called %s", other.Name)
	}
	c.Name, c.Side = name, t.SideCalled(keys.Name("side", table.UsualSide))
	for _, side := range t.Sides() {
		distance := levenshtein.ComputeDistance(strings.ToLower(side), strings.ToLower(c.Side))
		if side != c.Side && len(side) > 4 && len(c.Side) > 4 && distance <= 2 {
			keys.Warn("side", "%q is a side of its own, apart from %q", c.Side, side)
		}
	}
	warnOfCell(t, keys, name)
	c.Color = keys.Color("color")
	c.Emblem = readEmblem(keys)
	c.Player = keys.Choice("player", "person", "person", "bot")
	c.Portrait, c.Notes = keys.Text("portrait", ""), keys.Texts("notes")
	for _, skipped := range keys.Texts("skipped") {
		c.Notes = append(c.Notes, "Left out of the import: "+skipped)
	}
	c.Source = &keys.Node
}

func readEmblem(keys *form.Form) string {
	const guessed = "auto"
	choices := []string{guessed}
	for _, emblem := range view.Emblems() {
		choices = append(choices, string(emblem))
	}
	help := "The sign on the counter. Auto guesses it from the name and the sheet."
	keys.Label("emblem", form.Common("Emblem", help).Under(view.IdentityHeading).Wide(1))
	if emblem := keys.Choice("emblem", guessed, choices...); emblem != guessed {
		return emblem
	}
	return ""
}

// warnOfCell points out a name that a command could also take for a cell.
func warnOfCell(t *table.Table, keys *form.Form, name string) {
	if cell, err := grid.ParseCell(name); err == nil && t.Board.Grid.Contains(cell) {
		keys.Warn("name", "%s is also a cell of the map; in a command it is the name, so write cell:%s for the cell",
			name, cell)
	}
}

func readPlace(t *table.Table, c *table.Counter, keys *form.Form) {
	keys.Suggest("at", "", nil)
	at, _ := keys.Get("at")
	cell, onMap := keys.CellIn(at, at.Text, t.Board.Grid)
	c.At = cell
	if !onMap {
		return
	}
	if other := t.Occupant(c.Place(), c); other != nil && c.Rides == 0 {
		keys.Fault("at", "%s is already at %s", other.Name, c.At)
	}
	if t.Board.Terrain(c.Place())&board.Pit != 0 && !c.Is(table.Flying) {
		keys.Warn("at", "%s is a pit, so they start at the bottom of it", c.At)
	}
	if t.Board.Filled(c.Place()) {
		keys.Warn("at", "%s is filled by a wall, so there is no way out of it", c.At)
	}
}

// Enter adds a character in the middle of a battle.
func Enter(t *table.Table, report *form.Report, sheet scenario.Node) {
	keys := report.Open(sheet, "")
	if len(t.Counters) >= mostCharacters {
		keys.Fault("name", "the map is at its limit of %d characters", mostCharacters)
	}
	at, _ := sheet.Get("at")
	if cell, onMap := keys.CellIn(at, at.Text, t.Board.Grid); onMap && report.Err() == nil {
		p := t.NearestFree(board.Place{Cell: cell, Altitude: keys.Cells("altitude", 0)}, nil)
		sheet = sheet.With("at", scenario.NewWord(p.Cell.String()))
		if p.Altitude > 0 {
			sheet = sheet.With("altitude", scenario.NewNumber(p.Altitude))
		}
		c := t.Seat()
		readCharacter(t, c, report.Open(sheet, ""))
		t.GM(c, "%s arrives at %s.", c, c.At).Public()
	}
}
