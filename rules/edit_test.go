package rules

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/seeded"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/collateral"
	"knockback/rules/internal/table/fact"
	"knockback/rules/internal/table/object"
	"knockback/rules/internal/table/space"
	"knockback/rules/scenario"
)

// midFight is a random battle with a story, in which things have been done that no scenario can hold.
func midFight(t *rapid.T) (*Battle, *player) {
	p := &player{Rand: seeded.Dice(t, "seed")}
	file := p.scenario(rapid.SampledFrom(RuleSets()).Draw(t, "rules"))
	first := func(key string, table scenario.Node) {
		file = file.With(key, scenario.NewList(append([]scenario.Node{table}, tablesIn(file, key)...)...))
	}
	pane, plank := p.step(), p.step()
	first("wall", keys("name=Pane between=%s", pane))
	first("wall", keys("name=Edited unbreakable=yes between=%s", p.step()))
	first("object", keys("name=Edited at=%s mass=999999", p.cell()))
	first("terrain", keys("label=Edited look=sand cells=%s", p.cell()))
	file = added(file, "wall", keys("name=Plank material=wood between=%s", plank))
	file = added(file, "timer", keys("name=Edited turn=50"), keys("name=Fuse turn=3"), keys("name=Tide turn=4"))
	file = added(file, "trigger", keys("when=broken:Pane say=Crash"), keys("when=down:C1x say=Down"))
	file = added(file, "goal", keys("side=red kind=defeat who=C1x"))
	b := played(t, file)
	for range rapid.IntRange(0, 25).Draw(t, "commands") {
		line := pick(p, p.command(b), p.command(b), "gm timer Fuse cancel", "gm timer Tide +7", "gm wall break "+pane,
			"gm set C1x stun=-30", "gm set C1x health=0", "gm hide C2x", "gm remove C2x")
		if step, err := b.Do(line); err == nil {
			b = step.Battle
		}
	}
	// Dice seldom crack a wall or lift a crate, so that is done by hand.
	live := b.table.Clone()
	for i, section := range live.Board.Sections() {
		if section.Name == "Plank" && section.Body > 1 {
			live.Board = live.Board.WithStates([]int{i}, func(_ int, state *board.State) { state.Damage = 1 })
		}
	}
	crate, found := object.Named(live, "Crate")
	if c := live.Counters[0]; found && live.Board.State(crate).Stands() && c.Holds == 0 && c.Conditions == 0 {
		object.PickUp(live, c, crate)
	}
	return b.next(live), p
}

// untouched lists all that is known of a battle, but for whatever is called Edited and the numbers of sections.
func untouched(b *Battle) (lines []string) {
	t := b.table
	note := func(what string, value any) {
		text, _ := json.Marshal(value)
		if !strings.Contains(string(text), "Edited") {
			lines = append(lines, what+" "+string(text))
		}
	}
	for _, change := range fact.Since(t, nil) {
		if !slices.Contains([]string{"scene", "wall", "section", "terrain"}, change.Of) &&
			!slices.Contains([]string{"commands", "holds", "timers"}, change.Key) {
			lines = append(lines, fmt.Sprintf("%s %d %s %s", change.Of, change.Index, change.Key, change.Value))
		}
	}
	for _, timer := range t.Timers {
		note("timer", timer)
	}
	for i, section := range t.Board.Sections() {
		if state := t.Board.State(i); !state.Gone {
			note("section", []any{section.Material, shape(section.Piece), state, givenName(section)})
		}
	}
	for _, patch := range t.Board.Patches {
		if len(patch.Cells) > 0 {
			note("terrain", []any{patch.Label, patch.Kind, patch.Cells.Cells()})
		}
	}
	for _, c := range t.Counters {
		if c.Holds > 0 {
			note("carried", []string{c.Name, t.Board.Section(c.Holds - 1).Name})
		}
	}
	note("collateral", collateral.Of(t))
	slices.Sort(lines)
	return lines
}

// shape is the same whichever way a piece was drawn.
func shape(piece board.Piece) []string {
	return slices.Sorted(slices.Values([]string{fmt.Sprint(piece.A), fmt.Sprint(piece.B), piece.Cell.String()}))
}

// givenName is a section's name, unless that is only its wall's number.
func givenName(section *board.Section) string {
	name, _ := section.Source.Get("name")
	return name.Text
}

// freeCell finds one where a block would shoulder nobody aside.
func freeCell(b *Battle, p *player) grid.Cell {
	for {
		if c := p.cell(); space.Free(b.table, board.Place{Cell: c}, nil) {
			return c
		}
	}
}

func TestAnEditChangesOnlyWhatItEdits(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		b, p := midFight(t)
		g := b.table.Board.Grid
		file, bigger := b.Scenario(g), grid.Grid{Hex: g.Hex, Columns: g.Columns + 2, Rows: g.Rows + 1}
		edits := []struct {
			name string
			file scenario.Node
		}{
			{"nothing", file},
			{"the title", file.With("name", scenario.NewWord("Edited"))},
			{"a new wall", added(file, "wall", keys("name=Edited between=%s", p.step()))},
			{"an object", changed(file, "object", keys("at=%s", freeCell(b, p)))},
			{"a timer", changed(file, "timer", keys("turn=60"))},
			{"a new timer", added(file, "timer", keys("name=Edited turn=70"))},
			{"new terrain", added(file, "terrain", keys("label=Edited look=ice cells=%s", p.cell()))},
			{"the map's size", b.Scenario(bigger)},
			{"a wall", file}, {"terrain", file},
		}
		for i, key := range []string{"wall", "terrain"} {
			tables := tablesIn(file, key)
			tables = slices.DeleteFunc(tables, func(table scenario.Node) bool {
				text, _ := json.Marshal(table)
				return strings.Contains(string(text), "Edited")
			})
			edits[len(edits)-2+i].file = file.With(key, scenario.NewList(tables...))
		}
		want := untouched(b)
		compare := func(edit string, step Step, err error) {
			if err != nil {
				t.Fatalf("editing %s: %v", edit, err)
			}
			applied, err := b.Apply(step.Facts)
			if err != nil || whole(applied) != whole(step.Battle) {
				t.Fatalf("the facts of editing %s lead elsewhere: %v", edit, err)
			}
			if got := untouched(applied); !slices.Equal(got, want) {
				t.Fatalf("editing %s loses\n%s\nand gains\n%s", edit, lacking(want, got), lacking(got, want))
			}
		}
		for _, edit := range edits {
			step, err := b.Revise(edit.file)
			compare(edit.name, step, err)
		}
		sheet, _ := b.Sheet("C0x")
		step, err := b.Rewrite("C0x", sheet)
		compare("a sheet", step, err)
	})
}

func lacking(from, in []string) string {
	lines := slices.DeleteFunc(slices.Clone(from), func(line string) bool { return slices.Contains(in, line) })
	return strings.Join(lines, "\n")
}

func TestAMovedObjectKeepsItsDamage(t *testing.T) {
	b := played(t, added(heist(), "object", keys("name=Desk at=A2 def=0 body=40")),
		"gm phase Ace", "attack Ace Desk damage=6/2")
	step, err := b.Revise(changed(b.Scenario(b.table.Board.Grid), "object", keys("at=J9")))
	if err != nil {
		t.Fatal(err)
	}
	live := step.Battle.table
	desk, _ := object.Named(live, "Desk")
	if live.Board.State(desk).Damage != 2 || live.Board.Section(desk).Cell.String() != "J9" {
		t.Errorf("the desk is %+v at %s", live.Board.State(desk), live.Board.Section(desk).Cell)
	}
}

func TestTheMapOfABattleIsWrittenDownAsItStands(t *testing.T) {
	everyTurn(t, 20, func(now turn) error {
		b := now.before
		if b.table.Commands%6 != 5 || now.refused() {
			return nil
		}
		g := b.table.Board.Grid
		again, err := Open(b.Scenario(g))
		if err != nil {
			return err
		}
		for i := range g.Count() {
			was, is := b.table.Board, again.Battle.table.Board
			for _, altitude := range []int{0, 2} {
				p := board.Place{Cell: g.Cell(i), Altitude: altitude}
				// What is carried is written down at its carrier's feet.
				carried := slices.ContainsFunc(b.table.Counters, func(c *table.Counter) bool { return c.Holds > 0 })
				walled := was.Exits(i, altitude) == is.Exits(i, altitude) && was.Aloft(p) == is.Aloft(p) || carried
				// Smoke stops at a broken floor, and a scenario has none.
				if !walled || was.Terrain(p)&^board.Rising != is.Terrain(p)&^board.Rising || altitude == 0 && was.Terrain(p) != is.Terrain(p) {
					return fmt.Errorf("%v has other walls, floors or terrain", p)
				}
			}
		}
		// The battle also carries on over the other shape of cell, and a smaller map.
		other := grid.Grid{Hex: !g.Hex, Columns: g.Columns - 2, Rows: g.Rows + 1}
		step, err := b.Revise(b.Scenario(other))
		if err == nil {
			_, err = b.Apply(step.Facts)
		}
		return err
	})
}
