package game

import (
	"regexp"
	"slices"
	"strings"

	"knockback/game/internal/phrase"
	"knockback/rules"
	"knockback/rules/view"
)

// A veil keeps from the players what only the GM should know. Nil hides nothing.
type veil struct {
	// hidden are not shown at all, and secret are shown without their figures.
	hidden, secret map[string]bool
	// names finds the hidden in a sentence.
	names *regexp.Regexp
}

// heroes are the players' side, unless the GM says otherwise.
const heroes = "heroes"

const unseen = "someone unseen"

// SetTableView turns on or off the view for a screen that the players see.
func (s *Sitting) SetTableView(on bool) {
	s.tableView = on
	s.Refresh()
}

// TableView reports whether the GM's secrets are being kept off the screen.
func (s *Sitting) TableView() bool { return s.tableView }

// SetGMSides names the sides whose figures the table view keeps back. If it
// names none of this battle's, they are all but the heroes or, without heroes, all but the first.
func (s *Sitting) SetGMSides(sides []string) {
	if !slices.Equal(sides, s.gmSides) {
		s.gmSides = slices.Clone(sides)
		s.Refresh()
	}
}

// GMSides lists the sides whose figures the table view keeps back.
func (s *Sitting) GMSides() []string {
	if sides := s.sidesAmong(s.gmSides); len(sides) > 0 {
		return sides
	}
	sides := slices.Clone(s.table.Sides)
	players := max(slices.IndexFunc(sides, func(side string) bool { return strings.EqualFold(side, heroes) }), 0)
	return slices.Delete(sides, players, min(players+1, len(sides)))
}

// Secret reports whether a character's figures are being kept back.
func (s *Sitting) Secret(name string) bool { return s.veil != nil && s.veil.secret[name] }

// veilOver makes the veil for some moments. The last that has a character decides if they are hidden.
func (s *Sitting) veilOver(tables ...*view.Table) *veil {
	if !s.tableView {
		return nil
	}
	v, sides := &veil{hidden: map[string]bool{}, secret: map[string]bool{}}, s.GMSides()
	for _, t := range tables {
		for _, c := range t.Characters {
			v.hidden[c.Name], v.secret[c.Name] = c.Hidden, c.Hidden || slices.Contains(sides, c.Side)
		}
	}
	// The seen are matched too, longest first, so that hiding Agent 1 leaves Agent 12 alone.
	var names []string
	anyone := false
	for name, hidden := range v.hidden {
		names, anyone = append(names, regexp.QuoteMeta(name)), anyone || hidden
	}
	if anyone {
		slices.SortFunc(names, func(a, b string) int { return len(b) - len(a) })
		v.names, _ = regexp.Compile(strings.Join(names, "|"))
	}
	return v
}

func (s *Sitting) veilAt(index int) *veil {
	if !s.tableView {
		return nil
	}
	steps := s.game.Steps()
	then := *steps[index].Battle.Table()
	// Whoever is hidden now is left out of the earlier entries too.
	for _, c := range s.game.Battle().Table().Characters {
		if c.Hidden {
			then.Characters = append(then.Characters, c)
		}
	}
	return s.veilOver(steps[max(index-1, 0)].Battle.Table(), &then)
}

// words takes the names of the hidden out of a text.
func (v *veil) words(text string) string {
	if v == nil || v.names == nil {
		return text
	}
	return phrase.Capital(v.names.ReplaceAllStringFunc(text, func(name string) string {
		if v.hidden[name] {
			return unseen
		}
		return name
	}))
}

func (v *veil) lines(lines []string) []string {
	lines = slices.Clone(lines)
	for i, line := range lines {
		lines[i] = v.words(line)
	}
	return lines
}

func (v *veil) seen(names []string) []string {
	return slices.DeleteFunc(slices.Clone(names), func(name string) bool { return v.hidden[name] })
}

// table gives a table as the screen may show it. For the GM, the hidden are marked as such.
func (v *veil) table(whole *view.Table, battle *rules.Battle) *view.Table {
	t := *whole
	t.Characters = nil
	for _, c := range whole.Characters {
		switch {
		case v == nil && c.Hidden && !c.Is("hidden"):
			c.Conditions = append(slices.Clone(c.Conditions), view.Condition{Name: "hidden", Help: "Left out of the table view."})
		case v == nil:
		case c.Hidden:
			continue
		case v.secret[c.Name]:
			c.Gauges, c.Details, c.Summary = nil, nil, phrase.Capital(c.Side)
			c.Conditions = slices.Clone(c.Conditions)
			for i := range c.Conditions {
				c.Conditions[i].Help = ""
			}
		}
		t.Characters = append(t.Characters, c)
	}
	if v != nil {
		t.Briefing = v.words(t.Briefing)
		t.Goals, t.Countdowns, t.Clock = v.lines(t.Goals), v.lines(t.Countdowns), v.clock(t.Clock, battle)
	}
	return &t
}

func (v *veil) clock(whole view.Clock, battle *rules.Battle) view.Clock {
	c := whole
	c.Now, c.Next, c.Holding, c.Slots = v.seen(c.Now), v.seen(c.Next), v.seen(c.Holding), slices.Clone(c.Slots)
	for i := range c.Slots {
		c.Slots[i].Who = v.seen(c.Slots[i].Who)
	}
	if len(c.Now) == 0 && len(whole.Now) > 0 {
		c.Idle = "Over to the GM: end the " + battle.PhaseName() + ", or leave the table view (V)."
		for _, a := range battle.Actions(whole.Now[0]) {
			if a.Group == view.Ends {
				c.Start = &a
			}
		}
	}
	return c
}

var (
	neededRoll = regexp.MustCompile(`needs −?-?\d+ or less`)
	chanceOf   = regexp.MustCompile(`: [<>]?\d+%$`)
)

// prompt asks for a roll without saying what it needs, which would give a DCV away.
func (v *veil) prompt(text string) string {
	if v == nil {
		return text
	}
	return v.words(neededRoll.ReplaceAllString(text, "rolls 3d6"))
}

// openFigures are the rows of a forecast that say nothing of the target.
var openFigures = []string{"Costs", "Areas moved", "A miss ends at", "Furthest"}

// preview leaves out the odds of anything done by or to someone secret.
func (v *veil) preview(p view.Preview, t *view.Table) view.Preview {
	if v == nil {
		return p
	}
	p.Title, p.Refusal, p.Notes = v.words(p.Title), v.words(p.Refusal), v.lines(p.Notes)
	secret := v.secret[p.Who]
	if secret {
		p.Title = chanceOf.ReplaceAllString(v.prompt(p.Title), "")
		p.Notes = slices.DeleteFunc(p.Notes, func(note string) bool { return strings.Contains(note, "STUN") || strings.Contains(note, " damage") })
	}
	whole := p.Forecast
	if whole == nil || whole.From == whole.To && len(whole.Area) == 0 { // the GM's knockback is no matter of chance
		return p
	}
	if secret || slices.ContainsFunc(t.Characters, func(c view.Character) bool { return c.At == whole.To && v.secret[c.Name] }) {
		p.Forecast = &view.Forecast{
			From: whole.From, To: whole.To, Area: whole.Area, Overrun: whole.Overrun, Omits: "The table view keeps the odds to itself.",
			Figures: slices.DeleteFunc(slices.Clone(whole.Figures), func(f view.Figure) bool { return !slices.Contains(openFigures, f.Label) }),
		}
	}
	return p
}
