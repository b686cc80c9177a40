package line

import (
	"slices"
	"strconv"
	"strings"

	"knockback/rules/internal/form"
	"knockback/rules/internal/hero/sheet"
	"knockback/rules/internal/words"
)

var figureNames = map[string]string{
	"span": "width", "tall": "height",
	"rpd": "rPD", "red": "rED", "mass": "kg", "size": "size", "levels": "skill levels", "tunneling": "tunnelling",
	"tunnel_def": "tunnel DEF", "knockback_extra": "knockback", "regeneration_turns": "turns to regenerate",
}

var figureWords = strings.NewReplacer(
	"defense", "defence", "pd_", "physical ", "ed_pd", "ed PD", "ed_ed", "ed ED", "ed_", "energy ", "_", " ",
)

// Figure gives the game's word for one of a sheet's numbers. Anything else is an attack's name, and is left alone.
func Figure(key string) string {
	const longestInitials = len("omcv")
	switch name, named := figureNames[key]; {
	case named:
		return name
	case !slices.Contains(sheet.FigureKeys, key):
		return key
	case len(key) <= longestInitials:
		return strings.ToUpper(key)
	}
	return figureWords.Replace(key)
}

func spaced(key string) string { return strings.ReplaceAll(key, "_", " ") }

func listed(keys []string) string { return spaced(form.Listed(keys, "and")) }

func signed(n int) string { return words.Signed(strconv.Itoa(n)) }
