package main

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/natefinch/atomic"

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
	var name string
	var picture []byte
	for key, data := range imported.Pictures {
		name, picture = key, data
	}
	if c.Output != "" {
		if name, err = c.write(imported, name, picture); err != nil {
			return err
		}
	}
	switch {
	case c.JSON:
		t.out.json(imported.JSON(name))
		return nil
	case c.Output != "" && picture != nil:
		t.out.line("Wrote %s, and %s beside it.", c.Output, name)
	case c.Output != "":
		t.out.line("Wrote %s.", c.Output)
	default:
		// Printed text has nowhere to keep a picture, and must still open.
		t.out.line("%s", bytes.TrimSpace(maps.Write(imported.Scenario(""))))
		if picture != nil {
			t.messages.line("The picture is left out; add -o OUT.toml to keep it.")
		}
	}
	for _, skipped := range imported.Skipped {
		t.messages.line("Not imported: %s", skipped)
	}
	return nil
}

// write puts the picture down first, so that the scenario never names one that is missing.
func (c *importCommand) write(imported maps.Imported, name string, picture []byte) (pictureName string, err error) {
	if err := c.checkOutput(); err != nil {
		return "", err
	}
	if picture != nil {
		path := freeName(strings.TrimSuffix(c.Output, filepath.Ext(c.Output)), filepath.Ext(name), picture)
		if err := writeFile(path, picture); err != nil {
			return "", err
		}
		pictureName = filepath.Base(path)
	}
	return pictureName, writeFile(c.Output, maps.Write(imported.Scenario(pictureName)))
}

func (c *importCommand) checkOutput() error {
	source, _ := os.Stat(c.File) // It has just been read.
	switch old, err := os.Stat(c.Output); {
	case err == nil && os.SameFile(old, source):
		return fmt.Errorf("%s: this is the file being imported; give -o another name, ending in .toml", c.Output)
	case err == nil && !old.Mode().IsRegular():
		return fmt.Errorf("%s: this is not an ordinary file; give -o a name ending in .toml", c.Output)
	}
	if extension := strings.ToLower(filepath.Ext(c.Output)); extension == ".png" || extension == ".jpg" || extension == ".webp" {
		return fmt.Errorf("%s: -o names the scenario, not its picture; end it in .toml", c.Output)
	}
	if _, err := os.Stat(filepath.Dir(c.Output)); errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("%s: there is no folder %s", c.Output, filepath.Dir(c.Output))
	}
	return nil
}

// freeName numbers a picture's name until it would replace nothing different.
func freeName(stem, extension string, picture []byte) string {
	path := stem + extension
	for n := 2; ; n++ {
		info, err := os.Lstat(path)
		if err != nil {
			return path
		}
		if info.Mode().IsRegular() && info.Size() == int64(len(picture)) {
			if old, err := os.ReadFile(path); err == nil && bytes.Equal(old, picture) {
				return path
			}
		}
		path = fmt.Sprintf("%s-%d%s", stem, n, extension)
	}
}

func writeFile(path string, data []byte) error {
	_, absent := os.Stat(path)
	if err := atomic.WriteFile(path, bytes.NewReader(data)); err != nil {
		return fmt.Errorf("%s: this file cannot be written: %w", path, err)
	}
	if absent != nil {
		_ = os.Chmod(path, 0o644) // It began as a private temporary file; some disks have no modes.
	}
	return nil
}
