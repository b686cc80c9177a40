package gm

import (
	"cmp"
	"slices"
	"strings"

	"knockback/rules/event"
	"knockback/rules/internal/board"
	"knockback/rules/internal/form"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/setup"
	"knockback/rules/internal/syntax"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/object"
	"knockback/rules/internal/table/space"
	"knockback/rules/internal/words"
	"knockback/rules/scenario"
)

func place(t *table.Table, cmd *syntax.Command) error {
	c, from := t.Actor(cmd), t.Actor(cmd).Place()
	wanted := cmd.Args[1].Place(c.Altitude)
	c.GetOff()
	space.Put(t, c, wanted)
	t.CarryAlong()
	if c.At == wanted.Cell {
		t.GM(c, "%s is placed at %s.", c, t.Where(c.Place())).Public()
	} else {
		t.GM(c, "%s is taken, so %s is placed at %s.", wanted.Cell, c, t.Where(c.Place())).Public()
	}
	t.Cue(table.CueOf(event.Blink, c.Name, from, c.Place()))
	return nil
}

func add(t *table.Table, cmd *syntax.Command) error {
	sheet := scenario.NewTable()
	if like, copied := cmd.Key("like"); copied {
		sheet = t.Named(like.Text).Source.Without("aboard")
	}
	if cmd.Args[1].Placed(0) {
		sheet = sheet.Without("altitude")
	}
	sheet = sheet.With("name", scenario.NewWord(cmd.Args[0].Text)).With("at", scenario.NewWord(cmd.Args[1].Text))
	sheet = withKeys(sheet, cmd)
	// A timer cannot throw the table away if the sheet is bad, so try it on a copy first.
	for _, on := range []*table.Table{t.Clone(), t} {
		report := &form.Report{Elsewhere: t.RuleSet.ForeignKeys()}
		setup.Enter(on, report, sheet)
		if report.Err() != nil {
			return refuseKeys(report)
		}
	}
	return nil
}

func hide(t *table.Table, cmd *syntax.Command) error {
	c := t.Actor(cmd)
	c.Hidden = cmd.Usage.Verb == "gm hide"
	t.GM(c, "%s is %s.", c, words.Either(c.Hidden, "hidden", "revealed")).Public()
	return nil
}

func remove(t *table.Table, cmd *syntax.Command) error {
	c := t.Actor(cmd)
	riders := t.Passengers(c)
	c.Removed = true
	c.GetOff()
	t.Reseat()
	t.GM(c, "%s leaves the map.", c).Public()
	setup.Forget(t, c)
	if load := t.Load(c); load != nil {
		riders = append(riders, load)
	}
	for _, rider := range riders {
		space.Dismount(t, rider, c.Place())
		t.System.Undermine(rider)
	}
	if c.Holds > 0 {
		object.SetDown(t, c, c.Place())
	}
	return nil
}

// SetCommon begins a gm set: it tells of it, and sets what every system has.
func SetCommon(t *table.Table, c *table.Counter, cmd *syntax.Command) error {
	altitude, raised := cmd.Key("altitude")
	switch {
	case len(cmd.Keys) == 0:
		return refuse.Syntax("There is nothing to set. The form is: %s", cmd.Usage.Text)
	case altitude.Number > form.LongestDistance:
		return refuse.Syntax("The limit of altitude is %d.", form.LongestDistance)
	case raised:
		if c.Aboard() {
			c.GetOff()
		}
		space.Put(t, c, board.Place{Cell: c.At, Altitude: altitude.Number})
	}
	c.Side = t.SideCalled(cmp.Or(strings.TrimSpace(cmd.Text("side")), c.Side))
	var values []string
	for _, key := range cmd.Keys {
		title := map[string]string{"stun": "STUN", "body": "BODY", "end": "END", "health": "Health"}[key.Key]
		values = append(values, cmp.Or(title, key.Key)+" "+key.Text)
	}
	t.GM(c, "%s is set to %s.", c, form.Listed(values, "and")).Private()
	return nil
}

// SetConditions carries out a gm condition, and gives the conditions gained.
func SetConditions(t *table.Table, c *table.Counter, cmd *syntax.Command) (table.Condition, error) {
	conditions := c.Conditions
	var changes []string
	for _, arg := range cmd.Args[1:] {
		name := strings.TrimLeft(arg.Text, "+-−")
		known, found := form.Match(name, table.ConditionNames)
		if !found {
			return 0, refuse.UnknownName("There is no condition %q; %s.", name, form.Offer(name, table.ConditionNames))
		}
		condition := table.Condition(1) << slices.Index(table.ConditionNames, known)
		if strings.HasPrefix(arg.Text, "-") || strings.HasPrefix(arg.Text, "−") {
			conditions, changes = conditions&^condition, append(changes, "no longer "+known)
		} else {
			conditions, changes = conditions|condition, append(changes, known)
		}
	}
	if conditions&table.Dead != 0 {
		conditions = conditions&^table.Dying | table.Unconscious
	}
	if conditions&table.Unconscious != 0 {
		conditions = conditions&^table.Stunned | table.Prone
	}
	if c.Vehicle && conditions&table.Felled != 0 {
		return 0, refuse.Cannot("%s is a vehicle, and is never %s. At 0 BODY it is wrecked.",
			c.Name, (conditions & table.Felled).First())
	}
	gained := conditions &^ c.Conditions
	c.Conditions = conditions
	t.GM(c, "%s is %s.", c, form.Listed(changes, "and")).Public()
	return gained, nil
}
