package hero

import (
	"fmt"
	"slices"
	"strings"

	"knockback/rules/command"
	"knockback/rules/internal/form"
	"knockback/rules/internal/table"
	"knockback/rules/internal/words"
	"knockback/rules/view"
)

// Title is the edition's.
func (f *Fight) Title() string { return f.Edition.Title }

// PhaseName is what a character has on the speed chart.
func (f *Fight) PhaseName() string { return "phase" }

// Unit is inches or metres.
func (f *Fight) Unit() view.Unit {
	if f.Metres {
		return view.Metres
	}
	return view.Inches
}

// nextShown is how many phases ahead the order of play looks.
const nextShown = 3

// Clock shows the speed chart.
func (f *Fight) Clock() view.Clock {
	clock := view.Clock{Turn: "turn", Title: fmt.Sprint("Turn ", f.Turn), Moment: fmt.Sprint("Segment ", f.Segment)}
	order := slices.DeleteFunc(f.inOrder(), func(c *Character) bool { return c.Is(table.Dead) })
	for segment := 1; segment <= table.Segments; segment++ {
		slot := view.Slot{Label: fmt.Sprint(segment), Past: segment < f.Segment, Now: segment == f.Segment}
		for _, c := range order {
			if c.hasPhase(f.Turn, segment) {
				slot.Who = append(slot.Who, c.Name)
			}
		}
		clock.Slots = append(clock.Slots, slot)
	}
	for _, c := range order {
		if c.Is(table.Holding) {
			clock.Holding = append(clock.Holding, c.Name)
		}
	}
	switch active := f.Active(); {
	case active != "":
		clock.Now, clock.Next = []string{active}, f.upcoming(order)
	case len(f.Present) == 0:
		clock.Idle = "There is nobody on the map."
	default:
		clock.Idle = "Nobody could act for a whole turn, so the clock has stopped."
		clock.Start = &view.Action{ID: "clock", Label: "Next turn", Help: "Run the clock on.", Group: view.Ends, Order: command.New("gm clock", "")}
	}
	return clock
}

// upcoming names the next few to act, leaving out phases that will be lost.
func (f *Fight) upcoming(order []*Character) []string {
	var names []string
	for _, id := range slices.Backward(f.Waiting) {
		names = append(names, f.All[id].Name)
	}
	paid := map[*Character]bool{}
	parries := f.Parries
	for moment := f.moment(); moment <= f.moment()+table.Segments && len(names) < nextShown; moment++ {
		var acting []*Character
		for _, c := range order {
			turn, segment := (moment-1)/table.Segments+1, (moment-1)%table.Segments+1
			switch {
			case !c.hasPhase(turn, segment), c.Is(table.Unconscious), moment == f.moment() && c.Done:
			case c.Is(table.Stunned|table.Aborted) && !paid[c]:
				paid[c] = true
			default:
				acting = append(acting, c)
			}
		}
		if moment > f.moment() {
			parries = fallDue(parries, func(id int) bool { return slices.Contains(acting, f.All[id]) })
		}
		for _, c := range blockersFirst(acting, parries) {
			names, parries = append(names, c.Name), lapse(parries, c.ID)
		}
	}
	return names[:min(len(names), nextShown)]
}

// Show fills in a character's card.
func (f *Fight) Show(counter *table.Counter, shown *view.Character) {
	c := f.of(counter)
	shown.Summary = fmt.Sprintf("SPD %d · DEX %d", c.SPD, c.DEX)
	if c.Minion {
		shown.Summary += " · minion"
	}
	shown.Gauges = []view.Gauge{{Key: "stun", Label: "STUN", Value: c.Stun, Max: c.FullStun}, {Key: "body", Label: "BODY", Value: c.Body, Max: c.FullBody}, {Key: "end", Label: "END", Value: c.End, Max: c.FullEnd}}
	if f.breathless(c) && !c.Is(table.Breathless) {
		shown.Conditions = append(shown.Conditions, view.Condition{Name: "breathless", Help: f.Explain("breathless")})
	}
	mark := func(has bool, name, help string) {
		if has {
			shown.Conditions = append(shown.Conditions, view.Condition{Name: name, Help: help})
		}
	}
	mark(len(c.On) > 0, "powered", "Has "+form.Listed(c.On, "and")+" on.")
	mark(f.burden(c) != "", "carrying", "Is carrying "+f.burden(c)+".")
	mark(len(c.Helps) > 0, "assisted", "Has been lent dice for the next attack.")
	mark(c.Drift.Cells > 0, "drifting", "Drifts "+f.Length(c.Drift.Cells)+" each phase, until something is in the way.")
	shown.Details = f.details(c)
	if shown.Ready = f.ready(c); shown.Ready {
		shown.Left = f.left(c)
	}
}

func (f *Fight) details(c *Character) []string {
	defence := func(name string, whole, resistant int) string {
		if resistant > 0 {
			return fmt.Sprintf("%s %d (%d resistant)", name, whole, resistant)
		}
		return fmt.Sprint(name, " ", whole)
	}
	var rates []string
	for _, m := range modes {
		if c.metres(m) >= 2 && m != pushOff {
			rates = append(rates, words.Capital(m.Verb)+" "+f.Length(c.metres(m)/2))
		}
	}
	lines := []string{
		fmt.Sprintf("OCV %d · DCV %d · STR %d · CON %d · REC %d", c.OCV, f.dcv(nil, c).Total(), c.STR, c.CON, c.REC),
		defence("PD", c.PD, c.RPD) + " · " + defence("ED", c.ED, c.RED),
		strings.Join(rates, " · "),
	}
	for i := range c.Attacks {
		lines = append(lines, c.Attacks[i].Name+": "+f.describeAttack(&c.Attacks[i]))
	}
	for _, p := range c.Powers {
		state := map[bool]string{true: "on", false: "off"}[slices.Contains(c.On, p.Name)]
		lines = append(lines, fmt.Sprintf("%s (%s, %d END): %s", p.Name, state, p.END, f.describeAdds(p.Adds)))
	}
	for _, effect := range c.Effects {
		lines = append(lines, f.describeEffect(effect))
	}
	if c.Levels > 0 {
		lines = append(lines, fmt.Sprintf("%s: +%d OCV, +%d DCV", words.Plural(c.Levels, "skill level"), c.OCVLevels, c.DCVLevels))
	}
	if resistance := c.resistance(); len(resistance) > 0 {
		lines = append(lines, "Resists knockback by "+f.Length(resistance.Total()))
	}
	if c.Acrobatics > 0 {
		lines = append(lines, fmt.Sprintf("Acrobatics %d or less", c.Acrobatics))
	}
	return lines
}

func (f *Fight) describeAttack(a *Attack) string {
	parts := []string{a.Dice.String() + " " + a.Kind}
	if a.Dice.Halves == 0 && a.Dice.Pips == 0 {
		parts[0] = strings.Replace(a.Kind, normal, "no damage", 1)
	}
	if describe := effectOf(a).Describe; describe != nil {
		parts[0] = describe(f, a)
	}
	limited := strings.Join(describeLimits(a), ", ")
	hurts := wounds(a) && !a.NoDefense && a.Dice.Halves > 0
	for _, trait := range []struct {
		has  bool
		word string
	}{
		{hurts && a.Energy, "against ED"},
		{hurts && !a.Energy, "against PD"},
		{a.NoDefense, "against no defence"},
		{a.AddSTR, "plus STR"},
		{a.Ranged, "ranged"},
		{a.Area, f.Length(a.Radius) + " radius"},
		{a.Piercing, "piercing"},
		{a.Martial, "martial"},
		{a.NoKnockback, "no knockback"},
		{a.Effect != "", a.Effect},
		{a.Explosion, "explosion"},
		{a.Floors, "throws the target down"},
		{a.STR > 0, fmt.Sprint("STR ", a.STR)},
		{a.OCV != 0, fmt.Sprintf("%+d OCV", a.OCV)},
		{a.DCV != 0, fmt.Sprintf("%+d DCV", a.DCV)},
		{limited != "", limited},
		{a.Makes != 0, "makes " + a.Makes.String()},
		{a.Clears != 0, "clears " + a.Clears.String()},
	} {
		if trait.has {
			parts = append(parts, trait.word)
		}
	}
	return strings.Join(parts, ", ")
}

// left says what remains of a phase.
func (f *Fight) left(c *Character) string {
	more := 0
	if m := modeNamed(c.Mode); m != nil && f.checkFree(c) == nil {
		gait, _ := f.gait(c, m, c.pace())
		more = gait.Allowed - c.Path.Cost
	}
	switch halves := f.halvesLeft(c); {
	case halves == halvesInPhase:
		return "A whole phase left"
	case halves == 1 && !c.Phase.Struck:
		return "Half a phase left"
	case more > 0:
		return f.Length(more) + " of movement left"
	}
	return "Nothing left"
}

// Explain gives the rule of a condition or a kind of terrain.
func (f *Fight) Explain(name string) string {
	switch name {
	case "dodging":
		return fmt.Sprintf("%+d DCV until their next phase.", f.Maneuvers.Dodge.DCV)
	case "recovering":
		if f.Recovery.LeavesHelpless {
			return "Took a Recovery: OCV and DCV are 0 until their next phase."
		}
		return "Took a Recovery: half DCV until their next phase."
	case "fire":
		return fmt.Sprintf("Burns whoever starts a phase here or enters, once a phase, for %dd6 killing unless it has its own dice. Spreads each turn.", f.Damage.FireDice)
	}
	return explanations[name]
}

var explanations = map[string]string{
	"prone":       "Half DCV. Must stand up, which takes half a phase, before moving.",
	"flying":      "Turns by Turn Mode, is knocked back further, and falls if Stunned or knocked out.",
	"stunned":     "Took more STUN at once than their CON: half DCV, and the next phase is lost.",
	"unconscious": "At 0 STUN or below: DCV 0 and no phases, until Recoveries bring STUN above 0. A minion stays down.",
	"dying":       "Loses 1 BODY each turn until someone next to them stabilizes them.",
	"dead":        "At minus their full BODY.",
	"holding":     "Has kept a phase, and may use it during anyone's, until the segment of their next.",
	"aborted":     "Defended out of turn, and pays with a held phase or else the next one.",
	"blocking":    "Rolls to stop each hand-to-hand attack, until one gets through.",
	"grabbed":     "Half DCV, and cannot move until they escape. After Champions 1e, OCV suffers too.",
	"grabbing":    "Has hold of someone: half DCV. After Champions 1e, half OCV against anyone else.",
	"entangled":   "DCV 0, and cannot move until STR or attacks have worn the entangle's BODY away, less its DEF each time.",
	"blinded":     "Half DCV, half OCV hand to hand, and OCV 0 at range.",
	"surprised":   "Half DCV until their phase.",
	"breathless":  "Holding their breath: no Recoveries, and each idle phase costs 1 END, then STUN, then BODY.",
	"noncombat":   "Moved at noncombat speed: OCV 0 and half DCV until their next phase.",
	"resisting":   "Flight held back against knockback, cell for cell, until their next phase.",
	"winding-up":  "The blow lands at the end of the next segment. It is spoiled if the target moves, or the attacker is Stunned or knocked down.",

	"rubble":     "A step into it on foot costs double.",
	"water":      "Entered by swimming or from the air, never on foot.",
	"underwater": "Swim or fly, and hold your breath. Knockback is less.",
	"pit":        "Not entered on foot. Whoever ends up here without flying falls.",
	"smoke":      "Stops sight beyond the next cell. Hold your breath.",
	"flammable":  "Catches fire from the next cell at the end of a turn.",
	"dark":       "Perception of anyone here is harder without night vision.",
	"zero-g":     "Nobody falls or hits the ground, and knockback is greater. Without flight, one pushes off in a line and drifts on.",
	"crowd":      "A step into it on foot costs double. Area attacks and hurled bodies hurt the people here.",
	"vacuum":     "Hold your breath.",
}

// AtRange gives the range modifier at a distance.
func (f *Fight) AtRange(cells int) string {
	return strings.Replace(fmt.Sprint("range modifier ", f.rangeModifier(cells)), "-", "−", 1)
}
