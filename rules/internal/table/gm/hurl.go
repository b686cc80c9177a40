package gm

import (
	"cmp"
	"slices"

	"knockback/rules/internal/form"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/syntax"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/hurl"
)

// LineFor reads the way that a gm knockback of that many cells goes.
func LineFor(t *table.Table, c *table.Counter, cmd *syntax.Command, cells int) (hurl.Line, error) {
	toward, byHeading := cmd.Key("toward")
	from, byCell := cmd.Key("from")
	switch {
	case byHeading == byCell:
		return hurl.Line{}, refuse.Syntax("Say which way, with either toward=S or from=F5.")
	case cells > form.LongestDistance:
		return hurl.Line{}, refuse.Syntax("The limit of knockback is %d.", form.LongestDistance)
	case byHeading:
		return hurl.Along(t, c.At, toward.Steps[0]), nil
	}
	if !from.Placed(0) {
		return hurl.Level(t, from.Cells[0], c.At, c.Facing), nil
	}
	return hurl.Away(t, from.Place(0).Footprint(), c.Footprint(), c.Facing), nil
}

// Pull carries out a gm pull: send hurls each character within the radius toward the cell, the nearest first.
func Pull(t *table.Table, cmd *syntax.Command, send func(c *table.Counter, toward hurl.Line, cells int)) error {
	centre, cells := cmd.Args[0].Place(0), cmd.Args[1].Number
	if cells > form.LongestDistance {
		return refuse.Syntax("The limit of a pull is %d.", form.LongestDistance)
	}
	radius, limited := cmd.Key("radius")
	away := func(c *table.Counter) int { return t.Board.Apart(c.Footprint(), centre.Footprint()) }
	toward := func(c *table.Counter) hurl.Line {
		if steep := hurl.Away(t, centre.Footprint(), c.Footprint(), c.Facing).Rise; steep != 0 &&
			cmd.Args[0].Placed(0) {
			return hurl.Line{Rise: -steep}
		}
		return hurl.Line{From: c.At, To: centre.Cell}
	}
	caught := slices.DeleteFunc(slices.Clone(t.Counters), func(c *table.Counter) bool {
		return c.At == centre.Cell && toward(c).Rise == 0 || c.Rides > 0 || limited && away(c) > radius.Number
	})
	slices.SortFunc(caught, func(a, b *table.Counter) int { return cmp.Or(away(a)-away(b), table.ByPlace(a, b)) })
	t.GM(nil, "a pull of %s toward %s.", t.Length(cells), t.Where(centre)).Public()
	for _, c := range caught {
		send(c, toward(c), cells)
	}
	return nil
}
