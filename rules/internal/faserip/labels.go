package faserip

import (
	"knockback/rules/internal/form"
	"knockback/rules/view"
)

const rateHelp = "The areas that a full move goes, or a rank."

// labels are for FASERIP's own keys.
var labels = form.Labels{
	"fighting":  form.Figure("Fighting", "").Under(view.AbilitiesHeading),
	"agility":   form.Figure("Agility", "").Under(view.AbilitiesHeading),
	"strength":  form.Figure("Strength", "").Under(view.AbilitiesHeading),
	"endurance": form.Figure("Endurance", "").Under(view.AbilitiesHeading),
	"reason":    form.Figure("Reason", "").Under(view.AbilitiesHeading),
	"intuition": form.Figure("Intuition", "").Under(view.AbilitiesHeading),
	"psyche":    form.Figure("Psyche", "").Under(view.AbilitiesHeading),

	"armor": form.Figure("Armour", "").Under(view.AbilitiesHeading),
	"force_field": form.Figure("Force field", "Used in place of armour where it stops more.").
		Under(view.AbilitiesHeading),
	"karma": form.Figure("Karma", "Points to add to rolls.").Under(view.AbilitiesHeading),

	"running":  form.Figure("Running", rateHelp).Under(view.MovementHeading),
	"swimming": form.Figure("Swimming", rateHelp).Under(view.MovementHeading),
	"flight":   form.Figure("Flight", rateHelp).Under(view.MovementHeading),

	// Attacks.
	"attack": form.Rare("Attack", ""),
	"rank":   form.Figure("Rank", "").Leading(7).Starting("Excellent"),
	"range":  form.Common("Range (areas)", ""),

	// The map.
	"area":   form.Common("Area (cells)", "The cells across one area."),
	"ground": form.Common("Ground", ""),
}
