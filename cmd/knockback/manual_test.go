package main

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

var (
	example   = regexp.MustCompile("(?s)```(\\w*)\n(.*?)```")
	scriptFor = regexp.MustCompile(`^# A script for (\S+)`)
	link      = regexp.MustCompile(`\]\(([^)#:]+)(#[^)]*)?\)`)
)

func manual(t *testing.T) map[string]string {
	t.Helper()
	paths, _ := filepath.Glob("../../docs/*.md")
	pages := map[string]string{}
	for _, path := range append(paths, "../../README.md") {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		pages[path] = string(text)
	}
	return pages
}

func TestTheManualsLinksLeadSomewhere(t *testing.T) {
	for path, text := range manual(t) {
		for _, found := range link.FindAllStringSubmatch(text, -1) {
			if _, err := os.Stat(filepath.Join(filepath.Dir(path), found[1])); err != nil {
				t.Errorf("%s: %v", path, err)
			}
		}
	}
}

// TestTheManualsExamplesWork checks each TOML example, a fragment as part of the
// first whole scenario, and plays each script.
func TestTheManualsExamplesWork(t *testing.T) {
	pages, folder := manual(t), t.TempDir()
	var yard string
	for _, block := range example.FindAllStringSubmatch(pages["../../docs/scenarios.md"], -1) {
		if block[1] == "toml" && yard == "" {
			yard = block[2]
		}
	}
	var picture bytes.Buffer
	_ = png.Encode(&picture, image.NewGray(image.Rect(0, 0, 4, 3)))
	works := func(page, file, text string, args ...string) {
		_ = os.Mkdir(filepath.Join(folder, "team"), 0o700)
		for name, content := range map[string]string{
			file: text, "warehouse.png": picture.String(),
			"team/ember.hdc": `<CHARACTER><CHARACTER_INFO CHARACTER_NAME="Ember"/><CHARACTERISTICS><COM LEVELS="0"/></CHARACTERISTICS></CHARACTER>`,
		} {
			if err := os.WriteFile(filepath.Join(folder, name), []byte(content), 0o600); err != nil {
				t.Fatal(err)
			}
		}
		if out, err := exec.Command("knockback", append(args, filepath.Join(folder, file))...).CombinedOutput(); err != nil {
			t.Errorf("%s:\n%s\n%s", page, text, out)
		}
	}
	for page, text := range pages {
		for _, block := range example.FindAllStringSubmatch(text, -1) {
			if script := scriptFor.FindStringSubmatch(block[2]); script != nil {
				works(page, "script.txt", block[2], "run", "--seed", "1", script[1])
			} else if block[1] == "toml" {
				works(page, "example.toml", completed(page, block[2], yard), "check")
			}
		}
	}
}

// completed puts a fragment where it belongs in a whole scenario.
func completed(page, fragment, yard string) string {
	switch {
	case strings.Contains(fragment, "rules ="), strings.Contains(fragment, "scenario ="):
		return fragment
	case strings.HasSuffix(page, "faserip.md"):
		return "rules = \"faserip\"\nmap = {columns = 9, rows = 9}\n" + fragment
	case strings.HasPrefix(fragment, "["):
		return yard + fragment
	}
	return strings.Replace(yard, "[map]\n", "[map]\n"+fragment, 1)
}
