// Package hdc reads Hero Designer characters, of the 5th and 6th editions.
//
// A file is flattened into abilities. Whatever reads one takes the adders and modifiers that it has
// modelled, and those that nobody took are told to the GM. So a new one is never lost in silence.
package hdc

import (
	"cmp"
	"fmt"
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

// A reader is a character half read. Each part owns one of the sheet's lists, and knows only the parts above it.
type reader struct {
	template
	abilities []*ability

	report   *report
	physique *physique
	rolls    *rolls
	supplies *supplies
	powers   *powerList
	attacks  *arsenal
	arts     *martialArts
	aimed    *attackReader
	levels   *skillLevels
}

func newReader(root *element) *reader {
	r := &reader{report: &report{}, attacks: &arsenal{}}
	r.template = readTemplate(root, r.report)
	r.physique = &physique{template: r.template, report: r.report, own: boost{adds: figures{}}}
	r.abilities = r.physique.readCharacteristics(root)
	for _, section := range []string{"POWERS", "EQUIPMENT", "TALENTS", "SKILLS", "MARTIALARTS"} {
		r.abilities = append(r.abilities, flatten(root.child(section))...)
	}
	r.rolls = &rolls{abilities: r.abilities, physique: r.physique}
	r.supplies = &supplies{template: r.template}
	limits := &limiter{template: r.template, rolls: r.rolls, supplies: r.supplies}
	r.powers = &powerList{template: r.template, physique: r.physique, supplies: r.supplies, limiter: limits}
	r.arts = &martialArts{template: r.template, report: r.report, physique: r.physique, limiter: limits, attacks: r.attacks}
	r.aimed = &attackReader{
		template: r.template, report: r.report, physique: r.physique, supplies: r.supplies, limiter: limits,
		powers: r.powers, attacks: r.attacks, arts: r.arts,
	}
	r.levels = &skillLevels{attacks: r.attacks}
	return r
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
	r := newReader(root)
	r.readAbilities()
	r.physique.reportVehicle(len(r.attacks.list) > 0)
	r.reportAbilities()
	r.report.skipAll("Perks", root.child("PERKS").all())
	r.physique.readComplications(root.child("DISADVANTAGES"))

	c := &Character{Rules: pick(r.template, "hero5", "hero6"), Portrait: readPortrait(root.child("IMAGE"), r.report)}
	r.write(c, cmp.Or(plain(root.child("CHARACTER_INFO").get("CHARACTER_NAME")), plain(name), "Nameless"))
	return c, nil
}

// readAbilities goes in the order in which things depend on one another: attacks on the figures and
// reserves, manoeuvres on weapons, and skill levels on attacks.
func (r *reader) readAbilities() {
	readEach(r.abilities, r.supplies.readReserve, r.powers.read)
	r.physique.figure(r.powers.list)
	r.physique.settleTireless(r.powers.list)
	r.powers.settle()
	readEach(r.abilities, r.aimed.readAttack, r.rolls.read, r.arts.readStyle)
	r.attacks.link()
	readEach(r.abilities, r.arts.readManeuver)
	readEach(r.abilities, r.levels.read)
	readEach(r.abilities, r.aimed.readOther)
}

// readEach offers each unread ability to the readers, until one makes something of it.
func readEach(abilities []*ability, readers ...func(*ability) bool) {
	for _, a := range abilities {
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

func readPortrait(image *element, r *report) []byte {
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

func within(n, least, most int) int { return min(max(n, least), most) }

// rounded divides, with a half going up.
func rounded(n, parts int) int { return (2*n + parts) / (2 * parts) }
