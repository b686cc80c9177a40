package limit

import (
	"knockback/rules/internal/form"
	"knockback/rules/internal/hero/sheet"
)

var labels = form.Labels{
	"charges":       form.Rare("Charges", ""),
	"activation":    form.Rare("Activation", "A roll first, for each use.").ZeroIs("none"),
	"time":          form.Rare("Extra time", "A whole phase; or that, and it lands as the next segment ends."),
	"concentration": form.Rare("Concentration", "The DCV that is left until the next phase."),
	"reserve":       form.Rare("END from", "The reserve that pays for it."),
	"end_once":      form.Rare("END only to switch on", "It also stays on when its owner is Stunned or out."),
	"focus":         form.Rare("Focus", "What it is lost with, if that is disarmed."),
	"gestures":      form.Rare("Gestures", "Not while grabbed or entangled."),
	"str_minimum":   form.Rare("STR minimum", "Only STR above it adds, and too little costs OCV and dice."),
	"group":         form.Rare("Group", "Powers that switch together. An attack of theirs needs them on."),
	"flexible":      form.Rare("Flexible", "With fewer dice it needs less of its pool."),
	"note":          form.Rare("Note", "Shown whenever it is used, for the GM to rule on."),
}

// ReadShared reads the limits that an attack and a power may both have.
func ReadShared(s *sheet.Sheet, keys *form.Form) sheet.Limits {
	for key, label := range labels {
		keys.Label(key, label)
	}
	var reserves []string
	for _, reserve := range s.Reserves {
		reserves = append(reserves, reserve.Name)
	}
	return sheet.Limits{
		Activation:    keys.Int("activation", 0, 0, 100),
		Time:          sheet.Time(keys.Choice("time", "", string(sheet.WholePhase), string(sheet.ExtraSegment))),
		Concentration: sheet.Concentration(keys.Choice("concentration", "", string(sheet.HalfDCV), string(sheet.ZeroDCV))),
		Reserve:       keys.Choice("reserve", "", reserves...),
		ENDOnce:       keys.Bool("end_once", false),
		Focus:         keys.Name("focus", ""),
		Gestures:      keys.Bool("gestures", false),
		STRMinimum:    keys.Int("str_minimum", 0, 0, sheet.Highest),
		Group:         keys.Name("group", ""),
		Flexible:      keys.Bool("flexible", false),
		Note:          keys.Text("note", ""),
	}
}

// Read reads all the limits of an attack, whose dice come to that many points.
func Read(s *sheet.Sheet, keys *form.Form, a *sheet.Attack, points int) {
	a.Limits = ReadShared(s, keys)
	a.Charges, a.Slot = keys.Int("charges", 0, 0, sheet.Largest), s.ReadSlot(keys, points)
}
