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
	"knockback/rules/internal/table/collateral"
	"knockback/rules/internal/table/fact"
	"knockback/rules/internal/table/object"
	"knockback/rules/internal/table/space"
	"knockback/rules/scenario"
)

func tablesIn(file scenario.Node, key string) []scenario.Node {
	list, _ := file.Get(key)
	if list.Kind == scenario.Table {
		return []scenario.Node{list}
	}
	return slices.Clone(list.Items)
}

// changed sets some keys of the first table in a list.
func changed(file scenario.Node, key string, values scenario.Node) scenario.Node {
	tables := tablesIn(file, key)
	for _, value := range values.Items {
		tables[0] = tables[0].With(value.Key, value)
	}
	return file.With(key, scenario.NewList(tables...))
}

func added(file scenario.Node, key string, tables ...scenario.Node) scenario.Node {
	return file.With(key, scenario.NewList(append(tablesIn(file, key), tables...)...))
}

func ordering(table scenario.Node, orders ...string) scenario.Node {
	list := scenario.NewList()
	for _, order := range orders {
		list.Items = append(list.Items, scenario.NewWord(order))
	}
	return table.With("do", list)
}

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
	step, err := Open(file)
	if err != nil {
		t.Fatal(err)
	}
	b := step.Battle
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
			note("section", []any{section.Material, shape(section.Piece), state, label(section)})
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

// label is a section's name, unless that is only its wall's number.
func label(section *board.Section) string {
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

func heist() scenario.Node {
	file := keys("rules=hero5").With("map", keys("grid=inch columns=12 rows=12"))
	file = added(file, "character", keys("name=Ace at=A1 dex=30"), keys("name=Boss side=crooks at=C3 str=30"),
		keys("name=Thug side=crooks at=D3"), keys("name=Goon side=crooks at=E3"),
		keys("name=Cook side=bystanders at=F3"))
	file = added(file, "goal", keys("side=heroes kind=rescue who=Cook cells=L12"),
		keys("side=heroes kind=defeat").
			With("who", scenario.NewList(scenario.NewWord("Boss"), scenario.NewWord("Thug"))))
	file = added(file, "timer", ordering(keys("name=Alarm turn=9"),
		"gm set Cook stun=-21", "gm player bot Thug Cook", "gm add Spare H8 like=Thug",
		"gm add Heir H9 like=Boss", "gm hide Heir"))
	return added(file, "trigger", keys("when=down:Cook say=Oh"))
}

func TestWhoeverIsRemovedLeavesTheStory(t *testing.T) {
	for who, orders := range map[string]string{
		"Cook": "gm player bot Thug; gm add Spare H8 like=Thug; gm add Heir H9 like=Boss; gm hide Heir",
		"Thug": "gm set Cook stun=-21; gm player bot Cook; gm add Spare H8 like=Goon; " +
			"gm add Heir H9 like=Boss; gm hide Heir",
		"Boss": "gm set Cook stun=-21; gm player bot Thug Cook; gm add Spare H8 like=Thug",
	} {
		b := played(t, heist(), "gm remove "+who)
		for _, b := range []*Battle{b, played(t, b.Scenario(b.table.Board.Grid))} {
			if got := strings.Join(b.table.Timers[0].Do, "; "); got != orders {
				t.Errorf("without %s, the timer does %s", who, got)
			}
			if goals := fmt.Sprint(b.Table().Goals); strings.Contains(goals, who) {
				t.Errorf("without %s, the goals are %s", who, goals)
			}
		}
	}
	b := played(t, heist(), "gm remove Cook", "gm remove Thug", "gm set Boss stun=-30")
	if b.Table().Winner != "heroes" {
		t.Errorf("with the goals %q, the winner is %q", b.Table().Goals, b.Table().Winner)
	}
	// A side with nobody left has no goals in a scenario.
	b = played(t, heist(), "gm remove Ace")
	if goals := played(t, b.Scenario(b.table.Board.Grid)).Table().Goals; len(goals) > 0 {
		t.Errorf("the goals are %q", goals)
	}
}

func TestWhoeverIsDueBackStaysInTheStory(t *testing.T) {
	b := played(t, added(heist(), "timer", ordering(keys("turn=2"), "gm add Cook A9")), "gm remove Cook")
	if goals := b.Table().Goals; len(goals) != 2 {
		t.Errorf("the goals are %q", goals)
	}
}

func TestANewNameIsCarriedIntoTheStory(t *testing.T) {
	b := played(t, heist(), "gm timer Alarm cancel")
	sheet, _ := b.Sheet("Cook")
	step, err := b.Rewrite("Cook", sheet.With("name", scenario.NewWord("Head Chef")))
	if err != nil || !step.Battle.table.Timers[0].Done {
		t.Fatalf("the timer is back, or: %v", err)
	}
	for _, b := range []*Battle{step.Battle, played(t, step.Battle.Scenario(b.table.Board.Grid))} {
		story := b.table.Progress
		if story.Goals[0].Who[0] != "Head Chef" || story.Triggers[0].Name != "Head Chef" ||
			story.Timers[0].Do[1] != `gm player bot Thug "Head Chef"` {
			t.Errorf("got %+v", story)
		}
	}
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

func TestASpentTriggerStaysSpentWhenItsWallIsRenamed(t *testing.T) {
	b := duel(t)
	g := b.table.Board.Grid
	file := b.Scenario(g).With("wall", keys("name=Hull").With("between",
		scenario.NewList(scenario.NewWord("C1/C2"), scenario.NewWord("C3/C4")))).With("trigger", keys("when=broken:Hull say=Crack"))
	opening, err := Open(file)
	if err != nil {
		t.Fatal(err)
	}
	broken, _ := opening.Battle.Do("gm wall break C1/C2")
	file = changed(changed(broken.Battle.Scenario(g), "wall", keys("name=Skin")), "trigger", keys("when=broken:Skin"))
	renamed, err := broken.Battle.Revise(file)
	if err != nil {
		t.Fatal(err)
	}
	again, _ := renamed.Battle.Do("gm wall break C3/C4")
	if told := slices.Concat(renamed.Events, again.Events); len(told) != 2 {
		t.Errorf("the log has %+v", told)
	}
}
