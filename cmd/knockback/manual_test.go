package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/BurntSushi/toml"
)

var (
	example   = regexp.MustCompile("(?s)```(\\w*)\n(.*?)```")
	scriptFor = regexp.MustCompile(`^# A script for (\S+)`)
	link      = regexp.MustCompile(`\]\(([^)#:]*)(?:#([^)]*))?\)`)
	heading   = regexp.MustCompile(`(?m)^#+ (.*?)\r?$`)
	notInName = regexp.MustCompile(`[^\pL\pN _-]`)

	houseRule       = regexp.MustCompile("(?m)^\\| [^|]+ \\| (.+) \\| `([a-z_0-9.]+)` \\|")
	listedElsewhere = regexp.MustCompile(`^(title|maneuvers|materials|adjustments.ten_units)`)
)

const readme = "../../README.md"

func manual(t *testing.T) map[string]string {
	t.Helper()
	paths, _ := filepath.Glob("../../docs/*.md")
	pages := map[string]string{}
	for _, path := range append(paths, readme) {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		pages[filepath.ToSlash(path)] = string(text)
	}
	return pages
}

func TestTheManualsLinksLeadSomewhere(t *testing.T) {
	pages, followed := manual(t), 0
	for path, text := range pages {
		for _, found := range link.FindAllStringSubmatch(text, -1) {
			followed++
			target, anchor := linked(path, found[1]), found[2]
			if _, err := os.Stat(target); err != nil {
				t.Errorf("%s: %v", path, err)
			} else if anchor != "" && !slices.Contains(anchors(pages[target]), anchor) {
				t.Errorf("%s: %s has no heading #%s", path, target, anchor)
			}
		}
	}
	if followed < len(pages) {
		t.Errorf("only %d links were found", followed)
	}
}

func TestTheReadmeListsEveryPageAndEveryPictureIsShown(t *testing.T) {
	pages, shown := manual(t), map[string]bool{}
	for path, text := range pages {
		if path != readme && !strings.Contains(pages[readme], "(docs/"+filepath.Base(path)+")") {
			t.Errorf("the README does not list %s", path)
		}
		for _, found := range link.FindAllStringSubmatch(text, -1) {
			shown[linked(path, found[1])] = true
		}
	}
	pictures, _ := filepath.Glob("../../docs/pictures/*")
	for _, picture := range pictures {
		if !shown[filepath.ToSlash(picture)] {
			t.Errorf("no page shows %s", picture)
		}
	}
}

// linked is the file that a link on a page leads to.
func linked(page, to string) string {
	if to == "" {
		return page
	}
	return filepath.ToSlash(filepath.Join(filepath.Dir(page), to))
}

// anchors names a page's headings as GitHub does.
func anchors(page string) (names []string) {
	for _, found := range heading.FindAllStringSubmatch(example.ReplaceAllString(page, ""), -1) {
		names = append(names, strings.ReplaceAll(notInName.ReplaceAllString(strings.ToLower(found[1]), ""), " ", "-"))
	}
	return names
}

const editions = "../../rules/internal/hero/edition/editions/"

func TestTheManualHasEveryDifferenceBetweenEditions(t *testing.T) {
	page, common := manual(t)["../../docs/house-rules.md"], editionValues(t, "common")
	asData := strings.NewReplacer("Yes", "true", "No", "false", "−", "-", "`", "", `"`, "", ",", "")
	for column, edition := range []string{"champions1", "hero5", "hero6"} {
		values := editionValues(t, edition)
		for _, row := range houseRule.FindAllStringSubmatch(page, -1) {
			cells, key := strings.Split(row[1], " | "), row[2]
			if got := asData.Replace(cells[column]); got != values[key] {
				t.Errorf("%s in %s is %q, but the manual says %q", key, edition, values[key], got)
			}
			delete(values, key)
		}
		for key, value := range values {
			if value != common[key] && !listedElsewhere.MatchString(key) {
				t.Errorf("the manual lacks %s, which %s changes", key, edition)
			}
		}
	}
}

// The manual sends players to common.toml for the rules that the editions share.
func TestTheManualsListOfHouseRulesExplainsEach(t *testing.T) {
	text, err := os.ReadFile(editions + "common.toml")
	if err != nil {
		t.Fatal(err)
	}
	table := ""
	for line := range strings.Lines(string(text)) {
		if strings.HasPrefix(line, "[") {
			table = line[1:]
		} else if strings.Contains(line, " = ") && !strings.Contains(line, "# ") && !listedElsewhere.MatchString(table) {
			t.Errorf("nothing explains %s", line)
		}
	}
}

func editionValues(t *testing.T, edition string) map[string]string {
	t.Helper()
	values := map[string]string{"metres": "false"}
	for _, name := range []string{"common", edition} {
		var file map[string]any
		if _, err := toml.DecodeFile(editions+name+".toml", &file); err != nil {
			t.Fatal(err)
		}
		for top, value := range file {
			table, isTable := value.(map[string]any)
			if !isTable {
				values[top] = fmt.Sprint(value)
			}
			for key, value := range table {
				values[top+"."+key] = fmt.Sprint(value)
			}
		}
	}
	return values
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
	tried := map[string]bool{}
	works := func(page, file, text string, args ...string) {
		tried[file] = true
		_ = os.Mkdir(filepath.Join(folder, "team"), 0o700)
		for name, content := range map[string]string{
			file:             text,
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
				works(page, "example.toml", completed(block[2], yard), "check")
			}
		}
	}
	if len(tried) != 2 {
		t.Errorf("of scripts and scenarios, only %v were found", tried)
	}
}

// completed puts a fragment where it belongs in a whole scenario.
func completed(fragment, yard string) string {
	if strings.Contains(fragment, "rules =") || strings.Contains(fragment, "scenario =") {
		return fragment
	}
	return yard + fragment
}
