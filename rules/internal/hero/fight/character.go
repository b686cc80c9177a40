package fight

import (
	"cmp"
	"slices"

	"knockback/rules/event"
	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/form"
	"knockback/rules/internal/hero/damage"
	"knockback/rules/internal/hero/sheet"
	"knockback/rules/internal/table"
)

// A Character is a counter with its sheet and its state.
type Character struct {
	*table.Counter `json:"-"`
	*sheet.Sheet   `json:"sheet"`
	// Base is the sheet before the powers that are On and the Changes are added.
	Base      *sheet.Sheet `json:"base"`
	On        []string     `json:"on"`
	Changes   []Change     `json:"effects"`
	OCVLevels int          `json:"ocv_levels"`
	DCVLevels int          `json:"dcv_levels"`
	// Fired names an attack once for each charge used.
	Fired []string `json:"fired"`
	Helps []Help   `json:"helps"`
	Drift Drift    `json:"drift"`

	Stun int `json:"stun"`
	Body int `json:"body"`
	End  int `json:"end"`
	// EndShort is how far below 0 a fall in its maximum has taken END.
	EndShort int `json:"end_short"`
	// OutAt is the moment of the last knockout.
	OutAt int `json:"out_at"`
	// Failing names the powers that go off as this segment ends.
	Failing []string `json:"failing"`
	// NoPhaseBefore is the moment for which a change of SPD makes the character wait.
	NoPhaseBefore int   `json:"no_phase_before"`
	Phase         Phase `json:"phase"`
	// Done says that this segment's phase has come.
	Done bool `json:"done"`
	// ActedAt is the last moment in which the character did anything.
	ActedAt int `json:"acted_at"`
	// ManeuverDCV, Resist and Blocks last until the next phase begins.
	ManeuverDCV int `json:"maneuver_dcv"`
	Resist      int `json:"resist"`
	Blocks      int `json:"blocks"`
	BlockOCV    int `json:"block_ocv"`
	// Fought is having attacked or been attacked since this phase began, and FoughtBefore since the one before.
	Fought       bool `json:"fought"`
	FoughtBefore bool `json:"fought_before"`
	// BlindUntil is the moment at whose close a flash wears off.
	BlindUntil int    `json:"blind_until"`
	Tangle     Tangle `json:"tangle"`
	// Grip is the ID of whoever the character has grabbed.
	Grip int `json:"grip"`
	// GripSTR is that of a grab with its own, and GripAfar says that it holds at range.
	GripSTR  int  `json:"grip_str"`
	GripAfar bool `json:"grip_afar"`
	// Ganged is the STUN taken from coordinated attacks.
	Ganged Ganged `json:"ganged"`
	// Delayed is a Haymaker or Kick on its way.
	Delayed *Blow `json:"delayed"`
}

// Defender is the character as damage meets them.
func (c *Character) Defender() damage.Defender {
	return damage.Defender{Sheet: c.Sheet, Unconscious: c.Is(table.Unconscious)}
}

// Ganged is the STUN that one team has done to a character in one segment.
type Ganged struct {
	Team   string `json:"team,omitempty"`
	Moment int    `json:"moment,omitempty"`
	Stun   int    `json:"stun,omitempty"`
}

// A Tangle is what an entangle has left.
type Tangle struct {
	Def  int `json:"def,omitempty"`
	Body int `json:"body,omitempty"`
}

// A Drift is a push-off in zero-g, which goes on each phase.
type Drift struct {
	From  grid.Cell `json:"from"`
	To    grid.Cell `json:"to"`
	Cells int       `json:"cells,omitempty"`
}

// A Change adds to figures of a sheet for a while. Only those figures move: nothing is worked out afresh from them.
type Change struct {
	Name string `json:"name"`
	// Adds are to keys of Sheet.Figures.
	Adds  []board.Amount `json:"adds"`
	Until Until          `json:"until"`
}

// Until says how long a change lasts.
type Until string

// A change ends as the character's next phase begins, as the turn ends, or only by the GM's word.
const (
	TheirPhase Until = "phase"
	TurnEnds   Until = "turn"
	Never      Until = "never"
)

// KnocksOut reports whether a wound would leave the character unconscious.
func (c *Character) KnocksOut(w damage.Wound) bool {
	return w.Stun > 0 && c.Stun <= w.Stun || w.Body > 0 && c.Body-w.Body <= c.DeadAt()
}

// Refigure works a sheet out afresh from its base, the powers that are on and the GM's effects.
// What has been lost of STUN, BODY and END stays lost as their maximums move.
func (c *Character) Refigure() {
	var adds []board.Amount
	for _, p := range c.Base.Powers {
		if slices.Contains(c.On, p.Name) {
			adds = append(adds, p.Adds...)
		}
	}
	for _, effect := range c.Changes {
		adds = append(adds, effect.Adds...)
	}
	s := *c.Base
	figures := s.Figures()
	for _, add := range adds {
		*figures[add.Of] += add.By
	}
	for _, add := range adds {
		least, most := 0, sheet.Largest
		switch {
		case add.Of == "size" || add.Of == "per":
			least = -sheet.Largest
		case add.Of == "spd":
			least, most = 1, table.Segments
		case add.Of == "mass":
			most = sheet.Heaviest
		case add.Of == "str" || add.Of == "pre":
			most = sheet.Highest
		case sheet.IsDistance(add.Of):
			most = 2 * form.LongestDistance
		}
		*figures[add.Of] = max(least, min(*figures[add.Of], most))
	}
	was := cmp.Or(c.Sheet, &sheet.Sheet{})
	c.Stun += s.FullStun - was.FullStun
	c.Body += s.FullBody - was.FullBody
	end := c.End - c.EndShort + s.FullEnd - was.FullEnd
	c.End, c.EndShort = max(0, end), max(0, -end)
	c.Sheet = &s
	if c.OCVLevels+c.DCVLevels > s.Levels {
		c.OCVLevels, c.DCVLevels = 0, 0
	}
}

// AnnounceResist sets that many cells of flight against knockback.
func (c *Character) AnnounceResist(cells int) {
	c.Cease(table.Resisting)
	c.Resist = cells
	if cells > 0 {
		c.Become(table.Resisting)
	}
}

// Resistance is what comes off knockback after the dice.
func (c *Character) Resistance() event.Terms {
	return event.Terms{}.
		Plus(c.KnockbackResistance, "knockback resistance").
		Plus(sheet.Doublings(c.Mass), "mass").
		Plus(c.Resist, "flight")
}

// GripStrength is the STR with which a character's grab holds.
func (c *Character) GripStrength() int { return cmp.Or(c.GripSTR, c.STR) }
