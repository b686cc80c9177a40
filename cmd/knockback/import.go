package main

import (
	"bytes"
	"fmt"
	stdmaps "maps"
	"os"
	"slices"
	"strings"

	"knockback/game/editor"
	"knockback/maps"
)

type importCommand struct {
	Files  []string `arg:"" name:"file" help:"A Hero Designer character (.hdc), a Universal VTT map (.dd2vtt, .uvtt, .df2vtt), a Foundry scene (.json), or a PNG, JPEG or WebP picture. Several maps are the storeys of a building, from the ground up."`
	Output string   `short:"o" placeholder:"OUT.toml" help:"Write the scenario to this file, with its pictures beside it."`
	JSON   bool     `name:"json" help:"Print what was found as JSON."`
}

func (c *importCommand) Run(t *terminal) error {
	imported, err := maps.ImportTogether(c.Files...)
	if err != nil {
		return err
	}
	if c.Output != "" {
		if imported, err = c.save(t, imported); err != nil {
			return err
		}
	}
	names := slices.Sorted(stdmaps.Keys(imported.Pictures))
	switch {
	case c.JSON:
		t.out.json(imported.JSON(mainPicture(imported)))
		return nil
	case c.Output != "" && len(names) > 0:
		t.out.line("Wrote %s, and %s beside it.", c.Output, strings.Join(names, ", "))
	case c.Output != "":
		t.out.line("Wrote %s.", c.Output)
	default:
		// Printed text has nowhere to keep a picture, and must still open.
		t.out.line("%s", bytes.TrimSpace(maps.Write(imported.Scenario(""))))
		if len(names) == 1 {
			t.messages.line("The picture is left out; add -o OUT.toml to keep it.")
		} else if len(names) > 1 {
			t.messages.line("The pictures are left out; add -o OUT.toml to keep them.")
		}
	}
	for _, skipped := range imported.Skipped {
		t.messages.line("Not imported: %s", skipped)
	}
	return nil
}

// save writes the scenario, and gives the import with the names that its pictures have there.
func (c *importCommand) save(t *terminal, imported maps.Imported) (maps.Imported, error) {
	if err := c.checkOutput(); err != nil {
		return imported, err
	}
	scene := imported.Node
	if imported.Kind == maps.Character {
		scene = imported.Scenario(mainPicture(imported))
	}
	kept, err := editor.Write(c.Output, scene, func(name string) []byte { return imported.Pictures[name] })
	if err != nil {
		return imported, err
	}
	if kept != "" {
		t.messages.line("The file that was there is kept as %s.", kept)
	}
	written, err := maps.Load(c.Output)
	if err != nil {
		return imported, err
	}
	if imported.Kind != maps.Character {
		imported.Node = written
	}
	imported.Pictures, err = maps.Pictures(written, c.Output)
	return imported, err
}

func (c *importCommand) checkOutput() error {
	old, _ := os.Stat(c.Output) // If it cannot be written, writing says why.
	for _, file := range c.Files {
		if source, _ := os.Stat(file); os.SameFile(old, source) {
			return fmt.Errorf("%s: this is the file being imported; give -o another name, ending in .toml", c.Output)
		}
	}
	if old != nil && !old.Mode().IsRegular() {
		return fmt.Errorf("%s: this is not an ordinary file; give -o a name ending in .toml", c.Output)
	}
	return nil
}

// mainPicture names the one under a map, or a character's portrait.
func mainPicture(imported maps.Imported) string {
	if mat, mapped := imported.Node.Get("map"); mapped {
		image, _ := mat.Get("image")
		return image.Text
	}
	for name := range imported.Pictures {
		return name
	}
	return ""
}
