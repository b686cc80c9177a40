package paneltest

import (
	"fmt"
	"strings"
	"testing"

	"knockback/game"
)

// LongName is as long as any in a Crowd.
const LongName = "His Serene Excellency Professor Thunderclap A"

// Crowd sits down to fifty characters, some of them agents and some with long names.
func Crowd(t *testing.T, rules string) *game.Sitting {
	var file strings.Builder
	fmt.Fprintf(&file, "format = 1\nname = \"The Siege of the Municipal Waterworks\"\nrules = %q\nseed = 1\n", rules)
	file.WriteString("[map]\ngrid = \"hex\"\ncolumns = 24\nrows = 18\n")
	names := []string{"His Serene Excellency Professor Thunderclap %c", "Agent %c", "Ox %c", "Wilhelmina von %cardenberg", "Moth-%c"}
	for i := range 50 {
		name := fmt.Sprintf(names[i%5], "A0AAA"[i%5]+byte(i/5))
		side := []string{"heroes", "villains"}[min(i%5, 1)]
		fmt.Fprintf(&file, "[[character]]\nname = %q\nside = %q\nat = \"%c%d\"\n", name, side, 'C'+i/5*2, 4+i%5*2)
		if rules != "faserip" {
			fmt.Fprintf(&file, "str = 50\ndex = %d\nspd = %d\nstun = 120\nend = 100\nflight = 15\n", 30-i%5*3, 2+i%7)
			file.WriteString("attack = [{name = \"Thunderous detonation\", dice = \"12d6\", ranged = true}]\n")
		}
	}
	return Scene(t, file.String())
}
