package scene

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"knockback/game/editor/internal/spell"
	"knockback/game/internal/library"
	"knockback/game/internal/node"
	"knockback/game/internal/sight"
	"knockback/game/internal/verb"
	"knockback/maps"
	"knockback/rules/command"
	"knockback/rules/grid"
	"knockback/rules/scenario"
	"knockback/rules/view"
)

// Add brings a character in under a name that is free, as near to a place as there is room.
func (s *Scene) Add(sheet scenario.Node, near grid.Place) error {
	sheet = sheet.With("name", scenario.NewWord(s.FreeName(node.Text(sheet, "name"))))
	sheet = spell.Raised(sheet.With("at", scenario.NewWord(near.Cell.String())), "altitude", near.Altitude)
	return s.Commit(s.Battle().Rewrite("", sheet))
}

// FreeName numbers a name that someone has already.
func (s *Scene) FreeName(name string) string {
	return node.FreeName(cmp.Or(name, "Newcomer"), func(name string) bool {
		called := func(c view.Character) bool { return strings.EqualFold(c.Name, name) }
		return slices.ContainsFunc(s.Table().Characters, called)
	})
}

// Names are those that a new object may not have, folded.
type Names map[string]bool

// NamesIn gives those of a scenario's characters, walls, floors and objects.
func NamesIn(written scenario.Node) Names {
	names := breakables(written)
	for _, who := range node.Items(written, "character") {
		names[scenario.Fold(node.Name(who))] = true
	}
	return names
}

// Claim takes a name, which it numbers if it is taken already.
func (n Names) Claim(name string) string {
	name = node.FreeName(name, func(name string) bool { return n[scenario.Fold(name)] })
	n[scenario.Fold(name)] = true
	return name
}

// Duplicate puts a fresh copy of a character beside them.
func (s *Scene) Duplicate(name string) error {
	sheet, found := s.Battle().Sheet(name)
	if !found {
		return fmt.Errorf("There is nobody called %s to copy.", name)
	}
	who, _ := s.Table().Character(name)
	return s.Add(sheet.Without("aboard"), sight.PlaceOf(who))
}

// Adapt fits an imported character to the scene's rules, and keeps their portrait. The notes say what that changed.
func (s *Scene) Adapt(imported maps.Imported) (sheet scenario.Node, notes []string, err error) {
	sheet, notes, err = library.Adapt(imported, s.Battle().RuleSet())
	if err != nil {
		return sheet, nil, Plainly(err)
	}
	if name := s.Keep(imported); name != "" {
		sheet = sheet.With("portrait", scenario.NewWord(name))
	}
	return sheet, notes, nil
}

// Remove takes characters off the map, and says what of the story goes with them.
func (s *Scene) Remove(names ...string) error {
	commands, before := make([]command.Command, len(names)), s.Written()
	for i, name := range names {
		commands[i] = command.New(verb.Remove, name)
	}
	if err := s.Do(commands...); err != nil {
		return err
	}
	s.NoteLosses(strings.Join(names, ", "), before)
	return nil
}

// Disembark puts someone who is aboard a vehicle down beside it.
func (s *Scene) Disembark(name string) error {
	who, _ := s.Table().Character(name)
	return s.Do(command.New(verb.Place, name, command.Place(sight.PlaceOf(who))))
}

// Restage changes one of the keys that say how someone stands on the map.
func (s *Scene) Restage(name, key, value string) error {
	written := s.Written()
	cast, i := node.Items(written, "character"), IndexOf(written, name)
	if i < 0 {
		return fmt.Errorf("%s is no part of the scenario.", name)
	}
	cast[i] = cast[i].With(key, scenario.NewWord(value))
	return s.Revise(node.WithItems(written, "character", cast))
}

// IndexOf finds someone who is on the map among a scenario's characters.
func IndexOf(written scenario.Node, name string) int {
	names := node.Names(node.Items(written, "character"))
	return slices.IndexFunc(names, func(other string) bool { return strings.EqualFold(other, name) })
}

// Sides are those in play, and the usual ones.
func (s *Scene) Sides() []string {
	sides := slices.Clone(s.Table().Sides)
	usual := []string{"heroes", "villains", sight.Bystanders}
	return append(usual, slices.DeleteFunc(sides, func(side string) bool { return slices.Contains(usual, side) })...)
}
