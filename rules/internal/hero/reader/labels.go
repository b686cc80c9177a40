package reader

import (
	"knockback/rules/internal/form"
	"knockback/rules/internal/hero/sheet"
	"knockback/rules/view"
)

const (
	rateHelp      = "How far a full move goes: in inches or, in HERO 6e, metres."
	hardenedHelp  = "How much of it piercing does not halve."
	negationHelp  = "Damage classes that come off an attack before it is rolled."
	reductionHelp = "The per cent that comes off what gets through: 25, 50 or 75."
	endHelp       = "A character’s Endurance, or what a power costs. " +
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

	"swinging": form.Rare("Swinging", "Like leaping, but as high as the tallest wall or floor within that distance.").
		Under(view.MovementHeading),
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

	"power_defense":    form.Rare("Power def.", "Comes off drains.").Under(view.CombatHeading),
	"hardened_pd":      form.Rare("Hardened PD", hardenedHelp).Under(view.CombatHeading),
	"hardened_ed":      form.Rare("Hardened ED", hardenedHelp).Under(view.CombatHeading),
	"pd_negation":      form.Rare("Physical negation", negationHelp).Under(view.CombatHeading),
	"ed_negation":      form.Rare("Energy negation", negationHelp).Under(view.CombatHeading),
	"mental_negation":  form.Rare("Mental negation", negationHelp).Under(view.CombatHeading),
	"pd_reduction":     form.Rare("Physical reduction", reductionHelp).Under(view.CombatHeading),
	"ed_reduction":     form.Rare("Energy reduction", reductionHelp).Under(view.CombatHeading),
	"mental_reduction": form.Rare("Mental reduction", reductionHelp).Under(view.CombatHeading),
	"nonresistant": form.Rare("Not resistant", "Reductions that are no help against killing attacks.").
		Offering("pd", "ed", "mental"),
	"vulnerable":       form.Rare("Vulnerable", "Special effects whose STUN is multiplied."),
	"vulnerable_body":  form.Rare("Vulnerable BODY", "Special effects whose BODY is multiplied."),
	"safe":             form.Rare("Life support", "Special effects of terrain, and of attacks that meet no defence."),
	"impenetrable":     form.Rare("Impenetrable", "Penetrating attacks get no more through than others."),
	"automaton":        form.Rare("Automaton", "Takes no STUN, pays no END, and is destroyed at 0 BODY."),
	"other_sense":      form.Rare("Another sense", "Finds the invisible, and sees in smoke, darkness and blindness."),
	"invisible":        form.Rare("Invisible", "Enemies fight them as if blind."),
	"desolid":          form.Rare("Desolid", "Passes through walls, and neither strikes nor is struck."),
	"clinging":         form.Rare("Clinging", "Walks up walls, and rolls a die more against knockback."),
	"vehicle":          form.Rare("Vehicle", "Has no phase of its own, and moves when someone aboard drives it."),
	"character.length": form.Common("Length", "Of a vehicle, back from its front."),
	"seats":            form.Common("Seats", "Of a vehicle, the driver's included."),
	"knockback_extra":  form.Rare("Extra knockback", "Flies this much further, but no harder."),
	"reach":            form.Rare("Reach", "How far off a hand-to-hand attack or a grab can land."),
	"initiative":       form.Rare("Initiative", "Adds to DEX for the order of play alone."),
	"teamwork":         form.Rare("Teamwork", "The roll to coordinate, in place of DEX's.").ZeroIs("DEX"),
	"tireless":         form.Rare("Costs no END", "STR and ways of moving that are free unless pushed.").Offering(efforts...),

	"noncombat_multiple": form.Rare("Noncombat ×", "In place of the edition's multiple.").ZeroIs("usual"),
	"regeneration_turns": form.Rare("Turns to regenerate", "Regenerates only every so many turns.").ZeroIs("1"),

	// Reserves and skills.
	"character.reserve": form.Rare("END Reserve", ""),
	"reserve.end":       form.Common("END", "What it holds when full.").Starting("50"),
	"reserve.rec":       form.Common("REC", "What comes back after each segment 12."),
	"skill":             form.Rare("Skill levels", ""),
	"skill.count":       form.Common("Levels", ""),
	"attacks":           form.Common("With", "The attacks that they serve. A plain blow is str.").ZeroIs("all"),
	"against":           form.Rare("Only against", "They cancel that penalty, and do nothing else."),

	// Attacks.
	"does_body":           form.Rare("Does BODY", "Though it meets no defence, or another than PD and ED."),
	"standard_effect":     form.Rare("Standard effect", "No roll: each die shows 3."),
	"reduced_penetration": form.Rare("Reduced penetration", "The defence comes off each half of the BODY."),
	"penetrating":         form.Rare("Penetrating", "The dice, counted as BODY, are the least that gets through."),
	"double_knockback":    form.Rare("Double knockback", "Twice the BODY counts for knockback."),
	"does_knockback":      form.Rare("Does knockback", "Though its kind or its defence gives it none."),
	"affects_desolid":     form.Rare("Affects the desolid", ""),
	"extra_multiplier":    form.Rare("Extra STUN ×", "Adds to a killing attack's multiplier."),
	"grabs":               form.Rare("Grabs", "A hit, or a block, is a grab too."),
	"full_move":           form.Rare("After a full move", "It may follow a full move."),
	"stat":                form.Common("Moves", "Figures of the sheet, or attacks by name.").Offering(sheet.FigureKeys...),
	"fade_turns":          form.Rare("Turns to fade", "5 points fade every so many turns."),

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
	"power":      form.Rare("Power", ""),
	"power.end":  form.Common("END", endHelp),
	"adds":       form.Common("Adds", "What it adds while it is on: pd=10, rpd=10"),
	"grants":     form.Rare("Grants", "What its owner is while it is on.").Offering(sheet.SwitchKeys...),
	"shield":     form.Rare("Damage shield", "The attack that strikes whoever lays hands on its owner."),
	"absorbs":    form.Rare("Absorbs", "The BODY of attacks on this defence aids its owner."),
	"most":       form.Rare("Absorbs at most", "Points from one hit, and twice that in all."),
	"power.stat": form.Rare("Absorbs into", "Figures of the sheet, or attacks by name.").Offering(sheet.FigureKeys...),
	"on":         form.Common("Starts on", ""),
	"pool":       form.Rare("Pool", "The pool that it draws on."),
	"points":     form.Rare("Points", "What it takes of its pool."),

	// Walls and objects.
	"def":     form.Figure("DEF", ""),
	"wall.ed": form.Common("ED", "Energy defence, armour included."),
}
