package table

import (
	"cmp"
	"slices"
	"strings"

	"knockback/rules/internal/board"
	"knockback/rules/internal/form"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/syntax"
)

// SetCommon begins a gm set: it tells of it, and sets what every system has.
func (t *Table) SetCommon(c *Counter, cmd *syntax.Command) error {
	altitude, raised := cmd.Key("altitude")
	switch {
	case len(cmd.Keys) == 0:
		return refuse.Syntax("There is nothing to set. The form is: %s", cmd.Usage.Text)
	case altitude.Number > form.LongestDistance:
		return refuse.Syntax("The limit of altitude is %d.", form.LongestDistance)
	case raised:
		t.Put(c, board.Place{Cell: c.At, Altitude: altitude.Number})
	}
	c.Side = t.sideCalled(cmp.Or(strings.TrimSpace(cmd.Text("side")), c.Side))
	var values []string
	for _, key := range cmd.Keys {
		values = append(values, cmp.Or(map[string]string{"stun": "STUN", "body": "BODY", "end": "END", "health": "Health"}[key.Key], key.Key)+" "+key.Text)
	}
	t.GM(c, "%s is set to %s.", c, form.Listed(values, "and")).Private()
	return nil
}

// SetConditions carries out a gm condition, and gives the conditions gained.
func (t *Table) SetConditions(c *Counter, cmd *syntax.Command) (Condition, error) {
	conditions := c.Conditions
	var changes []string
	for _, arg := range cmd.Args[1:] {
		name := strings.TrimLeft(arg.Text, "+-−")
		known, found := form.Match(name, ConditionNames)
		if !found {
			return 0, refuse.UnknownName("There is no condition %q; %s.", name, form.Offer(name, ConditionNames))
		}
		condition := Condition(1) << slices.Index(ConditionNames, known)
		if strings.HasPrefix(arg.Text, "-") || strings.HasPrefix(arg.Text, "−") {
			conditions, changes = conditions&^condition, append(changes, "no longer "+known)
		} else {
			conditions, changes = conditions|condition, append(changes, known)
		}
	}
	if conditions&Dead != 0 {
		conditions = conditions&^Dying | Unconscious
	}
	if conditions&Unconscious != 0 {
		conditions = conditions&^Stunned | Prone
	}
	gained := conditions &^ c.Conditions
	c.Conditions = conditions
	t.GM(c, "%s is %s.", c, form.Listed(changes, "and")).Public()
	return gained, nil
}

// LineFor reads the way that a gm knockback of that many cells goes.
func (t *Table) LineFor(c *Counter, cmd *syntax.Command, cells int) (Line, error) {
	toward, byHeading := cmd.Key("toward")
	from, byCell := cmd.Key("from")
	switch {
	case byHeading == byCell:
		return Line{}, refuse.Syntax("Say which way, with either toward=S or from=F5.")
	case cells > form.LongestDistance:
		return Line{}, refuse.Syntax("The limit of knockback is %d.", form.LongestDistance)
	case byHeading:
		return t.Along(c.At, toward.Steps[0]), nil
	}
	return t.Away(from.Cells[0], c.At, c.Facing), nil
}
