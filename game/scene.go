package game

import (
	"context"
	"maps"

	"knockback/game/internal/source"
	"knockback/rules/scenario"
)

// Scene is the battle after so many commands as a scenario, with its pictures: at 0
// as it was written, and later with everything where it then is and everyone fresh.
func (g *Game) Scene(position int) (scenario.Node, map[string][]byte) {
	if position == 0 {
		return g.contents.Scenario, g.contents.Pictures.Clone()
	}
	return source.Written(g.Line()[position].Battle), g.contents.Pictures.Clone()
}

// Rehearse gives commands that bots have given, noting their reasons, and goes back to the opening.
func (g *Game) Rehearse(commands []string) error {
	return g.RehearseUntil(context.Background(), commands)
}

// RehearseUntil is Rehearse, but gives up if it is cancelled. A hard bot's reason takes time to find again.
func (g *Game) RehearseUntil(ctx context.Context, commands []string) error {
	for _, line := range commands {
		if ctx.Err() != nil {
			return ctx.Err()
		}
		step, err := g.Battle().Do(line)
		if err != nil {
			return err
		}
		advice, cuts := g.Battle().CutIn()
		if !cuts {
			advice, _ = g.Battle().Advise(step.Who)
		}
		reasoned := advice.String()
		advice.Reason = ""
		if advice.String() == line {
			step.Command = reasoned
		}
		if err := g.Commit(step); err != nil {
			return err
		}
	}
	g.Seek(0)
	return nil
}

// Picture gives the file of a picture that the scenario names, or nil. It is shared: do not change it.
func (g *Game) Picture(name string) []byte { return g.contents.Pictures[name] }

// AddPicture keeps a picture with the game, and gives the name for a scenario to
// call it by. A name never changes its picture, since undo may come back to it.
func (g *Game) AddPicture(name string, data []byte) string {
	return g.contents.Pictures.Add(name, data)
}

// Path is the scenario's file, if it has one.
func (g *Game) Path() string { return g.file.Path }

// Reload takes up what has changed in the scenario's file, as one step that can
// be undone. A battle under way carries on where it can, and otherwise starts
// afresh. After an error the game is as it was.
func (g *Game) Reload() (changed bool, err error) {
	work := g.Reloading()
	takeUp := work()
	return takeUp()
}

// Reloading is Reload in three parts. It notes the game as it stands, and gives the slow work, which may
// run on another goroutine. That gives the function that changes the game, which starts over if play has moved on.
func (g *Game) Reloading() (work func() (takeUp func() (changed bool, err error))) {
	file, battle, past, pictures, seed := g.file, g.Battle(), g.Steps(), g.contents.Pictures.Clone(), g.Seed()
	return func() func() (bool, error) {
		reload, err := file.Reload(past, pictures, seed)
		return func() (bool, error) {
			if g.Battle() != battle {
				return g.Reload()
			}
			if !reload.Changed {
				return false, err
			}
			g.file = reload.File
			maps.Copy(g.contents.Pictures, reload.Pictures)
			return true, g.Commit(reload.Step)
		}
	}
}

// SavedScenario notes that the battle has just been written as a scenario file.
// That is then its file, and Reload takes up only what changes in it from now on.
func (g *Game) SavedScenario(path string) { g.file.Adopt(path, g.contents.Pictures) }
