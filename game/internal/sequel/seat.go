package sequel

import (
	"slices"
	"strings"

	"knockback/game/internal/node"
	"knockback/game/internal/sight"
	"knockback/game/internal/verb"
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
	// successors has the newcomer for each name that has left the scene, or nobody.
	successors map[string]string
}

func (c *casting) take(step rules.Step, err error) {
	if c.err == nil && err == nil {
		c.battle = step.Battle
	} else if c.err == nil {
		c.err = err
	}
}

func called(name string) func(view.Character) bool {
	return func(who view.Character) bool { return strings.EqualFold(who.Name, name) }
}

// seat puts a party into a scene, in the places of the side that it replaces. The note is about its briefing.
func seat(written scenario.Node, party []scenario.Node, replaces string) (seated scenario.Node, note string, err error) {
	opening, err := rules.Open(written)
	if err != nil {
		return written, "", err
	}
	c, table := casting{battle: opening.Battle, successors: map[string]string{}}, opening.Battle.Table()
	leaving := slices.DeleteFunc(slices.Clone(table.Characters), func(who view.Character) bool {
		// The side's vehicles stay for the newcomers to use, unless they bring one of that name.
		brought := slices.ContainsFunc(party, func(sheet scenario.Node) bool { return called(node.Text(sheet, "name"))(who) })
		return !strings.EqualFold(who.Side, replaces) || who.Vehicle && !brought
	})
	near := gatheringPlace(table, node.Text(party[0], "side"))
	var unseated []scenario.Node
	for _, sheet := range party {
		name := node.Text(sheet, "name")
		if i := slices.IndexFunc(leaving, called(name)); i >= 0 {
			c.replace(leaving[i], sheet)
			leaving = slices.Delete(leaving, i, i+1)
		} else {
			c.freeName(name, party)
			unseated = append(unseated, sheet)
		}
	}
	for _, sheet := range unseated {
		if len(leaving) > 0 && node.Text(sheet, "vehicle") != "true" {
			c.replace(leaving[0], sheet)
			c.successors[leaving[0].Name] = node.Name(sheet)
			leaving = leaving[1:]
		} else {
			c.take(c.battle.Rewrite("", sheet.With("at", scenario.NewWord(c.footing(near, sheet).String()))))
		}
	}
	for _, who := range leaving {
		c.take(c.battle.Give(command.New(verb.Remove, who.Name)))
		c.successors[who.Name] = ""
	}
	seated, note = retold(c.battle.Scenario(table.Map.Grid), c.successors)
	return seated, note, c.err
}

// gatheringPlace is where a side stands, or else the middle of the map's foot.
func gatheringPlace(table *view.Table, side string) grid.Place {
	for _, who := range table.Characters {
		if strings.EqualFold(who.Side, side) {
			return sight.PlaceOf(who)
		}
	}
	return grid.Place{Cell: grid.Cell{Column: table.Map.Grid.Columns / 2, Row: max(table.Map.Grid.Rows-2, 0)}}
}

// footing is the surface at or below a place. A vehicle is left on the ground.
func (c *casting) footing(p grid.Place, sheet scenario.Node) grid.Place {
	if node.Text(sheet, "vehicle") == "true" {
		return grid.Place{Cell: p.Cell}
	}
	return sight.SurfaceUnder(c.battle, p)
}

// replace gives someone's place to a newcomer, who stands below it if they cannot fly.
func (c *casting) replace(old view.Character, sheet scenario.Node) {
	if flight := node.Text(sheet, "flight"); old.Is("flying") && (flight == "" || flight == "0") {
		below := c.footing(sight.PlaceOf(old), sheet)
		c.take(c.battle.Give(command.New(verb.Set, old.Name).With("altitude", command.Number(below.Altitude))))
		c.take(c.battle.Give(command.New(verb.Condition, old.Name, command.Word("-flying"))))
	}
	c.take(c.battle.Rewrite(old.Name, sheet))
}

// freeName numbers whoever in the scene has a newcomer's name.
func (c *casting) freeName(name string, party []scenario.Node) {
	sheet, taken := c.battle.Sheet(name)
	if !taken {
		return
	}
	free := node.FreeName(node.Name(sheet), func(name string) bool {
		_, present := c.battle.Sheet(name)
		coming := func(other scenario.Node) bool { return strings.EqualFold(node.Name(other), name) }
		return present || slices.ContainsFunc(party, coming)
	})
	c.take(c.battle.Rewrite(name, sheet.With("name", scenario.NewWord(free))))
}
