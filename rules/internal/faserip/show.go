package faserip

import (
	"fmt"
	"slices"
	"strings"

	"knockback/rules/command"
	"knockback/rules/internal/table"
	"knockback/rules/internal/words"
	"knockback/rules/view"
)

// Title is the rule set's.
func (f *Fight) Title() string { return f.Book.Title }

// PhaseName is what a character has in each round.
func (f *Fight) PhaseName() string { return "action" }

// Unit is inches, which are cells.
func (f *Fight) Unit() view.Unit { return view.Inches }

// Clock shows the sides in the order of initiative.
func (f *Fight) Clock() view.Clock {
	clock := view.Clock{Turn: "round", Title: fmt.Sprint("Round ", f.Round), Moment: words.Capital(f.Active())}
	sides := f.Order
	if f.pending() {
		sides, clock.Moment, clock.Idle = f.Sides(), "Initiative", fmt.Sprintf("Roll initiative to begin round %d.", f.Round)
		clock.Start = &view.Action{
			ID: "initiative", Label: "Initiative", Help: "Each side rolls d10 and adds a bonus for its best Intuition.", Group: view.Ends, Order: command.New("initiative", ""),
		}
	}
	// A side that has arrived since initiative acts last.
	sides = append(slices.Clip(sides), slices.DeleteFunc(f.Sides(), func(side string) bool { return slices.Contains(sides, side) })...)
	for i, side := range sides {
		slot := view.Slot{Label: words.Capital(side), Past: i < f.Finished, Now: side == f.Active()}
		for _, c := range f.Present {
			if c.Side != side {
				continue
			}
			switch slot.Who = append(slot.Who, c.Name); {
			case f.ready(c):
				clock.Now = append(clock.Now, c.Name)
			case !f.pending() && !c.Done && c.able():
				clock.Next = append(clock.Next, c.Name)
			}
		}
		if len(slot.Who) > 0 || !f.Screened {
			clock.Slots = append(clock.Slots, slot)
		}
	}
	clock.Next = clock.Next[:min(3, len(clock.Next))]
	return clock
}

// Show fills in a character's card.
func (f *Fight) Show(counter *table.Counter, shown *view.Character) {
	c := f.of(counter)
	short := func(number int) string { return f.rankOf(number).Short }
	shown.Summary = fmt.Sprintf("F %s · A %s · S %s · E %s",
		short(c.Fighting), short(c.Agility), short(c.Strength), short(f.endurance(c)))
	shown.Gauges = []view.Gauge{
		{Key: "health", Label: "Health", Value: c.Health, Max: c.fullHealth()},
		{Key: "karma", Label: "Karma", Value: c.karmaLeft(), Max: max(c.Karma, c.karmaLeft())},
	}
	f.showStance(c, shown)
	var ranks, speeds []string
	for _, name := range abilities {
		ranks = append(ranks, words.Capital(name)+" "+f.written(f.number(c, name)))
	}
	for _, m := range modes {
		if c.speed(m) > 0 {
			speeds = append(speeds, words.Capital(m.Verb)+" "+words.Plural(c.speed(m), "area"))
		}
	}
	shown.Details = []string{strings.Join(ranks, " · "), strings.Join(speeds, " · ")}
	if c.Armor > 0 {
		shown.Details = append(shown.Details, "Armour "+f.written(c.Armor))
	}
	if c.FieldDown {
		shown.Details = append(shown.Details, "Force field "+f.written(c.ForceField)+": down until their next action")
	} else if c.ForceField > 0 {
		shown.Details = append(shown.Details, "Force field "+f.written(c.ForceField))
	}
	if c.RanksLost > 0 {
		shown.Details = append(shown.Details, "Has lost "+words.Plural(c.RanksLost, "rank")+" of Endurance")
	}
	for i := range c.Attacks {
		shown.Details = append(shown.Details, c.Attacks[i].Name+": "+f.describeAttack(&c.Attacks[i]))
	}
	if shown.Ready = f.ready(c); !shown.Ready {
		return
	}
	switch {
	case c.pinned():
		shown.Left = "Held: may only escape"
	case c.Escaped == yellow:
		shown.Left = "Escaped: may only move"
	case c.Path.Cost == 0 && !c.Busy:
		shown.Left = "A whole action left"
	case f.checkHalfSpeed(c, "") != nil:
		shown.Left = fmt.Sprintf("Moved %s: only a charge is left", words.Plural(f.areas(c.Path.Cost), "area"))
	default:
		shown.Left = fmt.Sprintf("Moved %s: may still attack", words.Plural(f.areas(c.Path.Cost), "area"))
	}
}

// showStance adds what the counter's own conditions do not say: who holds them, whom they evade, and what they carry.
func (f *Fight) showStance(c *Character, shown *view.Character) {
	add := func(name, format string, args ...any) {
		shown.Conditions = append(shown.Conditions, view.Condition{Name: name, Help: fmt.Sprintf(format, args...)})
	}
	for i, condition := range shown.Conditions {
		if holder := f.holder(c); condition.Name == "grabbed" && holder != nil {
			shown.Conditions[i].Help = "Held by " + holder.Name + ". " + f.holdRule(c.Hold.Full)
		}
	}
	if c.Evasion.Foe > 0 {
		add("evading", "%s.", f.describeEvasion(c.Evasion))
	}
	if shift := f.Feats.Evade[c.Opening.Color]; c.Opening.Foe > 0 && shift != 0 {
		add("poised", "Has %s for the first blow at %s in this round.", columns(shift), f.All[c.Opening.Foe-1].Name)
	}
	if burden := f.burden(c); burden != "" {
		add("carrying", "Carries %s.", burden)
	}
}

func (f *Fight) describeAttack(a *Attack) string {
	text := a.Kind + ", " + f.written(a.Rank)
	switch {
	case a.beam() && a.Range < unlimited:
		text += ", −1CS an area beyond " + words.Plural(a.Range, "area")
	case a.ranged() && a.Range < unlimited:
		text += ", up to " + words.Plural(a.Range, "area")
	}
	return text
}

// Describe gives a section's strength.
func (f *Fight) Describe(section int) (mark, summary string) {
	strength := f.Board.Section(section).Toughness
	return fmt.Sprint(strength), f.MaterialOf(section) + " · " + f.written(strength)
}

// Explain gives the rule of a condition or a kind of terrain.
func (f *Fight) Explain(name string) string {
	if name == "fire" {
		return fmt.Sprintf("Does %d energy damage to whoever acts here or enters, once a round. Spreads each round.", f.Damage.Fire)
	}
	if slices.Contains([]string{"dark", "vacuum"}, name) {
		return "What this does is for the GM to say."
	}
	return explanations[name]
}

var explanations = map[string]string{
	"prone":       "Must stand up before moving, which halves the speed for that round.",
	"flying":      "Turns 90° at most at a time, and falls if stunned or knocked out.",
	"stunned":     "Loses actions, which are counted off as their side finishes.",
	"unconscious": "Out for d10 rounds, and then wakes with Health equal to their Endurance.",
	"dying":       "Loses Endurance at the end of each later round, and is dead below Shift 0. First aid stops it.",
	"stable":      "First aid stops the dying with no roll. They are unconscious until the GM says otherwise.",
	"dead":        "Endurance has fallen below Shift 0.",
	"grabbed":     "In a hold, until they escape, the two are parted, or the holder is stunned or out.",
	"grabbing":    "Has someone in a hold.",
	"evading":     "Fighting against one foe's blunt and edged attacks in this round: green or better, and they miss.",
	"aborted":     "Has spent this round's action on a defence.",
	"dodging":     "Ranged attacks and charges are shifted down the columns, until their next action.",
	"blocking":    "Has Strength as added armour against blows, until their next action; never against charges, shooting or energy.",

	"rubble":     "A step into it on foot costs double.",
	"water":      "Entered by swimming or from the air, never on foot.",
	"underwater": "Entered by swimming or flying, never on foot.",
	"pit":        "Not entered on foot. Whoever ends up here without flying falls.",
	"smoke":      "Stops sight beyond the next cell.",
	"flammable":  "Catches fire from the next cell at the end of a round.",
	"crowd":      "A step into it on foot costs double. A hurled body hurts the people here.",
	"zero-g":     "Nobody falls.",
}

// AtRange says how many areas a distance is.
func (f *Fight) AtRange(cells int) string { return words.Plural(f.areas(cells), "area") }
