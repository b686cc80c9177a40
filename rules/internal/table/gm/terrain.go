package gm

import (
	"cmp"
	"slices"
	"strings"

	"knockback/rules/internal/board"
	"knockback/rules/internal/form"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/setup"
	"knockback/rules/internal/syntax"
	"knockback/rules/internal/table"
	"knockback/rules/internal/words"
	"knockback/rules/scenario"
)

func terrain(t *table.Table, cmd *syntax.Command) error {
	if len(t.Board.Patches) >= setup.MostPatches {
		return refuse.Cannot("The map is at its limit of %d patches of terrain.", setup.MostPatches)
	}
	var patch *board.Patch
	cells, _, _ := strings.Cut(cmd.Args[0].Text, "@")
	keys := withKeys(scenario.NewTable(), cmd).With("cells", scenario.NewWord(cells))
	if cmd.Args[0].Placed(0) {
		keys = keys.With("altitude", scenario.NewNumber(cmd.Args[0].Altitude(0, 0)))
	}
	if err := readKeys(t, keys, func(keys *form.Form) { patch = setup.ReadPatch(t, keys) }); err != nil {
		return err
	}
	before := t.Board
	t.Board = before.WithPatch(patch)
	undermined := slices.DeleteFunc(slices.Clone(t.Counters), func(c *table.Counter) bool {
		return t.Aloft(c) || c.Rides > 0 || t.TerrainOf(c)&^before.TerrainOf(c.Footprint())&board.Pit == 0
	})
	slices.SortFunc(undermined, table.ByPlace)
	what := cmp.Or(patch.Label, patch.Kind.String(), patch.Look, "colour")
	t.GM(nil, "%s on %s.", what, words.Plural(len(patch.Cells.Cells()), "cell")).Public()
	for _, c := range undermined {
		t.System.Undermine(c)
	}
	return nil
}

func clearTerrain(t *table.Table, cmd *syntax.Command) error {
	name, one := cmd.Key("kind")
	kind, known := form.Match(name.Text, board.KindNames)
	if one && !known {
		return refuse.UnknownName("There is no terrain %q; %s.", name.Text, form.Offer(name.Text, board.KindNames))
	}
	cells := regionOf(t, cmd.Args[0])
	cleared := func(p *board.Patch) bool {
		return (!one || p.Kind == board.KindNamed(kind)) && cmd.Args[0].Altitude(0, p.Altitude) == p.Altitude
	}
	t.Board = t.Board.WithoutTerrain(cells, cleared)
	t.GM(nil, "%s is cleared from %s.", cmp.Or(kind, "terrain"), words.Plural(len(cells.Cells()), "cell")).Public()
	return nil
}
