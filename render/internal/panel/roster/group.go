package roster

import (
	"fmt"
	"strings"

	"knockback/render/internal/art/paint"
	"knockback/render/internal/ui"
	"knockback/render/internal/ui/widget"
	"knockback/rules/view"
)

// leastGroup is how many agents it takes to be folded.
const leastGroup = 3

// A group is agents: those of one side whose names differ only by a number.
type group struct {
	groupKey
	members []*view.Character
}

type groupKey struct{ side, name string }

// A line is someone's, who may be of a group; or with nobody, the group's own.
type line struct {
	who   *view.Character
	group *group
	// top is how far down the list it begins.
	top, height int
}

func (l line) name() string {
	if l.who == nil {
		return fmt.Sprintf("%s × %d", l.group.name, len(l.group.members))
	}
	return l.who.Name
}

// measure gives a name that is too long for one line as many as it needs. It gives the height of them all.
func measure(c ui.Canvas, lines []line) (total int) {
	const leastRoom = 114 // beside a robot and a condition
	for i := range lines {
		l := &lines[i]
		l.top, l.height = total, lineHeight
		if c.Width(lineName.Sized(9), l.name()) > leastRoom {
			l.height += (len(c.Lines(longName, l.name(), leastRoom)) - 1) * longName.Height()
		}
		total += l.height
	}
	return total
}

func keyOf(who *view.Character) groupKey {
	return groupKey{who.Side, strings.TrimRight(who.Name, "0123456789 #")}
}

// listLines lists all but the actor. A folded group shows only a member who is selected, aimed at or holding.
func (p *Panel) listLines() (lines []line) {
	all, groups := p.now.Table.Characters, map[groupKey]*group{}
	for i := range all {
		key := keyOf(&all[i])
		if groups[key] == nil {
			groups[key] = &group{groupKey: key}
		}
		groups[key].members = append(groups[key].members, &all[i])
	}
	for i := range all {
		who, g := &all[i], groups[keyOf(&all[i])]
		switch {
		case len(g.members) < leastGroup || g.name == "":
			if who.Name != p.now.Actor {
				lines = append(lines, line{who: who})
			}
		case who == g.members[0]:
			lines = append(lines, line{group: g})
			lines = append(lines, p.memberLines(g)...)
		}
	}
	return lines
}

func (p *Panel) memberLines(g *group) (lines []line) {
	for _, who := range g.members {
		inPlay := who.Name == p.now.selected || who.Name == p.now.target || who.Is("holding")
		if who.Name != p.now.Actor && (inPlay || p.unfolded[g.groupKey]) {
			lines = append(lines, line{who: who, group: g})
		}
	}
	return lines
}

// drawGroup gives the group one bar for them all.
func (p *Panel) drawGroup(c ui.Canvas, l line, row ui.Box) {
	g := l.group
	if c.Hovered(row) {
		c.Fill(row, ui.ButtonRadius, paint.Card)
	}
	icon, tip := "down", "Click to list them."
	if p.unfolded[g.groupKey] {
		icon, tip = "up", "Click to fold them into one line."
	}
	c.Add(ui.Zone{Box: row, Tip: ui.Tip{Title: g.name + " · " + g.side, Text: tip}, Click: func() {
		p.unfolded[g.groupKey] = !p.unfolded[g.groupKey]
		p.now.folds++
	}})
	row = row.Inset(5, 2)
	stack := row.CutLeft(22)
	widget.Counter(c, p.now.Counters[g.members[len(g.members)-1].Name], stack.Moved(2, -2), 9)
	widget.Counter(c, p.now.Counters[g.members[0].Name], stack.Moved(-1, 2), 9)
	row.CutLeft(6)
	upper := row.CutTop(row.H - figuresHeight)
	c.Icon(icon, upper.CutRight(12), 10, paint.Dim)
	l.drawName(c, paint.Text, upper)

	standing, value, most := 0, 0, 0
	for _, who := range g.members {
		if !who.Out() {
			standing++
		}
		if len(who.Gauges) > 0 {
			value += max(who.Gauges[0].Value, 0)
			most += who.Gauges[0].Max
		}
	}
	count := fmt.Sprint(standing, " standing")
	c.Text(lineTag.In(paint.Dim).Right(), count, row.CutRight(c.Width(lineTag, count)+6))
	if most > 0 {
		drawBar(c, row, value, most)
	}
}
