package game

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"knockback/game/internal/save"
	"knockback/rules"
	"knockback/rules/grid"
	"knockback/rules/scenario"
	"knockback/rules/view"
)

// duels has a small battle under each rule set, in which Al may act and stands next to Bo.
func duels(f *testing.F) (games []*Game) {
	for _, ruleSet := range rules.RuleSets() {
		mat := scenario.NewTable().With("columns", scenario.NewNumber(9)).With("rows", scenario.NewNumber(9))
		g, err := New(scenario.NewTable().With("rules", scenario.NewWord(ruleSet)).With("seed", scenario.NewNumber(1)).With("map", mat), nil)
		for _, line := range []string{
			"gm add Al C3 side=heroes flight=6", "gm add Bo C4 side=villains", "gm add Cy B3 side=heroes",
			"gm wall between=C6/C7 material=glass", "gm wall between=C2/C3 kind=door material=wood", "gm phase Al",
		} {
			if err == nil {
				_, err = g.Do(line)
			}
		}
		if err != nil {
			f.Fatal(ruleSet, ": ", err)
		}
		games = append(games, g)
	}
	return games
}

// tryLine checks that a line is refused as its preview says, or leads to a battle that can be saved and shown.
func tryLine(t *testing.T, battle *rules.Battle, line string) *rules.Battle {
	preview := battle.Preview(line)
	step, err := battle.Do(line)
	if err != nil {
		refusal, refused := errors.AsType[*rules.Refusal](err)
		if !refused || !slices.Contains(codes, view.Code(refusal.Code)) || refusal.Message == "" {
			t.Fatalf("%q fails with %#v", line, err)
		}
		return battle
	}
	if preview.Refusal != "" {
		t.Fatalf("%q is done, but its preview says %q", line, preview.Refusal)
	}
	replayed, err := battle.Apply(step.Facts)
	if err != nil || string(replayed.State()) != string(step.Battle.State()) {
		t.Fatalf("%q does not replay: %v", line, err)
	}
	for _, who := range replayed.Table().Characters {
		replayed.Actions(who.Name)
	}
	return replayed
}

func FuzzCommands(f *testing.F) {
	for _, script := range []string{
		"move Al E3 by=flight altitude=2 push=1\nland Al", "move Al path=2E,1SE noncombat=yes", `attack "Al" Bo maneuver=grab hit=3` + "\nthrow Al Bo C7",
		"attack Al Bo maneuver=move-through runup=auto via=A1,C1", "attack Al Bo maneuver=charge", "attack Al wall:C2/C3 modifier=-2 # why not",
		"open Al C3/C2\nhold Al\nend\nabort Bo dive C5", "carry Al Cy\ndrop Al", "check Al dex\npresence Al dice=+2", "initiative\ncheck Al agility roll=100",
		"gm knockback Bo 11 toward=S", "gm pull E5 4 radius=6", "gm effect Al Drained dex=-6 until=turn", "gm set Bo stun=-5 altitude=2 side=x",
		"gm condition Al +prone -stunned\nstand Al", "gm terrain A1:C4 kind=fire\ngm rest days=3", "gm wall break C6/C7\ngm remove Al\ngm clock",
		"gm add “Zoë B” D4 like=Al str=30\ngm player bot Al", "gm freeplay on\ngm place Bo I9\ngm seed 7",
	} {
		f.Add(script)
	}
	games := duels(f)
	f.Fuzz(func(t *testing.T, script string) {
		for _, g := range games {
			battle := g.Battle()
			for _, line := range strings.SplitN(script, "\n", 6) {
				battle = tryLine(t, battle, line)
			}
		}
	})
}

func FuzzDice(f *testing.F) {
	for _, dice := range []string{"4d6", "2½d6", "2.5d6", "1d6+1", "3d6-1", "½d6", "11", "30/9", "1,2", "1,2,6", "auto", "00", "999999999999d6", "-1d6", "d"} {
		f.Add(dice)
	}
	games := duels(f)
	f.Fuzz(func(t *testing.T, dice string) {
		for _, g := range games {
			for _, line := range []string{
				"gm damage Bo ", "gm damage Bo kind=killing ", "attack Al Bo dice=", "attack Al Bo hit=", "attack Al Bo roll=",
				"attack Al Bo hit=3 damage=", "attack Al Bo hit=3 damage=12/4 knockback=",
			} {
				tryLine(t, g.Battle(), line+rules.Quote(dice))
			}
		}
	})
}

func FuzzCells(f *testing.F) {
	for _, name := range []string{"A1", "c4", "AA10", "SF500", "A0", "A01", "A-1", "A+1", "1A", "", "É3", "ZZZZZZZZZZZZZZZ1", "A99999999999999999999", "A1:C4", "C2/C3"} {
		f.Add(name)
	}
	battle := duels(f)[0].Battle()
	f.Fuzz(func(t *testing.T, name string) {
		if cell, err := grid.ParseCell(name); err == nil {
			if again, err := grid.ParseCell(cell.String()); err != nil || again != cell {
				t.Fatalf("%q is %#v, which reads back as %#v, %v", name, cell, again, err)
			}
		}
		for _, line := range []string{"move Al ", "gm terrain kind=smoke ", "gm wall break "} {
			tryLine(t, battle, line+rules.Quote(name))
		}
	})
}

// openAndPlay checks that a file is refused by name, or opens as a battle in which one can go back and play on.
func openAndPlay(t *testing.T, folder string, file []byte) {
	path := filepath.Join(folder, "fuzzed"+SaveExtension)
	if err := os.WriteFile(path, file, 0o600); err != nil {
		t.Fatal(err)
	}
	g, err := Open(path, nil)
	if err != nil {
		if !strings.Contains(err.Error(), path) {
			t.Fatalf("%q does not name the file", err)
		}
		return
	}
	s := NewSitting(g)
	for _, line := range []string{"attack Al Bo", "end", "undo", "undo", "undo"} {
		s.Do(line)
		s.Reach()
		s.Hint()
		s.Entry(s.Entries() - 1)
	}
}

func FuzzSaves(f *testing.F) {
	history, err := duels(f)[0].contents.History()
	if err != nil {
		f.Fatal(err)
	}
	f.Add(save.Append(save.Append(save.Begin(save.Save), history...), save.Record{Kind: save.End}))
	f.Add(save.Append(save.Begin(save.Autosave), history[:2]...))
	folder := f.TempDir()
	f.Fuzz(func(t *testing.T, file []byte) { openAndPlay(t, folder, file) })
}

// FuzzSavedSteps changes one record of a save and mends its checksum, which a changed file would hardly ever get past.
func FuzzSavedSteps(f *testing.F) {
	var histories [][]save.Record
	for i, g := range duels(f) {
		_, _ = g.Do("attack Al Bo")
		history, err := g.contents.History()
		if err != nil {
			f.Fatal(err)
		}
		histories = append(histories, history)
		for n, record := range history {
			f.Add(uint8(i), uint8(n), record.Data)
		}
	}
	folder := f.TempDir()
	f.Fuzz(func(t *testing.T, game, n uint8, data []byte) {
		history := append([]save.Record(nil), histories[int(game)%len(histories)]...)
		history[int(n)%len(history)].Data = data
		openAndPlay(t, folder, save.Append(save.Begin(save.Autosave), history...))
	})
}

var codes = []view.Code{
	view.Syntax, view.UnknownName, view.OffMap, view.NotYourPhase, view.Cannot, view.Blocked, view.TooFar,
	view.NoTime, view.TurnMode, view.InCombat, view.OutOfReach, view.NoSight, view.BadRoll,
}
