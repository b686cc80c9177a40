package fight

import (
	"cmp"

	"knockback/rules/grid"
	"knockback/rules/internal/board"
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
	// GripReach is how far the arms go that hold by hand.
	GripReach int `json:"grip_reach"`
	// Ganged is the STUN taken from coordinated attacks.
	Ganged Ganged `json:"ganged"`
	// Delayed is a Haymaker or Kick on its way.
	Delayed *Blow `json:"delayed"`

	Stance Stance `json:"stance"`
	// BlockWith names the attack that a Block is made with, and Rolling is being ready to roll with a blow.
	BlockWith string `json:"block_with"`
	Rolling   bool   `json:"rolling"`
	SetOn     SetOn  `json:"set_on"`
	// Allotted are the levels of the sheet's skills, as they are set.
	Allotted []Allotment `json:"allotted"`

	// Adjustments have yet to fade, and Adjusted is what they come to: the net units of each stat ever moved.
	Adjustments []Adjustment   `json:"adjustments"`
	Adjusted    []board.Amount `json:"adjusted"`
	Healings    []Healing      `json:"healings"`
	Sways       []Sway         `json:"sways"`
	// DeafUntil is as BlindUntil.
	DeafUntil int `json:"deaf_until"`
	// Drawn is the END that each reserve lacks.
	Drawn   []board.Amount `json:"drawn"`
	Dropped []Dropped      `json:"dropped"`
	Pending []Pending      `json:"pending"`
	// Cabin is the defence of the vehicle that the character is aboard, and counts only while they are.
	Cabin Cabin `json:"cabin"`
}

// Defender is the character as damage meets them.
func (c *Character) Defender() damage.Defender {
	who := damage.Defender{Sheet: c.Sheet, Unconscious: c.Is(table.Unconscious), Desolid: c.Is(table.Desolid)}
	if c.Aboard() {
		s := *c.Sheet
		s.PD, s.RPD, s.ED, s.RED = s.PD+c.Cabin.PD, s.RPD+c.Cabin.PD, s.ED+c.Cabin.ED, s.RED+c.Cabin.ED
		who.Sheet = &s
	}
	return who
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

// KnocksOut reports whether a wound would leave the character unconscious.
func (c *Character) KnocksOut(w damage.Wound) bool {
	return w.Stun > 0 && c.Stun <= w.Stun || w.Body > 0 && c.Body-w.Body <= c.DeadAt()
}

// GripStrength is the STR with which a character's grab holds.
func (c *Character) GripStrength() int { return cmp.Or(c.GripSTR, c.STR) }

// A Healing is the best that one source has yet rolled for a character.
type Healing struct {
	Source
	Stun int `json:"stun"`
	Body int `json:"body"`
}

// A Sway is a hold on a character's mind.
type Sway struct {
	Condition table.Condition `json:"condition"`
	// Excess is by how much the roll beat what it needed.
	Excess int `json:"excess"`
	// Tries counts the rolls to break out, and Turn is that of the last.
	Tries int `json:"tries"`
	Turn  int `json:"turn"`
}
