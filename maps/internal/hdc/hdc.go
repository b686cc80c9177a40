// Package hdc reads Hero Designer characters, of the 5th and 6th editions.
//
// A file is flattened into abilities. Whatever reads one takes the adders and modifiers that it has
// modelled, and those that nobody took are told to the GM. So a new one is never lost in silence.
package hdc

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"knockback/maps/internal/picture"
	"knockback/rules/scenario"
)

// mostListed bounds each of a sheet's lists.
const mostListed = 100

// A Character is a sheet in a scenario's terms. Distances are in the edition's unit.
type Character struct {
	// Rules is "hero5" or "hero6".
	Rules string
	// Table keeps each power that can be switched apart from the figures that it adds to.
	Table scenario.Node
	// Totals has every key, with the powers that start on counted in. Those are
	// then missing from its powers, and listed as Counted.
	Totals   scenario.Node
	Counted  []scenario.Node
	Portrait []byte
	Skipped  []string
}

// A reader is a character half read.
type reader struct {
	template
	report
	abilities []*ability
	// own is what the character has for good, with figures as bought above their bases.
	own boost
	// sheet is the figures with every power off, and starting with some on.
	sheet, starting figures
	standing        standing
	attacks         []*attack
	powers          []*power
	pools           []pool
}

// Read reads a file's XML; name serves if the character has none. An error that
// knows its line is a scenario.Problem.
func Read(text, name string) (*Character, error) {
	root, err := parse(text)
	if err != nil {
		return nil, err
	}
	if root.child("CHARACTERISTICS") == nil {
		return nil, fmt.Errorf("%w: CHARACTERISTICS is missing", ErrNotCharacter)
	}
	r := &reader{own: boost{adds: figures{}}}
	r.readTemplate(root)
	r.readCharacteristics(root)
	for _, section := range []string{"POWERS", "EQUIPMENT", "TALENTS", "SKILLS", "MARTIALARTS"} {
		r.abilities = append(r.abilities, flatten(root.child(section))...)
	}
	r.readAbilities()
	r.reportVehicle()
	r.reportAbilities()
	r.skipAll("Perks", root.child("PERKS").all())
	r.readComplications(root.child("DISADVANTAGES"))

	c := &Character{Rules: pick(r, "hero5", "hero6"), Portrait: r.readPortrait(root.child("IMAGE"))}
	r.write(c, cmp.Or(plain(root.child("CHARACTER_INFO").get("CHARACTER_NAME")), plain(name), "Nameless"))
	return c, nil
}

// readAbilities goes in the order in which things depend on one another: attacks on the figures and
// reserves, manoeuvres on weapons, and skill levels on attacks.
func (r *reader) readAbilities() {
	r.readEach(r.readReserve, r.readPower)
	r.figure()
	r.settleTireless()
	r.settlePowers()
	r.readEach(r.readAttack, r.readRoll, r.readStyle)
	r.link()
	r.readEach(r.readManeuver)
	r.readEach(r.readLevels)
	r.readEach(r.readOther)
}

// readEach offers each unread ability to the readers, until one makes something of it.
func (r *reader) readEach(readers ...func(*ability) bool) {
	for _, a := range r.abilities {
		for _, read := range readers {
			if a.fate != unread {
				break
			}
			if !read(a) {
				a.forget()
			} else if a.fate == unread {
				a.fate = modelled
			}
		}
	}
}

func (r *reader) readPortrait(image *element) []byte {
	if image == nil || strings.TrimSpace(string(image.text)) == "" {
		return nil
	}
	data, _, err := picture.FromBase64(string(image.text))
	if err != nil {
		r.skip("The portrait: %v", err)
		return nil
	}
	return data
}

// names are those that one of a sheet's lists has given out.
type names []string

// claim numbers a name if another has it, in any letter case.
func (n *names) claim(name string) string {
	numbered := name
	for i := 2; slices.ContainsFunc(*n, func(other string) bool { return alike(other, numbered) }); i++ {
		numbered = fmt.Sprint(name, " ", i)
	}
	*n = append(*n, numbered)
	return numbered
}

func alike(a, b string) bool { return strings.EqualFold(a, b) || scenario.Fold(a) == scenario.Fold(b) }

func within(n, least, most int) int { return min(max(n, least), most) }

// rounded divides, with a half going up.
func rounded(n, parts int) int { return (2*n + parts) / (2 * parts) }

// union adds the words that a list lacks, and leaves the list itself alone.
func union(list []string, more ...string) []string {
	list = slices.Clone(list)
	for _, word := range more {
		if word != "" && !slices.Contains(list, word) {
			list = append(list, word)
		}
	}
	return list
}
