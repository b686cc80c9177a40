package main

import (
	"cmp"
	"fmt"
	"slices"

	"knockback/game"
	"knockback/render"
	"knockback/rules/scenario"
)

type checkCommand struct {
	Files []string `arg:"" name:"file" help:"Scenario files, lessons, saves, kept characters, or built-ins' names."`
}

func (c *checkCommand) Run(t *terminal) error {
	bad := 0
	for _, file := range c.Files {
		warnings, err := check(file)
		if err != nil {
			t.messages.line("%v", err)
			bad++
			continue
		}
		for _, warning := range warnings {
			warning.Cause = "warning: " + warning.Cause
			t.messages.line("%v", warning)
		}
		if len(warnings) > 0 {
			t.out.line("%s: OK, with %s", file, count(len(warnings), "warning"))
		} else {
			t.out.line("%s: OK", file)
		}
	}
	if bad > 0 {
		return fmt.Errorf("%s cannot be played", count(bad, "file"))
	}
	return nil
}

func check(file string) (warnings scenario.Problems, err error) {
	seen := map[string]bool{}
	found, err := game.OpenAny(file, nil)
	for _, character := range found.Characters {
		warnings = append(warnings, undrawable(file, character.Node, seen)...)
	}
	if err != nil || len(found.Characters) > 0 {
		return warnings, err
	}
	g := found.Game
	if found.Lesson {
		g, err = checkLesson(file)
	}
	if err != nil {
		return nil, err
	}
	scene, _ := g.Scene(g.Position())
	return slices.Concat(g.Battle().Warnings(), undrawable(file, scene, seen)), nil
}

// undrawable warns, once each, of the names and notes in a scene that this computer has no font for.
func undrawable(file string, node scenario.Node, seen map[string]bool) (warnings scenario.Problems) {
	lack := render.FontWarning(node.Text)
	if lack != "" && !seen[node.Text] {
		seen[node.Text] = true
		cause := fmt.Sprintf("%.40q: %s", node.Text, lack)
		warnings = scenario.Problems{{File: cmp.Or(node.File, file), Line: node.Line, Cause: cause}}
	}
	for _, item := range node.Items {
		warnings = append(warnings, undrawable(file, item, seen)...)
	}
	return warnings
}

// checkLesson opens a lesson, which checks each of its steps against the rules of each of its editions.
func checkLesson(file string) (*game.Game, error) {
	lesson, err := game.OpenLesson(file)
	if err != nil {
		return nil, err
	}
	for _, edition := range lesson.Editions() {
		if _, err := game.OpenLessonIn(file, edition); err != nil {
			return nil, err
		}
	}
	return lesson.Sitting().Game(), nil
}
