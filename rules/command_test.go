package rules

import (
	"testing"

	"pgregory.net/rapid"

	"knockback/rules/command"
	"knockback/rules/grid"
	"knockback/rules/internal/seeded"
)

func TestACommandPrintsAsItsLineAndReadsBack(t *testing.T) {
	b, f5 := duel(t), grid.Cell{Column: 5, Row: 4}
	wary := command.New(command.Move, "Ann", command.Cells(f5))
	wary.StopAtUnseen, wary.Anyway, wary.Reason = true, true, "to close in"
	for line, given := range map[string]command.Command{
		`end "Old Fathom"`:  command.New(command.End, "Old Fathom"),
		"abort Ann dive F5": command.New(command.Abort(command.Dive), "Ann", command.Cells(f5)),
		"gm seed 7":         command.New(command.GMSeed, "", command.Number(7)),
		"undo":              command.New(command.Undo, ""),

		"attack Ann cell:F5":    command.New(command.Attack, "Ann", command.OnlyCell(f5)),
		"attack Ann wall:F8/F9": command.New(command.Attack, "Ann", command.Wall("F8/F9")),
		"move Ann path=2S,1SE": command.New(command.Move, "Ann").
			With("path", command.Steps([]grid.Heading{grid.S, grid.S, grid.SE})),
		`attack Ann Bob with="Water jet" hit=9 damage=42/12`: command.New(command.Attack, "Ann", command.Name("Bob")).
			With("with", command.Name("Punch")).With("with", command.Name("Water jet")).
			WithRolls(command.Roll{Name: "hit", Value: "9"}, command.Roll{Name: "damage", Value: "42/12"}),

		"move Ann F5 unseen=stop anyway=yes # bot: to close in": wary,
	} {
		if given.String() != line {
			t.Errorf("%s is written %s", line, given)
		}
		if read, err := b.Parse(line); err != nil || read.Verb != given.Verb || read.String() != line {
			t.Errorf("%s is read as %s (%v)", line, read, err)
		}
	}
}

func TestAnyNameReadsBackFromACommand(t *testing.T) {
	b := duel(t)
	names := rapid.StringOfN(rapid.RuneFrom([]rune(`aZé9 #=,:/\"'“”„-_.`)), 1, 8, -1)
	seeded.CheckTimes(t, 300, func(t *rapid.T) {
		who, target, attack := names.Draw(t, "who"), names.Draw(t, "target"), names.Draw(t, "attack")
		given := command.New(command.Attack, who, command.Name(target)).With("with", command.Name(attack))
		read, err := b.Parse(given.String())
		if err != nil || read.Who != who || read.Target() != target || read.Keys[0].Value.Text() != attack {
			t.Fatalf("%s is read as %s (%v)", given, read, err)
		}
	})
}
