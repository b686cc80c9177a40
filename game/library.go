package game

import (
	"path/filepath"

	"github.com/adrg/xdg"

	"knockback/game/internal/library"
	"knockback/game/internal/node"
	"knockback/game/internal/sequel"
	"knockback/game/internal/source"
	"knockback/maps"
	"knockback/rules/view"
)

// A Shelf is a folder of characters or of scenes, kept from week to week.
type Shelf = library.Shelf

// A Shelved is a character or a scene on a Shelf, or a file there that cannot be read.
type Shelved = library.Entry

// MyCharacters is this user's shelf of characters.
func MyCharacters() Shelf {
	return library.New(storage, filepath.Join(xdg.DataHome, "knockback", "My characters"), maps.Character)
}

// MyScenes is this user's shelf of scenes.
func MyScenes() Shelf {
	return library.New(storage, filepath.Join(xdg.DataHome, "knockback", "My scenes"), maps.Map)
}

// ReadCharacters reads a file like those of MyCharacters. Any other kind of file gives none, and no error.
func ReadCharacters(path string) ([]maps.Imported, error) { return library.Characters(path) }

// Character gives someone as they would come to another scene: fresh, and with their portrait.
func (g *Game) Character(name string) (character maps.Imported, found bool) {
	return library.Character(g.Battle(), name, g.contents.Pictures)
}

// Portable is Scene as it would be played another day, with new dice.
func (g *Game) Portable(position int) maps.Imported {
	battle := g.Line()[position].Battle
	written := source.Written(battle)
	if position == 0 {
		written = g.contents.Scenario
	}
	pictures := node.PicturesOf(written, g.contents.Pictures)
	return maps.Imported{Kind: maps.Map, Rules: battle.RuleSet(), Node: written.Without("seed"), Pictures: pictures}
}

// A Sequel is the GM's choices for the next scene.
type Sequel = sequel.Plan

// A Rest is the time between two scenes.
type Rest = sequel.Rest

// The rests. The rule set says what a breather and a week give back.
const (
	NoRest      = sequel.None
	Breather    = sequel.Breather
	WeeksRest   = sequel.Week
	FullyHealed = sequel.Healed
)

// UsualSequel takes a side to a scene in this game's rules, healed, in the place of the scene's own heroes.
func (g *Game) UsualSequel(side string, scene *view.Table) Sequel {
	return Sequel{Side: side, Rest: FullyHealed, Rules: g.Battle().RuleSet(), Replaces: sequel.UsualPlace(scene, side)}
}

// Onward notes the battle as it stands, and gives the work of starting another scene with a side of it there.
// That may run on another goroutine. The notes say what has changed about those who go.
func (g *Game) Onward(scene maps.Imported, plan Sequel) (work func() (next *Game, notes []string, err error)) {
	battle, pictures := g.Battle(), g.contents.Pictures.Clone()
	return func() (*Game, []string, error) {
		made, err := sequel.Make(battle, pictures, scene, plan)
		if err != nil {
			return nil, nil, err
		}
		next, err := New(made.Scene, made.Pictures)
		return next, made.Notes, err
	}
}
