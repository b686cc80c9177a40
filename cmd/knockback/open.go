package main

import (
	"errors"

	"knockback/game"
	"knockback/render"
)

type openCommand struct {
	Scenario string `arg:"" optional:"" help:"A scenario file, a save, or a built-in's name."`
	seedFlag
}

func (c *openCommand) Run() error {
	if c.Scenario == "" {
		if c.Seed != nil {
			return errors.New("--seed needs a scenario, as in: knockback loading-dock --seed 7")
		}
		return render.Run(nil)
	}
	g, err := game.Open(c.Scenario, c.Seed)
	if err != nil {
		return err
	}
	return render.Run(g)
}
