package fight

import (
	"cmp"

	"knockback/rules/event"
	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/hero/damage"
	"knockback/rules/internal/hero/sheet"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/hurl"
	"knockback/rules/internal/table/sight"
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

// A Cabin is what a vehicle adds to the defences of those aboard.
type Cabin struct {
	PD int `json:"pd,omitempty"`
	ED int `json:"ed,omitempty"`
}

// Shelter gives someone the Cabin of the vehicle that they are aboard, if any.
func (f *Fight) Shelter(c *Character) {
	c.Cabin = Cabin{}
	if vehicle := f.VehicleOf(c.Counter); vehicle != nil {
		c.Cabin = Cabin{PD: f.Of(vehicle).PD, ED: f.Of(vehicle).ED}
	}
}

// Mount is whatever moves when a character does: the vehicle that they are aboard, or else themselves.
func (f *Fight) Mount(c *Character) *Character {
	if vehicle := f.VehicleOf(c.Counter); vehicle != nil {
		return f.Of(vehicle)
	}
	return c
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

// AnnounceResist sets that many cells of flight against knockback.
func (c *Character) AnnounceResist(cells int) {
	c.Cease(table.Resisting)
	c.Resist = cells
	if cells > 0 {
		c.Become(table.Resisting)
	}
}

// Resistance is what comes off knockback after the dice, from whichever way it comes.
func (c *Character) Resistance() event.Terms {
	return event.Terms{}.
		Plus(c.KnockbackResistance, "knockback resistance").
		Plus(sheet.Doublings(c.Mass), "mass").
		Plus(c.Resist, "flight")
}

// ResistanceTo is Resistance, with any STR that is set against a blow along that line.
func (f *Fight) ResistanceTo(c *Character, away hurl.Line) event.Terms {
	if c.Stance.Leans == 0 || away.Rise != 0 {
		return c.Resistance()
	}
	from, _ := f.Board.Grid.Toward(away.To, away.From)
	return c.Resistance().AddIf(f.Board.Grid.Turns(from, c.Stance.Toward) <= 1, c.Stance.Leans, "STR")
}

// StrengthEND is what using that much STR costs, before any push.
func (f *Fight) StrengthEND(c *Character, str int) int {
	if !c.Tires("str") {
		return 0
	}
	return f.PointsEND(2 * str)
}

// StrengthCost is the END of using STR, pushed by some points.
func (f *Fight) StrengthCost(c *Character, str, push int) event.Terms {
	return event.Terms{}.Plus(f.StrengthEND(c, str), "for STR").Plus(push, "for pushing")
}

// PaysNoEND reports whether a character pays no END at all.
func (c *Character) PaysNoEND() bool { return c.Minion || c.Automaton }

// Blind reports whether a character has lost their sight, and has nothing in its place.
func (c *Character) Blind() bool { return c.Is(table.Blinded) && !c.OtherSense }

// Unseen reports whether someone must be fought as if invisible: they are, or one of the two is in darkness.
func (f *Fight) Unseen(c, by *Character) bool {
	dark := f.Board.Has(board.Darkness) && (f.TerrainOf(c.Counter)|f.TerrainOf(by.Counter))&board.Darkness != 0
	return dark && c.ID != by.ID && !by.OtherSense || sight.Eludes(f.Table, c.Counter, by.Counter)
}

// GripStrength is the STR with which a character's grab holds.
func (c *Character) GripStrength() int { return cmp.Or(c.GripSTR, c.STR) }
