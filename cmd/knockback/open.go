package main

import (
	"errors"

	"knockback/game"
	"knockback/render"
)

type openCommand struct {
	Scenario string `arg:"" optional:"" help:"A scenario file, a save, a lesson, or a built-in's name."`
	seedFlag
}

func (c *openCommand) Run() error {
	if c.Scenario == "" {
		if c.Seed != nil {
			return errors.New("--seed needs a scenario, as in: knockback loading-dock --seed 7")
		}
		return render.Run(nil)
	}
	if game.IsLesson(c.Scenario) {
		return c.teach()
	}
	g, err := game.Open(c.Scenario, c.Seed)
	if err != nil {
		return err
	}
	return render.Run(g)
}

func (c *openCommand) teach() error {
	if c.Seed != nil {
		return errors.New("a lesson has its own dice, so it takes no --seed")
	}
	lesson, err := game.OpenLesson(c.Scenario)
	if err != nil {
		return err
	}
	return render.RunLesson(lesson)
}
