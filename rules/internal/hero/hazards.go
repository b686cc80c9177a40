package hero

import (
	"cmp"
	"slices"
	"strings"

	"knockback/rules/event"
	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/dice"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/hurl"
)

// topple marks a flyer who can no longer stay up. They fall once any knockback is over.
func (f *Fight) topple(c *Character) {
	if c.Is(table.Flying) && !slices.Contains(f.falling, c) {
		f.falling = append(f.falling, c)
	}
}

// drop lets the toppled fall.
func (f *Fight) drop() {
	for len(f.falling) > 0 {
		f.dropOne(f.falling[0])
	}
}

// dropOne lets someone fall, if they have been toppled.
func (f *Fight) dropOne(c *Character) {
	i := slices.Index(f.falling, c)
	if i < 0 {
		return
	}
	f.falling = slices.Delete(f.falling, i, i+1)
	if c.Is(table.Flying) {
		c.Cease(table.Flying)
		c.Become(table.Prone)
		f.fall(c, true)
	}
}

// dropIfFelled brings down a flyer whom the GM left senseless in the air, before they can come round there.
func (f *Fight) dropIfFelled(c *Character) {
	if c.Is(table.Stunned | table.Unconscious) {
		f.topple(c)
		f.drop()
	}
}

// arrive meets whatever waits at the end of a move.
func (f *Fight) arrive(c *Character, from board.Place) {
	f.sufferTerrain(c, c.Place())
	f.fall(c, c.Place() != from)
}

// fallDice reads the table of falls: a die a cell up to 10, then in steps of 5 dice.
func (e *Edition) fallDice(cells int) dice.Dice {
	count := min(cells, 10)
	for _, beyond := range []int{15, 30, 50, 75} {
		if cells > beyond {
			count += 5
		}
	}
	return dice.Whole(min(count, e.Movement.MostFallDice))
}

// fall drops someone who has nothing to hold them up.
func (f *Fight) fall(c *Character, newcomer bool) {
	if c.Rides > 0 {
		return
	}
	cells := f.Fall(c.Counter, newcomer)
	if cells == 0 {
		return
	}
	f.Because("A fall does 1d6 for each cell up to 10, and more slowly after that. It happens at once, and leaves the faller prone.")
	f.spoil(c, "brought down")
	f.hurt(c, f.rollImpact(c, FromFall, "the fall", f.fallDice(cells)))
	f.sufferTerrain(c, c.Place())
}

// Undermine drops someone under whom a pit has opened.
func (f *Fight) Undermine(c *table.Counter) { f.fall(f.of(c), true) }

// sufferTerrain hurts someone who starts a phase in fire or some other hazard, or enters it, once a phase.
func (f *Fight) sufferTerrain(c *Character, p board.Place) {
	if c.Phase.Burnt || c.Is(table.Dead) || !f.Board.HasHarm() {
		return
	}
	var hazards []*board.Patch
	if f.Board.Terrain(p)&board.Fire != 0 {
		hazards = append(hazards, f.Board.PatchAt(p.Cell, board.Fire))
	}
	for _, patch := range f.Board.Traited(p) {
		if patch.Kind != board.Fire && patch.Dice.Halves > 0 && (patch.Kind != 0 || !f.Board.Aloft(p)) {
			hazards = append(hazards, patch)
		}
	}
	for _, patch := range hazards {
		h := harm{
			source: FromTerrain, terrain: cmp.Or(strings.ToLower(patch.Label), patch.Kind.String(), "terrain"),
			dice: cmp.Or(patch.Dice, dice.Whole(f.Damage.FireDice)), effect: cmp.Or(patch.Effect, patch.Kind.String()),
			killing: !patch.Normal, energy: !patch.Physical,
		}
		c.Phase.Burnt = true
		// Those whom a hazard was never going to hurt are spared the log's reminders.
		if patch.Kind == board.Fire || !c.immuneTo(h.effect) {
			f.hurt(c, f.rollHarm(c.Counter, dice.ImpactRoll, h))
		}
	}
}

// A Drift is a push-off in zero-g, which goes on each phase.
type Drift struct {
	From  grid.Cell `json:"from"`
	To    grid.Cell `json:"to"`
	Cells int       `json:"cells,omitempty"`
}

// float moves someone whose phase is beginning, by their drift and by any current.
func (f *Fight) float(c *Character) {
	from := c.Place()
	if drift := c.Drift; drift.Cells > 0 {
		free := f.weightless(c) && !c.Is(table.Grabbed|table.Entangled)
		if !free || !hurl.Sweep(f.Table, c.Counter, table.Line{From: drift.From, To: drift.To}, drift.Cells, "drifts") {
			c.Drift = Drift{}
		}
	}
	if hurl.Currents(f.Table, c.Counter); c.Place() != from {
		f.fall(c, true)
	}
}

func (s *Sheet) breathes(kind board.Kind) bool { return slices.Contains(s.Breathes, kind.String()) }

// breathless reports whether a character is holding their breath.
func (f *Fight) breathless(c *Character) bool {
	terrain := f.Board.Terrain(c.Place())
	for _, kind := range []board.Kind{board.Underwater, board.Smoke, board.Vacuum} {
		if terrain&kind != 0 && !c.breathes(kind) {
			return true
		}
	}
	return c.Is(table.Breathless)
}

// holdBreath is the price of a phase without air in which no END was spent.
func (f *Fight) holdBreath(c *Character) {
	switch {
	case !f.breathless(c) || c.Is(table.Dead):
	case c.End > 0:
		c.End--
		f.Note(event.Breath, c, "%s loses 1 END for want of air.", c).Private()
		f.Because(f.Explain("breathless"))
	case c.Stun > 0:
		f.hurt(c, harm{source: FromBreath, stun: 1, direct: true})
	default:
		f.hurt(c, harm{source: FromBreath, body: 1, direct: true})
	}
}
