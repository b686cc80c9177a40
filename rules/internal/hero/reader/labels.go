package reader

import (
	"knockback/rules/internal/form"
	"knockback/rules/view"
)

const (
	rateHelp = "How far a full move goes, as this rule set counts it: in inches, metres or areas."
	endHelp  = "A character’s Endurance, or what a power costs. " +
		"An attack’s grey figure counts its dice alone, not an area or any other advantage."
)

// Labels are for HERO's own keys.
var Labels = form.Labels{
	"str":  form.Figure("STR", "Strength").Under(view.AbilitiesHeading),
	"dex":  form.Figure("DEX", "Dexterity").Under(view.AbilitiesHeading),
	"con":  form.Figure("CON", "Constitution").Under(view.AbilitiesHeading),
	"int":  form.Figure("INT", "Intelligence").Under(view.AbilitiesHeading),
	"ego":  form.Figure("EGO", "Ego").Under(view.AbilitiesHeading),
	"pre":  form.Figure("PRE", "Presence").Under(view.AbilitiesHeading),
	"com":  form.Figure("COM", "Comeliness").Under(view.AbilitiesHeading),
	"body": form.Figure("BODY", "").Under(view.AbilitiesHeading),

	"pd":   form.Figure("PD", "Physical defence, armour included.").Under(view.CombatHeading),
	"ed":   form.Figure("ED", "Energy defence, armour included.").Under(view.CombatHeading),
	"rpd":  form.Figure("rPD", "How much of the PD is resistant.").Under(view.CombatHeading),
	"red":  form.Figure("rED", "How much of the ED is resistant.").Under(view.CombatHeading),
	"spd":  form.Figure("SPD", "Speed").Under(view.CombatHeading),
	"rec":  form.Figure("REC", "Recovery").Under(view.CombatHeading),
	"stun": form.Figure("STUN", "").Under(view.CombatHeading),
	"end":  form.Figure("END", endHelp).Under(view.CombatHeading),
	"ocv":  form.Figure("OCV", "").Under(view.CombatHeading),
	"dcv":  form.Figure("DCV", "").Under(view.CombatHeading),
	"omcv": form.Figure("OMCV", "").Under(view.CombatHeading),
	"dmcv": form.Figure("DMCV", "").Under(view.CombatHeading),

	"levels": form.Figure("Skill levels", "Shared between OCV and DCV in play.").Under(view.CombatHeading),

	"mental_defense":       form.Figure("Mental def.", "").Under(view.CombatHeading),
	"flash_defense":        form.Figure("Flash def.", "").Under(view.CombatHeading),
	"knockback_resistance": form.Figure("KB resistance", "A distance taken off knockback.").Under(view.CombatHeading),

	"running":   form.Figure("Running", rateHelp).Under(view.MovementHeading),
	"swimming":  form.Figure("Swimming", rateHelp).Under(view.MovementHeading),
	"leaping":   form.Figure("Leaping", rateHelp).Under(view.MovementHeading),
	"flight":    form.Figure("Flight", rateHelp).Under(view.MovementHeading),
	"gliding":   form.Figure("Gliding", rateHelp).Under(view.MovementHeading),
	"teleport":  form.Figure("Teleport", rateHelp).Under(view.MovementHeading),
	"tunneling": form.Figure("Tunnelling", rateHelp).Under(view.MovementHeading),

	"tunnel_def": form.Figure("Tunnel DEF", "The highest DEF that can be tunnelled through.").
		Under(view.MovementHeading),

	"character.mass": form.Figure("Mass (kg)", ""),
	"size":           form.Figure("Size", "The bonus for others to hit them."),
	"acrobatics":     form.Figure("Acrobatics", "The roll to land safely, such as 13.").ZeroIs("none"),
	"per":            form.Figure("PER bonus", "A bonus to Perception."),
	"night_vision":   form.Common("Night vision", ""),
	"minion":         form.Common("Minion", "Out for good when Stunned, and tracks no END."),
	"regeneration":   form.Figure("Regeneration", "BODY regained after each turn."),
	"resist":         form.Rare("Braced flight", "Flight that is set against knockback from the start."),
	"breathes":       form.Rare("Can breathe in", "").Offering("underwater", "smoke", "vacuum"),
	"immune":         form.Rare("Immune to", "Attacks’ effects, with commas between: sonic, fire"),
	"pools":          form.Rare("Power pools", "Each pool with its points: Wind=60, Gadgets=30"),

	// Attacks.
	"attack": form.Rare("Attack", ""),
	"attack.dice": form.Figure("Dice", "Such as 8d6, 2½d6 or 2d6+1.").Leading(6).Wide(1).ZeroIs("none").Starting("8d6").
		Offering("1d6", "2d6", "3d6", "4d6", "5d6", "6d6", "7d6", "8d6", "9d6", "10d6", "11d6", "12d6", "14d6", "16d6"),
	"attack.end": form.Common("END", endHelp),
	"attack.ocv": form.Rare("OCV", ""),
	"attack.dcv": form.Rare("DCV", ""),
	"ranged":     form.Common("Ranged", ""),
	"add_str":    form.Rare("Adds STR", ""),
	"martial":    form.Rare("Martial", "A martial blow does less knockback."),
	"piercing":   form.Rare("Piercing", "Halves defences."),
	"knockback":  form.Rare("Knockback", ""),
	"prone":      form.Rare("Prone", ""),
	"makes":      form.Rare("Leaves", "Terrain that it leaves over its area."),
	"clears":     form.Rare("Clears", ""),

	// Powers.
	"power":     form.Rare("Power", ""),
	"power.end": form.Common("END", endHelp),
	"adds":      form.Common("Adds", "What it adds while it is on: pd=10, rpd=10"),
	"on":        form.Common("Starts on", ""),
	"pool":      form.Rare("Pool", "The pool that it draws on."),
	"points":    form.Rare("Points", "What it takes of its pool."),

	// Walls and objects.
	"def":     form.Figure("DEF", ""),
	"wall.ed": form.Common("ED", "Energy defence, armour included."),
}
