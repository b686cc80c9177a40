package gm

import (
	"slices"

	"knockback/rules/internal/form"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/setup"
	"knockback/rules/internal/syntax"
	"knockback/rules/internal/table"
	"knockback/rules/scenario"
)

func player(t *table.Table, cmd *syntax.Command) error {
	var names []string
	for _, who := range cmd.Args[1:] {
		c := t.Named(who.Text)
		source := c.Source.With("player", scenario.NewWord(cmd.Args[0].Text))
		c.Player, c.Source, names = cmd.Args[0].Text, &source, append(names, c.Name)
	}
	t.GM(nil, "a %s now plays %s.", cmd.Args[0].Text, form.Listed(names, "and"))
	return nil
}

// orders changes how bots play some characters.
func orders(t *table.Table, cmd *syntax.Command) error {
	for _, who := range cmd.Args {
		if err := order(t, t.Named(who.Text), cmd); err != nil {
			return err
		}
	}
	return nil
}

func order(t *table.Table, c *table.Counter, cmd *syntax.Command) error {
	source, given := withKeys(*c.Source, cmd), withKeys(scenario.NewTable(), cmd)
	for _, key := range setup.OrderKeys {
		if value, written := source.Get(key); written {
			given = given.With(key, value)
		}
	}
	var read *table.Orders
	err := readKeys(t, given, func(keys *form.Form) {
		read = setup.ReadBotOrders(t, keys)
		keys.Close()
	})
	for _, key := range cmd.Keys {
		switch named := key.Key == "go_for" || key.Key == "guard"; {
		case err != nil:
		case named && key.Text != "" && t.Named(key.Text) == nil:
			err = refuse.UnknownName("There is no character called %q; %s.", key.Text, form.Offer(key.Text, t.Names()))
		case key.Text == "" && !slices.Contains(setup.OrderKeys, key.Key):
			err = refuse.Syntax("There is no order %q; %s.", key.Key, form.Offer(key.Key, setup.OrderKeys))
		}
	}
	if err != nil {
		return err
	}
	c.Orders, c.Source = read, &source
	if len(cmd.Keys) == 1 && cmd.Keys[0].Key == "bot_level" && cmd.Keys[0].Text != "" {
		t.GM(c, "%s now plays at the %s level.", c, cmd.Keys[0].Text)
	} else {
		t.GM(c, "%s has new orders.", c)
	}
	return nil
}
