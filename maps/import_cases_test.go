package maps

import (
	"fmt"
	"strings"
	"testing"
)

// A sheetCase is a few lines of a character's file, and what the import must hold.
type sheetCase struct {
	name  string
	sixth bool
	// figures and the rest are the XML inside each section.
	figures, powers, skills, arts, flaws string
	// want is as for holds. Unless it names a line of skipped, there must be none.
	want string
}

func (c sheetCase) file() string {
	edition := "<COM/>"
	if c.sixth {
		edition = "<OCV/><DCV/>"
	}
	for _, tag := range strings.Fields("STR DEX CON INT EGO PRE BODY REC END STUN") {
		if !strings.Contains(c.figures, "<"+tag) {
			edition += "<" + tag + "/>"
		}
	}
	return fmt.Sprintf(`<CHARACTER><CHARACTERISTICS>%s%s</CHARACTERISTICS><SKILLS>%s</SKILLS>
		<MARTIALARTS>%s</MARTIALARTS><POWERS>%s</POWERS><DISADVANTAGES>%s</DISADVANTAGES></CHARACTER>`,
		edition, c.figures, c.skills, c.arts, c.powers, c.flaws)
}

// tag writes an element from its id and other attributes, around any children.
func tag(name string) func(head string, children ...string) string {
	return func(head string, children ...string) string {
		id, attributes, _ := strings.Cut(head, " ")
		return fmt.Sprintf(`<%s XMLID="%s" %s>%s</%[1]s>`, name, id, attributes, strings.Join(children, ""))
	}
}

var (
	power, modifier, adder = tag("POWER"), tag("MODIFIER"), tag("ADDER")
	skill, maneuver, flaw  = tag("SKILL"), tag("MANEUVER"), tag("DISAD")
)

func bolt(details ...string) string {
	return power(`ENERGYBLAST NAME="Bolt" LEVELS="8" INPUT="ED"`, details...)
}

func ward(details ...string) string {
	return power(`FORCEFIELD NAME="Ward" PDLEVELS="8" EDLEVELS="4"`, details...)
}

func checkSheets(t *testing.T, cases []sheetCase) {
	t.Helper()
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) {
			imported := mustImport(t, "a.hdc", c.file())
			holds(t, imported, c.want)
			if !strings.Contains(c.want, "skipped:") {
				holds(t, imported, "skipped:[]")
			}
			openImported(t, imported)
		})
	}
}
