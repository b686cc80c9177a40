package editor

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"knockback/game"
	"knockback/game/editor/internal/scene"
	"knockback/game/internal/library"
	"knockback/game/internal/node"
	"knockback/maps"
	"knockback/rules"
	"knockback/rules/scenario"
)

// A Start is the answers that a new map needs.
type Start struct {
	// Rules is one of RuleSets.
	Name, Rules   string
	Hex           bool
	Columns, Rows string
	// Ground is one of Grounds. Anything else leaves the mat bare.
	Ground string
}

// RuleSets gives the titles of the rule sets.
func RuleSets() (titles []string) {
	for _, name := range rules.RuleSets() {
		titles = append(titles, library.Title(name))
	}
	return titles
}

func (s Start) ruleSet() scenario.Node {
	for i, title := range RuleSets() {
		if title == s.Rules {
			return scenario.NewWord(rules.RuleSets()[i])
		}
	}
	return scenario.NewWord(s.Rules)
}

// Blank starts a game on an empty map.
func (s Start) Blank() (*game.Game, error) {
	shape := "inch"
	if s.Hex {
		shape = "hex"
	}
	mat := node.TableOf("grid", shape, "columns", s.Columns, "rows", s.Rows)
	name := scenario.NewWord(cmp.Or(strings.TrimSpace(s.Name), "Untitled"))
	written := scenario.NewTable().With("name", name).With("rules", s.ruleSet()).With("map", mat)
	g, err := game.New(written, nil)
	if i := slices.Index(Grounds(), s.Ground); err == nil && i >= 0 {
		g, err = game.New(node.WithItems(written, "terrain", grounds[i].lay(g.Battle().Table().Map.Grid)), nil)
	}
	return g, scene.Plainly(err)
}

// From starts a game on an imported map, which has its own grid, or on a picture.
func (s Start) From(imported maps.Imported) (*game.Game, error) {
	switch imported.Kind {
	case maps.Character:
		return nil, errors.New("That is a character. " +
			"Choose a picture or a map here, and add characters to it afterwards.")
	case maps.Picture:
		g, err := s.Blank()
		if err != nil {
			return nil, err
		}
		return g, New(g).Receive(imported)
	}
	written := imported.Node.With("rules", s.ruleSet())
	if name := strings.TrimSpace(s.Name); name != "" {
		written = written.With("name", scenario.NewWord(name))
	}
	g, err := game.New(written, imported.Pictures)
	return g, scene.Plainly(err)
}
