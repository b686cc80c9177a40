// Package hdc reads Hero Designer characters, of the 5th and 6th editions.
package hdc

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"knockback/maps/internal/picture"
	"knockback/rules/scenario"
)

// mostListed bounds a sheet's attacks, its powers and its pools.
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
	sixth, vehicle bool
	// bought is what the characteristics have above their bases, and unfigured the
	// part of it from which nothing is figured.
	bought, unfigured figures
	// sheet is what the character has with every power off, and starting with some on.
	sheet, starting figures
	// extraClasses add to every martial manoeuvre.
	extraClasses int
	nightVision  bool
	breathes     []string
	attacks      []scenario.Node
	powers       []*power
	pools        []pool
	skipped      []string
}

// Read reads a file's XML; name serves if the character has none. An error that
// knows its line is a scenario.Problem.
func Read(text, name string) (*Character, error) {
	root, err := parse(text)
	if err != nil {
		return nil, err
	}
	characteristics := root.child("CHARACTERISTICS")
	if characteristics == nil {
		return nil, fmt.Errorf("%w: CHARACTERISTICS is missing", ErrNotCharacter)
	}
	r := &reader{bought: figures{}, unfigured: figures{}}
	r.readEdition(root)
	r.readCharacteristics(characteristics, root.child("CHARACTER_INFO"))
	var all []*ability
	for _, section := range []string{"POWERS", "EQUIPMENT", "TALENTS", "SKILLS"} {
		all = append(all, abilities(root.child(section))...)
	}
	r.readAbilities(append(all, abilities(root.child("MARTIALARTS"))...))
	r.skipAll("Perks", root.child("PERKS").all())
	r.skipAll(r.pick("Disadvantages", "Complications"), root.child("DISADVANTAGES").all())

	c := &Character{Rules: r.pick("hero5", "hero6"), Portrait: r.readPortrait(root.child("IMAGE"))}
	r.write(c, cmp.Or(plain(root.child("CHARACTER_INFO").get("CHARACTER_NAME")), plain(name), "Nameless"))
	return c, nil
}

func (r *reader) pick(fifth, sixth string) string {
	if r.sixth {
		return sixth
	}
	return fifth
}

// cost picks a price by edition.
func (r *reader) cost(fifth, sixth int) int {
	if r.sixth {
		return sixth
	}
	return fifth
}

func (r *reader) readEdition(root *element) {
	characteristics, custom := root.child("CHARACTERISTICS"), root.child("TEMPLATE")
	template := strings.ToUpper(cmp.Or(custom.get("extends"), root.get("TEMPLATE"), root.child("BASIC_CONFIGURATION").get("TEMPLATE")))
	r.sixth = len(characteristics.all("OCV", "DCV")) > 0 || characteristics.child("COM") == nil && strings.HasSuffix(template, "6E.HDT")
	r.vehicle = strings.Contains(template, "VEHICLE") || characteristics.child("SIZE") != nil
	if custom != nil || template != "" && !strings.HasPrefix(template, "BUILTIN.") {
		r.skip("The custom template: the edition's usual rules are taken")
	}
}

// readAbilities reads what adds to the figures first, since attacks and skills depend on them.
func (r *reader) readAbilities(all []*ability) {
	done := map[*ability]bool{}
	for _, a := range all {
		if done[a] = r.readPower(a); a.id() == "EXTRADC" {
			r.extraClasses += a.levels()
		}
	}
	r.figure()
	r.starting = r.totals()
	var skills []*element
	for _, a := range all {
		switch {
		case done[a] || r.readAttack(a) || r.readManeuver(a) || r.readTalent(a):
			if left := a.leftOver(); len(left) > 0 {
				r.skip("Part of %s: %s", a.name, strings.Join(left, "; "))
			}
		case a.tag == "SKILL" && a.id() != "COMBAT_LEVELS":
			skills = append(skills, a.element)
		case a.name != a.sort() && a.get("ALIAS") != "":
			r.skip("%s (%s)", a.name, a.sort())
		default:
			r.skip("%s", a.name)
		}
	}
	r.skipAll("Skills", skills)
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

func (r *reader) skip(format string, args ...any) {
	const most = 1000
	switch text := fmt.Sprintf(format, args...); {
	case len(r.skipped) < most && !slices.Contains(r.skipped, text):
		r.skipped = append(r.skipped, text)
	case len(r.skipped) == most:
		r.skipped = append(r.skipped, "More than can be listed")
	}
}

// skipAll gives one line to things that seldom matter in a fight.
func (r *reader) skipAll(heading string, things []*element) {
	var names []string
	for _, e := range things {
		name := e.title()
		if subject := plain(e.get("INPUT")); subject != "" {
			name += " (" + subject + ")"
		}
		if e.tag != "LIST" {
			names = append(names, name)
		}
	}
	for some := range slices.Chunk(names, 50) {
		r.skip("%s: %s", heading, strings.Join(some, ", "))
	}
}

// unique numbers a name if another has it, in any letter case.
func unique(name string, taken func(name string) bool) string {
	numbered := name
	for n := 2; taken(numbered); n++ {
		numbered = fmt.Sprint(name, " ", n)
	}
	return numbered
}

func alike(a, b string) bool { return strings.EqualFold(a, b) || scenario.Fold(a) == scenario.Fold(b) }
