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
	var lines []leftLine
	var skills []string
	for _, a := range r.abilities {
		switch {
		case a.fate == modelled:
			lines = append(lines, leftLine{name: a.name, left: a.leftOver((*element).describe)})
			r.report.remark(a)
		case a.framework() && a.fate == unread:
			lines = append(lines, frameworkLine(a))
			r.report.remark(a)
		case peacefulSkill(a):
			skills = append(skills, r.rolls.describeSkill(a))
		default:
			lines = append(lines, wholeLine(a, r.arts.describe(a)))
		}
	}
	r.report.skipLines(lines)
	r.report.skipList("Skills", skills)
}

// A leftLine is what is left to the GM of one ability. It has a summary if the rules play none of it.
type leftLine struct {
	name, summary string
	left, remarks []string
}

// skipLines tells once, at the end, of whatever is left over from many abilities alike.
func (r *report) skipLines(lines []leftLine) {
	const many = 6
	var all []string
	holders := map[string][]string{}
	for _, line := range lines {
		for _, part := range line.left {
			if holders[part] = append(holders[part], line.name); len(holders[part]) == many {
				all = append(all, part)
			}
		}
	}
	for _, line := range lines {
		line.left = slices.DeleteFunc(line.left, func(part string) bool { return len(holders[part]) >= many })
		if text := line.String(); text != "" {
			r.skip("%s", text)
		}
	}
	for _, part := range all {
		r.skip("Part of %d abilities: %s, on %s", len(holders[part]), part, strings.Join(union(nil, holders[part]...), ", "))
	}
}

func (l leftLine) String() string {
	text := strings.Join(slices.Concat(union(nil, l.summary), l.left, l.remarks), "; ")
	switch {
	case text == "", l.summary != "" && strings.HasPrefix(text, l.name):
		return text
	case l.summary != "":
		return l.name + ": " + text
	}
	return "Part of " + l.name + ": " + text
}

// frameworkLine tells of what was bought on a framework and does not reach its members.
func frameworkLine(a *ability) leftLine {
	line := leftLine{name: a.name}
	for _, detail := range a.refinements() {
		if !handedDown(detail) && !harmless(detail) {
			line.left = append(line.left, detail.describe())
		}
	}
	return line
}

func wholeLine(a *ability, summary string) leftLine {
	bare := *a // Even what its button counts is told.
	bare.taken = map[*element]bool{a.find(partDice...): true}
	return leftLine{a.name, summary, bare.leftOver((*element).describe), bare.remarks()}
}

func (r *report) remark(a *ability) {
	if remarks := a.remarks(); len(remarks) > 0 && len(r.remarks) < mostListed {
		r.remarks = union(r.remarks, a.name+": "+strings.Join(remarks, "; "))
	}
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
