package sheet

import (
	"slices"
	"strings"

	"knockback/rules/internal/form"
)

var figureNames = map[string]string{
	"span": "width", "tall": "height",
	"rpd": "rPD", "red": "rED", "mass": "kg", "size": "size", "levels": "skill levels", "tunneling": "tunnelling",
	"tunnel_def": "tunnel DEF", "knockback_extra": "knockback", "regeneration_turns": "turns to regenerate",
}

var figureWords = strings.NewReplacer(
	"defense", "defence", "pd_", "physical ", "ed_pd", "ed PD", "ed_ed", "ed ED", "ed_", "energy ", "_", " ",
)

// FigureName gives the game's word for one of a sheet's numbers. Anything else is an attack's name, and is left alone.
func FigureName(key string) string {
	const longestInitials = len("omcv")
	switch name, named := figureNames[key]; {
	case named:
		return name
	case !slices.Contains(FigureKeys, key):
		return key
	case len(key) <= longestInitials:
		return strings.ToUpper(key)
	}
	return figureWords.Replace(key)
}

// FigureNames words a list of them.
func FigureNames(keys []string) string {
	names := make([]string, len(keys))
	for i, key := range keys {
		names[i] = FigureName(key)
	}
	return form.Listed(names, "and")
}
