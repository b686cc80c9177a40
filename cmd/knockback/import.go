package main

import (
	"bytes"
	"fmt"
	"os"

	"knockback/game/editor"
	"knockback/maps"
)

type importCommand struct {
	File   string `arg:"" help:"A Hero Designer character (.hdc), a Universal VTT map (.dd2vtt, .uvtt, .df2vtt), or a PNG, JPEG or WebP picture."`
	Output string `short:"o" placeholder:"OUT.toml" help:"Write the scenario to this file, with its picture beside it."`
	JSON   bool   `name:"json" help:"Print what was found as JSON."`
}

func (c *importCommand) Run(t *terminal) error {
	imported, err := maps.Import(c.File)
	if err != nil {
		return err
	}
	name := onlyName(imported.Pictures)
	if c.Output != "" {
		if name, err = c.save(t, imported, name); err != nil {
			return err
		}
	}
	switch {
	case c.JSON:
		t.out.json(imported.JSON(name))
		return nil
	case c.Output != "" && name != "":
		t.out.line("Wrote %s, and %s beside it.", c.Output, name)
	case c.Output != "":
		t.out.line("Wrote %s.", c.Output)
	default:
		// Printed text has nowhere to keep a picture, and must still open.
		t.out.line("%s", bytes.TrimSpace(maps.Write(imported.Scenario(""))))
		if name != "" {
			t.messages.line("The picture is left out; add -o OUT.toml to keep it.")
		}
	}
	for _, skipped := range imported.Skipped {
		t.messages.line("Not imported: %s", skipped)
	}
	return nil
}

// save writes the scenario, and gives the name that its picture has there.
func (c *importCommand) save(t *terminal, imported maps.Imported, name string) (string, error) {
	source, _ := os.Stat(c.File) // It has just been read.
	switch old, err := os.Stat(c.Output); {
	case err == nil && os.SameFile(old, source):
		return "", fmt.Errorf("%s: this is the file being imported; give -o another name, ending in .toml", c.Output)
	case err == nil && !old.Mode().IsRegular():
		return "", fmt.Errorf("%s: this is not an ordinary file; give -o a name ending in .toml", c.Output)
	}
	kept, err := editor.Write(c.Output, imported.Scenario(name), func(name string) []byte { return imported.Pictures[name] })
	if err != nil {
		return "", err
	}
	if kept != "" {
		t.messages.line("The file that was there is kept as %s.", kept)
	}
	written, err := maps.Load(c.Output)
	if err != nil {
		return "", err
	}
	pictures, err := maps.Pictures(written, c.Output)
	return onlyName(pictures), err
}

func onlyName(pictures map[string][]byte) string {
	for name := range pictures {
		return name
	}
	return ""
}
