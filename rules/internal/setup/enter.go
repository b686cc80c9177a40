package setup

import (
	"knockback/rules/internal/form"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/space"
	"knockback/rules/scenario"
)

// Enter adds a character in the middle of a battle.
func Enter(t *table.Table, report *form.Report, sheet scenario.Node) {
	keys := report.Open(sheet, "")
	if len(t.Counters) >= mostCharacters {
		keys.Fault("name", "the map is at its limit of %d characters", mostCharacters)
	}
	at, onMap := readAt(t, keys)
	if !onMap || report.Err() != nil {
		return
	}
	at = space.Nearest(t, at, nil)
	sheet = sheet.With("at", scenario.NewWord(at.Cell.String()))
	if at.Altitude > 0 {
		sheet = sheet.With("altitude", scenario.NewNumber(at.Altitude))
	}
	// How much room they need is not known until their sheet has been read.
	c := t.Seat()
	c.Rides, keys = c.ID+1, report.Open(sheet, "")
	readCharacter(t, c, keys)
	embark(t, c, keys)
	if !c.Aboard() {
		space.Dismount(t, c, at)
	}
	if !t.Board.OnMap(c.Footprint()) {
		keys.Fault("at", "there is no room on the map for %s", c.Name)
	}
	t.GM(c, "%s arrives at %s.", c, t.Where(c.Place())).Public()
}

// Rewrite gives a character a new sheet, keeping their wounds. If c is nil it adds one, as near their cell as is free.
func Rewrite(t *table.Table, c *table.Counter, sheet scenario.Node) error {
	report := &form.Report{Elsewhere: t.RuleSet.ForeignKeys(), Labels: []form.Labels{t.RuleSet.Labels, sharedLabels}}
	if c == nil {
		Enter(t, report, sheet)
		return report.Err()
	}
	keys := report.Open(sheet, "")
	keys.Need("name", `"Ember"`)
	old := c.Name
	readIdentity(t, c, keys)
	if c.Name != old && c.Name != "" {
		recast(t, old, c.Name)
	}
	keys.Ignore("at", "altitude", "flying", "facing", "hidden", "aboard")
	t.System.ReadSheet(c, keys)
	keys.Close()
	t.GM(c, "%s's sheet is changed.", c).Private()
	return report.Err()
}
