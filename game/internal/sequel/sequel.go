// Package sequel takes a side from one battle into the next scene.
package sequel

import (
	"cmp"
	"errors"
	"fmt"
	stdmaps "maps"
	"slices"
	"strings"

	"knockback/game/internal/library"
	"knockback/game/internal/node"
	"knockback/game/internal/save"
	"knockback/game/internal/sight"
	"knockback/maps"
	"knockback/rules"
	"knockback/rules/scenario"
	"knockback/rules/view"
)

// A Plan is the GM's choices for the next scene.
type Plan struct {
	// Side is who goes, and Rest how long they have to get over this battle.
	Side string
	Rest Rest
	// Rules names the rule set that the scene is to be played in.
	Rules string
	// Replaces is a side of the scene that makes way, and whose places, name and goals they take. It may be empty.
	Replaces string
}

// A Sequel is the next scene, with the side in it.
type Sequel struct {
	Scene    scenario.Node
	Pictures save.Pictures
	// Notes say what has changed about those who have come, and about the briefing.
	Notes []string
}

// Make carries a plan out. Pictures are those of the battle.
func Make(battle *rules.Battle, pictures map[string][]byte, scene maps.Imported, plan Plan) (Sequel, error) {
	next := Sequel{Pictures: save.Pictures{}}
	stdmaps.Copy(next.Pictures, scene.Pictures)
	battle, err := plan.Rest.take(battle)
	if err != nil {
		return next, err
	}
	party, sheets, err := next.muster(battle, pictures, plan)
	if err != nil {
		return next, err
	}
	written, _, err := rules.Convert(withoutWounds(scene.Node), plan.Rules)
	if err != nil {
		return next, err
	}
	if own := node.Text(scene.Node, "rules"); scenario.Fold(own) != plan.Rules && len(node.Tables(written, "character")) > 0 {
		const note = "The scene was written for %s, and will be played by the rules of %s. Its people keep their figures."
		next.Notes = append(next.Notes, fmt.Sprintf(note, library.Title(own), library.Title(plan.Rules)))
	}
	written, note, err := seat(written, sheets, plan.Replaces)
	if note != "" {
		next.Notes = append(next.Notes, note)
	}
	if err == nil && plan.Rest != Healed {
		written, err = withWounds(written, party)
	}
	next.Scene = written
	return next, err
}

// muster gives the living members of the side, and their sheets for the next scene.
func (s *Sequel) muster(battle *rules.Battle, pictures map[string][]byte, plan Plan) (
	party []view.Character, sheets []scenario.Node, err error,
) {
	for _, who := range battle.Table().Characters {
		switch {
		case !strings.EqualFold(who.Side, plan.Side):
			continue
		case who.Is("dead"):
			s.Notes = append(s.Notes, who.Name+" is dead, and stays behind.")
			continue
		}
		character, _ := library.Character(battle, who.Name, pictures)
		sheet, notes, err := library.Adapt(character, plan.Rules)
		if err != nil {
			return nil, nil, err
		}
		sheet = node.RenamePictures(sheet, func(_, name string) string { return s.Pictures.Add(name, pictures[name]) })
		party = append(party, who)
		sheets = append(sheets, sheet.With("side", scenario.NewWord(cmp.Or(plan.Replaces, who.Side))))
		s.Notes = append(s.Notes, notes...)
	}
	if len(party) == 0 {
		return nil, nil, errors.New("Nobody is left of the side “" + plan.Side + "”.")
	}
	return party, sheets, nil
}

// UsualPlace is the side of a scene that would make way for a party: their namesake, or the
// heroes, or the first of several. It is empty in a scene that has only opponents.
func UsualPlace(scene *view.Table, side string) string {
	for _, wanted := range []string{side, "heroes"} {
		if i := slices.IndexFunc(scene.Sides, func(own string) bool { return strings.EqualFold(own, wanted) }); i >= 0 {
			return scene.Sides[i]
		}
	}
	rivals := slices.DeleteFunc(slices.Clone(scene.Sides), func(own string) bool {
		return own == sight.Bystanders || strings.EqualFold(own, "villains")
	})
	if len(rivals) > 1 || len(rivals) == 1 && slices.Contains(scene.Sides, "villains") {
		return rivals[0]
	}
	return ""
}
