package hero

import (
	"slices"

	"knockback/rules/event"
	"knockback/rules/internal/path"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/syntax"
	"knockback/rules/internal/table"
)

// halvesInPhase is the time in a whole phase.
const halvesInPhase = 2

// A Phase is what a character has done with their running or held phase.
type Phase struct {
	// Used counts the halves taken by anything but the present path.
	Used int `json:"used,omitempty"`
	Push int `json:"push,omitempty"`
	// SecondMode says that the present path follows a half move by another mode.
	SecondMode bool `json:"second_mode,omitempty"`
	// Struck follows a Move By or Move Through, and leaves only movement. Halted leaves nothing.
	Struck bool `json:"struck,omitempty"`
	Halted bool `json:"halted,omitempty"`
	// PathEND is what the present path has cost so far.
	PathEND  int  `json:"path_end,omitempty"`
	SpentEND bool `json:"spent_end,omitempty"`
	Sunk     bool `json:"sunk,omitempty"`
	Burnt    bool `json:"burnt,omitempty"`
	// Seized says that the character's grab was made in this phase.
	Seized bool `json:"seized,omitempty"`
	// During numbers the running phase in which the GM has let the character act out of turn.
	During int `json:"during,omitempty"`
}

// beginPhase ends all that lasts until a character's next phase.
func (f *Fight) beginPhase(c *Character) {
	// A defence that was aborted to lasts through the phase that paid for it.
	if !c.Is(table.Aborted) {
		c.Cease(table.Dodging | table.Blocking)
		c.ManeuverDCV, c.Blocks, c.BlockOCV = 0, 0, 0
	}
	c.Cease(table.Holding | table.Surprised | table.Noncombat | table.Recovering)
	c.announceResist(0)
	c.FoughtBefore, c.Fought = c.Fought, false
	c.freshPhase()
	for _, ally := range f.Present {
		ally.forgetHelp(func(h Help) bool { return h.From == c.ID && !h.Thrown })
	}
}

func (c *Character) freshPhase() { c.Phase, c.Mode, c.Path = Phase{}, "", path.Path{} }

// finishPhase ends a running, held or lost phase.
func (f *Fight) finishPhase(c *Character) {
	c.Cease(table.Holding)
	c.forgetHelp(func(h Help) bool { return h.Thrown })
	c.Phase.During = 0
	if f.FreePlay {
		return
	}
	if f.timing.Actor == c.ID {
		f.timing.Actor = table.Nobody
	}
	if !c.Phase.SpentEND {
		f.holdBreath(c)
	}
}

// ready reports whether a character has a phase to use.
func (f *Fight) ready(c *Character) bool {
	if f.FreePlay {
		return !c.Is(table.Unconscious)
	}
	return f.timing.Actor == c.ID || c.Is(table.Holding)
}

// checkReady refuses someone who has no phase to use.
func (f *Fight) checkReady(c *Character) error {
	var err error
	switch {
	case f.ready(c):
		return nil
	case (f.FreePlay || f.Anyway) && c.Is(table.Unconscious):
		return refuse.Cannot("%s is unconscious.", c.Name)
	case f.Anyway && c.Is(table.Stunned):
		return refuse.Cannot("%s is Stunned.", c.Name)
	case f.timing.Actor == table.Nobody:
		err = refuse.NotYourPhase("The clock has stopped, and %s has no phase.", c.Name)
	default:
		err = refuse.NotYourPhase("It is %s's phase, and %s is not holding one.", f.Active(), c.Name)
	}
	return f.Unless(err)
}

// cutIn readies someone whom the GM lets act out of turn. All that they do during one running phase
// counts as one phase of theirs, so that a run-up and a blow may be two commands.
func (f *Fight) cutIn(c *Character) {
	if !f.ready(c) && !slices.Contains(f.Waiting, c.ID) && c.Phase.During != f.Phases+1 {
		c.freshPhase()
		c.Phase.During = f.Phases + 1
	}
}

// Active names whose phase it is.
func (f *Fight) Active() string {
	if f.timing.Actor == table.Nobody {
		return ""
	}
	return f.All[f.timing.Actor].Name
}

func (f *Fight) acts(c *Character) { c.ActedAt = f.moment() }

// pathHalves is the time that the present path has taken.
func (f *Fight) pathHalves(c *Character) int {
	if c.Path.Cost == 0 {
		return 0
	}
	if _, half := f.rate(c, modeNamed(c.Mode), c.pace()); c.Path.Cost <= half {
		return 1
	}
	return halvesInPhase
}

func (f *Fight) halvesLeft(c *Character) int {
	return max(0, halvesInPhase-c.Phase.Used-f.pathHalves(c))
}

// checkTime refuses something that takes more halves than are left.
func (f *Fight) checkTime(c *Character, halves int, what string) error {
	return f.Unless(f.lateFor(c, halves, what))
}

func (f *Fight) lateFor(c *Character, halves int, what string) error {
	takes := "half a phase"
	if halves == halvesInPhase {
		takes = "a whole phase"
	}
	switch left := f.halvesLeft(c); {
	case c.Phase.Struck:
		return refuse.NoTime("%s has already attacked in this phase, and may only finish the move.", c.Name)
	case left >= halves:
		return nil
	case f.pathHalves(c) == halvesInPhase:
		_, half := f.rate(c, modeNamed(c.Mode), c.pace())
		return refuse.NoTime("%s takes %s, and %s has made a full move: %s, where a half move is %s.",
			what, takes, c.Name, f.Length(c.Path.Cost), f.Length(half))
	case left == 0:
		return refuse.NoTime("%s takes %s, and %s has used both halves.", what, takes, c.Name)
	}
	return refuse.NoTime("%s takes %s, and %s has only half left.", what, takes, c.Name)
}

// takeHalf spends half a phase on something that does not end it.
func (f *Fight) takeHalf(c *Character, what string) error {
	if err := f.checkTime(c, 1, what); err != nil {
		return err
	}
	c.Phase.Used++
	f.acts(c)
	return nil
}

func (f *Fight) end(cmd *syntax.Command) error {
	c := f.who(cmd)
	if err := f.checkReady(c); err != nil {
		return err
	}
	f.Note(event.Ended, c, "%s ends the phase.", c).Public()
	f.acts(c)
	f.finishPhase(c)
	return nil
}

func (f *Fight) hold(cmd *syntax.Command) error {
	c := f.who(cmd)
	if err := f.checkReady(c); err != nil {
		return err
	}
	if f.FreePlay {
		return refuse.Cannot("In free play anyone may act at any time, so there is nothing to hold.")
	}
	if c.Is(table.Holding) {
		return refuse.Cannot("%s is already holding a phase.", c.Name)
	}
	if err := f.checkTime(c, 1, "Holding"); err != nil {
		return err
	}
	c.Become(table.Holding)
	if f.timing.Actor == c.ID {
		f.timing.Actor = table.Nobody
	}
	left := [...]string{"on, with no time left", "half a phase", "the phase"}[f.halvesLeft(c)]
	f.Announce(c, "Holding", "%s holds %s.", c, left).PublicAs("%s holds.", c)
	return nil
}

func (f *Fight) stand(cmd *syntax.Command) error {
	c := f.who(cmd)
	if err := f.checkReady(c); err != nil {
		return err
	}
	if !c.Is(table.Prone) {
		return refuse.Cannot("%s is not prone.", c.Name)
	}
	if err := f.takeHalf(c, "Standing up"); err != nil {
		return err
	}
	c.Cease(table.Prone)
	f.Note(event.Stood, c, "%s stands up.", c).Public()
	f.Because("Standing up takes half a phase.")
	return nil
}

func (f *Fight) useDoor(cmd *syntax.Command) error {
	c := f.who(cmd)
	if err := f.checkReady(c); err != nil {
		return err
	}
	return f.UseDoor(c.Counter, cmd, func() error { return f.takeHalf(c, "A door") })
}
