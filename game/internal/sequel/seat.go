package sequel

import (
	"fmt"
	"slices"
	"strings"

	"knockback/rules"
	"knockback/rules/command"
	"knockback/rules/grid"
	"knockback/rules/scenario"
	"knockback/rules/view"
)

// A casting changes who is in a scene. It edits a battle, so that goals, timers and triggers follow each name.
// After an error it does nothing more.
type casting struct {
	battle *rules.Battle
	err    error
}

func (c *casting) take(step rules.Step, err error) {
	if c.err == nil && err == nil {
		c.battle = step.Battle
	} else if c.err == nil {
		c.err = err
	}
}

func textOf(table scenario.Node, key string) string {
	value, _ := table.Get(key)
	return value.Text
}

func called(name string) func(view.Character) bool {
	return func(who view.Character) bool { return strings.EqualFold(who.Name, name) }
}

// seat puts a party into a scene, in the places of the side that it replaces.
func seat(written scenario.Node, party []scenario.Node, replaces string) (scenario.Node, error) {
	opening, err := rules.Open(written)
	if err != nil {
		return written, err
	}
	c, table := casting{battle: opening.Battle}, opening.Battle.Table()
	leaving := slices.DeleteFunc(slices.Clone(table.Characters), func(who view.Character) bool {
		return !strings.EqualFold(who.Side, replaces)
	})
	near := gatheringPlace(table, textOf(party[0], "side"))
	var unseated []scenario.Node
	for _, sheet := range party {
		name := textOf(sheet, "name")
		if i := slices.IndexFunc(leaving, called(name)); i >= 0 {
			c.replace(leaving[i], sheet)
			leaving = slices.Delete(leaving, i, i+1)
		} else {
			c.freeName(name, party)
			unseated = append(unseated, sheet)
		}
	}
	for i, sheet := range unseated {
		if i < len(leaving) {
			c.replace(leaving[i], sheet)
		} else {
			c.take(c.battle.Rewrite("", sheet.With("at", scenario.NewWord(near.String()))))
		}
	}
	for _, who := range leaving[min(len(unseated), len(leaving)):] {
		c.take(c.battle.Give(command.New("gm remove", who.Name)))
	}
	return c.battle.Scenario(table.Map.Grid), c.err
}

// gatheringPlace is where a side stands, or else the middle of the map's foot.
func gatheringPlace(table *view.Table, side string) grid.Cell {
	for _, who := range table.Characters {
		if strings.EqualFold(who.Side, side) {
			return who.At
		}
	}
	return grid.Cell{Column: table.Map.Grid.Columns / 2, Row: max(table.Map.Grid.Rows-2, 0)}
}

// replace gives someone's place to a newcomer, who stands below it if they cannot fly.
func (c *casting) replace(old view.Character, sheet scenario.Node) {
	if flight := textOf(sheet, "flight"); old.Is("flying") && (flight == "" || flight == "0") {
		c.take(c.battle.Give(command.New("gm set", old.Name).With("altitude", command.Word("0"))))
		c.take(c.battle.Give(command.New("gm condition", old.Name, command.Word("-flying"))))
	}
	c.take(c.battle.Rewrite(old.Name, sheet))
}

// freeName numbers whoever in the scene has a newcomer's name.
func (c *casting) freeName(name string, party []scenario.Node) {
	sheet, taken := c.battle.Sheet(name)
	if !taken {
		return
	}
	for n := 2; ; n++ {
		free := fmt.Sprint(textOf(sheet, "name"), " ", n)
		_, present := c.battle.Sheet(free)
		coming := func(other scenario.Node) bool { return strings.EqualFold(textOf(other, "name"), free) }
		if !present && !slices.ContainsFunc(party, coming) {
			c.take(c.battle.Rewrite(name, sheet.With("name", scenario.NewWord(free))))
			return
		}
	}
}
