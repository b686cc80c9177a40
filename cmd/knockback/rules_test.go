package main

import (
	"encoding/json"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/BurntSushi/toml"
)

// A ruleCase is one [[case]] of a file in testdata/rules/SYSTEM. It changes that
// folder's base.toml, and is played once for each of its rules, or the base's.
type ruleCase struct {
	checks
	Name, Script string
	Rules        []string
	// Set changes characters by name, and Add brings in more.
	Set                            map[string]object
	Add                            []object
	Map                            object
	Wall, Terrain, Timer, Goal     []object
	Trigger, Object, Floor, Stairs []object
	HouseRules                     object `json:"house_rules"`
}

func TestRules(t *testing.T) {
	topics, err := filepath.Glob("testdata/rules/*/*.toml")
	if err != nil || len(topics) == 0 {
		t.Fatalf("no cases: %v", err)
	}
	for _, topic := range topics {
		base := filepath.Join(filepath.Dir(topic), "base.toml")
		if topic == base {
			continue
		}
		group := filepath.Base(filepath.Dir(topic)) + "/" + strings.TrimSuffix(filepath.Base(topic), ".toml")
		for _, c := range readRuleCases(t, topic) {
			t.Run(group+"/"+c.Name, func(t *testing.T) {
				t.Parallel()
				c.play(t, base)
			})
		}
	}
}

func readTOML(t *testing.T, file string) (table object) {
	t.Helper()
	if _, err := toml.DecodeFile(file, &table); err != nil {
		t.Fatalf("%s: %v", file, err)
	}
	return table
}

// readRuleCases goes by way of JSON, so that numbers compare with the program's output.
func readRuleCases(t *testing.T, file string) (cases []ruleCase) {
	t.Helper()
	text, err := json.Marshal(readTOML(t, file)["case"])
	if err != nil {
		t.Fatal(err)
	}
	decoder := json.NewDecoder(strings.NewReader(string(text)))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&cases); err != nil {
		t.Fatalf("%s: %v", file, err)
	}
	return cases
}

func (c ruleCase) play(t *testing.T, base string) {
	scenario := readTOML(t, base)
	c.change(t, scenario)
	if c.Rules == nil {
		for _, rules := range scenario["rules"].([]any) {
			c.Rules = append(c.Rules, rules.(string))
		}
	}
	for _, rules := range c.Rules {
		t.Run(rules, func(t *testing.T) {
			scenario["rules"] = rules
			written, err := toml.Marshal(scenario)
			if err != nil {
				t.Fatal(err)
			}
			c.verify(t, written, strings.TrimSpace(c.Script)+"\n")
		})
	}
}

func (c ruleCase) change(t *testing.T, scenario object) {
	characters := scenario["character"].([]object)
	for name, keys := range c.Set {
		i := slices.IndexFunc(characters, func(character object) bool { return character["name"] == name })
		if i < 0 {
			t.Fatalf("it sets %s, who is not in base.toml", name)
		}
		maps.Copy(characters[i], keys)
	}
	scenario["character"] = append(characters, c.Add...)
	maps.Copy(scenario["map"].(object), c.Map)
	lists := map[string][]object{
		"wall": c.Wall, "terrain": c.Terrain, "timer": c.Timer, "goal": c.Goal, "trigger": c.Trigger, "object": c.Object,
		"floor": c.Floor, "stairs": c.Stairs,
	}
	for key, tables := range lists {
		if tables != nil {
			scenario[key] = tables
		}
	}
	if c.HouseRules != nil {
		scenario["house_rules"] = c.HouseRules
	}
}
