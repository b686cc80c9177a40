package knockback

import (
	"slices"

	"knockback/rules/internal/board"
	"knockback/rules/internal/dice"
	"knockback/rules/internal/hero/check"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/fall"
	"knockback/rules/internal/table/hurl"
	"knockback/rules/internal/table/space"
)

// ledgeFor finds an edge that is near enough to catch. The GM may allow one from further out by typing the roll.
func ledgeFor(f *fight.Fight, c *fight.Character, trace *hurl.Trace) (ledge board.Place, near bool) {
	footing := func(i int) bool {
		body := c.FootprintAt(trace.Way[i])
		return f.Board.Supports(body) && f.Board.TerrainOf(body)&board.Pit == 0
	}
	end := slices.Index(trace.Way, trace.End)
	edge := end
	for edge >= 0 && !footing(edge) {
		edge--
	}
	if edge < 0 || edge == end || trace.Way[edge].Altitude != trace.End.Altitude {
		return ledge, false
	}
	body := c.FootprintAt(trace.End)
	if c.Is(table.Flying) && !f.Board.Supports(body) || c.Is(table.Unconscious) || c.Vehicle || fall.Height(f.Table, body, true) == 0 {
		return ledge, false
	}
	ledge = trace.Way[edge]
	return ledge, (end-edge <= f.Knockback.LedgeReach || f.Roller.Has(dice.PlainRoll)) && space.Free(f.Table, ledge, c.Counter)
}

// CatchLedge lets someone who would come down just past an edge try to catch it.
func CatchLedge(f *fight.Fight, c *fight.Character, trace *hurl.Trace) {
	ledge, near := ledgeFor(f, c, trace)
	if !near {
		return
	}
	trace.Caught = check.Roll(f, c, check.DexTest(c, "to catch the edge"))
	if trace.Caught {
		trace.End, trace.Distance = ledge, f.Board.Distance(trace.Way[0], ledge)
	}
}
