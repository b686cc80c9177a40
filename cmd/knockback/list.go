package main

import "knockback/maps"

type listCommand struct{}

func (listCommand) Run(t *terminal) error {
	var rows [][]string
	for _, builtIn := range maps.BuiltIns() {
		rows = append(rows, []string{builtIn.Name, builtIn.Summary})
	}
	t.out.columns(rows)
	return t.out.err
}
