package main

import (
	"errors"

	"knockback/game"
	"knockback/render"
)

type openCommand struct {
	Scenario string `arg:"" optional:"" help:"A scenario file, a save, a lesson, or a built-in's name."`
	Players  bool   `help:"Open the players’ screen too: a second window for the TV, with no secrets in it."`
	seedFlag
}

func (c *openCommand) window() render.Options { return render.Options{Players: c.Players} }

func (c *openCommand) Run() error {
	if c.Scenario == "" {
		if c.Seed != nil {
			return errors.New("--seed needs a scenario, as in: knockback loading-dock --seed 7")
		}
		return c.window().Run(nil)
	}
	found, err := game.OpenAny(c.Scenario, c.Seed)
	if len(found.Characters) > 0 {
		found.Game, err = game.Open(c.Scenario, c.Seed) // It says what they lack to be a battle.
	}
	switch {
	case err != nil:
		return err
	case found.Lesson:
		return c.teach()
	}
	return c.window().Run(found.Game)
}

func (c *openCommand) teach() error {
	if c.Seed != nil {
		return errors.New("a lesson has its own dice, so it takes no --seed")
	}
	settings, _ := game.LoadSettings(game.SettingsPath()) // The window says what is wrong with them.
	lesson, err := game.OpenLessonIn(c.Scenario, settings.Rules)
	if err != nil {
		return err
	}
	return c.window().RunLesson(lesson)
}
