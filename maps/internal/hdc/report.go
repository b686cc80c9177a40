package hdc

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// A report is what the GM is told: what is left to them, and the player's remarks on the rest.
type report struct{ skipped, remarks []string }

func (r *report) skip(format string, args ...any) {
	const most = 1000
	text := fmt.Sprintf(format, args...)
	switch {
	case len(r.skipped) < most && !slices.Contains(r.skipped, text):
		r.skipped = append(r.skipped, text)
	case len(r.skipped) == most:
		r.skipped = append(r.skipped, "More than can be listed")
	}
}

// skipList gives one line to things that seldom matter in a fight.
func (r *report) skipList(heading string, things []string) {
	for some := range slices.Chunk(things, 50) {
		r.skip("%s: %s", heading, strings.Join(some, "; "))
	}
}

func (r *report) skipAll(heading string, things []*element) {
	var texts []string
	for _, e := range things {
		if name := plain(e.get("NAME")); name != "" {
			texts = append(texts, name+", "+e.describe())
		} else if e.tag != "LIST" {
			texts = append(texts, e.describe())
		}
	}
	r.skipList(heading, texts)
}

func (r *reader) reportAbilities() {
	var skills []string
	for _, a := range r.abilities {
		switch {
		case a.fate == modelled:
			r.reportPart(a)
		case a.framework() && a.fate == unread:
			r.reportFramework(a)
			r.report.remark(a)
		case peacefulSkill(a):
			skills = append(skills, r.rolls.describeSkill(a))
		default:
			r.reportWhole(a)
		}
	}
	r.report.skipList("Skills", skills)
}

func (r *reader) reportPart(a *ability) {
	if left := a.leftOver((*element).describe); len(left) > 0 {
		r.report.skip("Part of %s: %s", a.name, strings.Join(left, "; "))
	}
	r.report.remark(a)
}

func (r *report) remark(a *ability) {
	if remarks := a.remarks(); len(remarks) > 0 && len(r.remarks) < mostListed {
		r.remarks = union(r.remarks, a.name+": "+strings.Join(remarks, "; "))
	}
}

// reportFramework tells of what was bought on a framework and does not reach its members.
func (r *reader) reportFramework(a *ability) {
	var left []string
	for _, detail := range a.refinements() {
		if !handedDown(detail) && !harmless(detail) {
			left = append(left, detail.describe())
		}
	}
	if len(left) > 0 {
		r.report.skip("Part of %s: %s", a.name, strings.Join(left, "; "))
	}
}

func (r *reader) reportWhole(a *ability) {
	bare := *a // Even what its button counts is told.
	bare.taken = map[*element]bool{a.find(partDice...): true}
	parts := slices.Concat([]string{r.arts.describe(a)}, bare.leftOver((*element).describe), bare.remarks())
	line := strings.Join(parts, "; ")
	if !strings.HasPrefix(line, a.name) {
		line = a.name + ": " + line
	}
	r.report.skip("%s", line)
}

// summary says what an ability is, and how much of it there is.
func (tp template) summary(a *ability, more ...string) string {
	name, inside := a.sort(), a.particulars()
	switch amount := tp.amount(a); {
	case strings.Contains(name, amount):
	case strings.Contains(amount, "point"):
		inside = slices.Insert(inside, 0, amount)
	default:
		name += " " + amount
	}
	return bracketed(name, append(inside, more...))
}

// amount gives an ability's levels in their own unit.
func (tp template) amount(a *ability) string {
	n := a.levels()
	form := cmp.Or(attackForms[a.id()], otherForms[a.id()])
	switch {
	case form.unit == inDice:
		d, _ := diceOf(a)
		return d.String()
	case a.is("DUPLICATION"):
		return fmt.Sprintf("%d of %d points", a.number("NUMBER"), a.number("POINTS"))
	case n == 0:
		return ""
	case n == 1 && (form.unit == inPoints || a.is("CUSTOMPOWER")):
		return "1 point"
	case form.unit == inPoints || a.is("CUSTOMPOWER"):
		return fmt.Sprintf("%d points", n)
	case form.unit == inDistance:
		return fmt.Sprint(n, pick(tp, "″", " m"))
	}
	return fmt.Sprintf("%+d", n)
}

// harmless reports whether a detail changes nothing in a fight.
func harmless(detail *element) bool {
	return rebate(detail) || detail.says("SELECTED", "NO") || detail.says("OPTION_ALIAS", "[default/no change]") ||
		detail.is("FOCUS") && !accessible(detail) && len(detail.refinements()) == 0 ||
		detail.means("PERSISTENT", "INHERENT", "DIFFICULTTODISPEL", "REALWEAPON", "REALARMOR", "MASS",
			"EATING", "SLEEPING", "LONGEVITY")
}

func (a *ability) lose(format string, args ...any) {
	a.lost = union(a.lost, fmt.Sprintf(format, args...))
}

// leftOver lists all about the ability that has not been modelled, with the player's own limits first.
func (a *ability) leftOver(limit func(*element) string) []string {
	var limits, left []string
	unplayed := func(detail *element) bool { return !a.taken[detail] && !harmless(detail) }
	for _, detail := range a.details {
		switch {
		case detail.limitInWords() && unplayed(detail):
			limits = union(limits, limit(detail))
		case unplayed(detail), slices.ContainsFunc(detail.refinements(), unplayed):
			left = union(left, a.describeLeft(detail))
		}
	}
	if len(a.details) > mostDetails {
		left = append(left, fmt.Sprintf("any modifiers beyond the first %d", mostDetails))
	}
	if n := a.whole.number("QUANTITY"); n > 1 {
		left = append(left, fmt.Sprintf("there are %d of them", n))
	}
	return slices.Concat(limits, left, a.lost)
}

// describeLeft leaves out the part of a detail that is played.
func (a *ability) describeLeft(detail *element) string {
	if !a.taken[detail] {
		return detail.describe()
	}
	var inside []string
	for _, e := range detail.refinements() {
		if !a.taken[e] && !harmless(e) {
			inside = append(inside, e.describe())
		}
	}
	return bracketed(detail.sort(), inside)
}

// note is what the table is shown whenever the abilities are used.
func note(lead string, sources []*ability) string {
	parts := union(nil, lead)
	for _, a := range sources {
		parts = union(parts, a.leftOver((*element).ownWords)...)
	}
	return prose(strings.Join(parts, "; "))
}

// remarks are the player's notes on an ability, and comments on those of its details that are told nowhere else.
func (a *ability) remarks() (remarks []string) {
	for _, e := range []*element{a.whole, a.element} {
		if notes := e.child("NOTES"); notes != nil {
			remarks = union(remarks, prose(string(notes.text)))
		}
	}
	for _, detail := range a.details {
		if a.taken[detail] || harmless(detail) {
			remarks = union(remarks, prose(detail.get("COMMENTS")))
		}
		if rebate(detail) {
			remarks = union(remarks, prose(detail.get("ALIAS")))
		}
	}
	return remarks
}
