package table

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"knockback/rules/event"
	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/form"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/syntax"
	"knockback/rules/scenario"
)

// gmVerbs are the GM's commands that mean the same in every system.
var gmVerbs Verbs[*Table]

func init() {
	gmVerbs = gmVerbs.
		With("gm place WHO CELL", (*Table).gmPlace).
		With("gm add NAME CELL like=WHO KEY=VALUE…", (*Table).gmAdd).
		With("gm remove WHO", (*Table).gmRemove).
		With("gm freeplay on|off", (*Table).gmFreePlay).
		With("gm timer NAME NAME", (*Table).gmTimer).
		With("gm player bot|person WHO…", (*Table).gmPlayer).
		With("gm hide WHO", (*Table).gmHide).
		With("gm reveal WHO", (*Table).gmHide).
		With("gm wall break STEP…", (*Table).gmChangeWall).
		With("gm wall mend STEP…", (*Table).gmChangeWall).
		With("gm wall erase STEP…", (*Table).gmChangeWall).
		With("gm wall open STEP…", (*Table).gmChangeWall).
		With("gm wall close STEP…", (*Table).gmChangeWall).
		With("gm wall KEY=VALUE…", (*Table).gmBuild).
		With("gm terrain clear REGION kind=NAME", (*Table).gmClear).
		With("gm terrain REGION KEY=VALUE…", (*Table).gmTerrain).
		With("gm seed [NAME]", (*Table).gmSeed)
}

func (t *Table) gmPlace(cmd *syntax.Command) error {
	c, from := t.Actor(cmd), t.Actor(cmd).At
	wanted := cmd.Args[1].Cells[0]
	c.Rides = 0
	t.Put(c, board.Place{Cell: wanted, Altitude: c.Altitude})
	if c.At == wanted {
		t.GM(c, "%s is placed at %s.", c, c.At).Public()
	} else {
		t.GM(c, "%s is taken, so %s is placed at %s.", wanted, c, c.At).Public()
	}
	t.Cue(event.Cue{Motion: event.Blink, Who: c.Name, Path: []grid.Cell{from, c.At}})
	return nil
}

// listKeys are the keys of a scenario whose values a command separates with commas.
var listKeys = []string{"between", "points", "cells", "immune", "breathes", "blocks"}

// withKeys copies a table, with the free keys of a command set. An empty value removes its key.
func withKeys(table scenario.Node, cmd *syntax.Command) scenario.Node {
	for _, key := range cmd.Keys {
		switch {
		case key.Typed == "":
		case key.Text == "":
			table = table.Without(key.Key)
		case slices.Contains(listKeys, key.Key):
			list := scenario.NewList()
			for item := range strings.SplitSeq(key.Text, ",") {
				list.Items = append(list.Items, listItem(item))
			}
			table = table.With(key.Key, list)
		default:
			table = table.With(key.Key, typed(key.Text))
		}
	}
	return table
}

// readKeys reads a table that a command made, and refuses the command if it has problems.
func (t *Table) readKeys(table scenario.Node, read func(*form.Form)) error {
	report := &form.Report{Elsewhere: t.rules.foreignKeys()}
	read(report.Open(table, ""))
	return refuseKeys(report)
}

// ReadFreeKeys reads the keys of a command that its usage does not name.
func (t *Table) ReadFreeKeys(cmd *syntax.Command, read func(*form.Form)) error {
	return t.readKeys(withKeys(scenario.NewTable(), cmd), read)
}

func refuseKeys(report *form.Report) error {
	if len(report.Problems) == 0 {
		return nil
	}
	return refuse.Syntax("%s", Sentence(report.Problems[0].Cause))
}

// listItem reads a word, or a pair such as F8/F9 or 2.5/3.
func listItem(text string) scenario.Node {
	first, second, pair := strings.Cut(text, "/")
	if !pair {
		return typed(text)
	}
	return scenario.NewList(typed(first), typed(second))
}

func (t *Table) gmAdd(cmd *syntax.Command) error {
	sheet := scenario.NewTable()
	if like, copied := cmd.Key("like"); copied {
		sheet = *t.Named(like.Text).Source
	}
	sheet = withKeys(sheet.With("name", scenario.NewWord(cmd.Args[0].Text)).With("at", scenario.NewWord(cmd.Args[1].Text)), cmd)
	// A timer cannot throw the table away if the sheet is bad, so try it on a copy first.
	for _, on := range []*Table{t.Clone(), t} {
		report := &form.Report{Elsewhere: t.rules.foreignKeys()}
		if on.enter(report, sheet); report.Err() != nil {
			return refuseKeys(report)
		}
	}
	return nil
}

func (t *Table) gmPlayer(cmd *syntax.Command) error {
	var names []string
	for _, who := range cmd.Args[1:] {
		c := t.Named(who.Text)
		source := c.Source.With("player", scenario.NewWord(cmd.Args[0].Text))
		c.Player, c.Source, names = cmd.Args[0].Text, &source, append(names, c.Name)
	}
	t.GM(nil, "a %s now plays %s.", cmd.Args[0].Text, form.Listed(names, "and"))
	return nil
}

func (t *Table) gmHide(cmd *syntax.Command) error {
	c := t.Actor(cmd)
	c.Hidden = cmd.Usage.Verb == "gm hide"
	t.GM(c, "%s is %s.", c, map[bool]string{true: "hidden", false: "revealed"}[c.Hidden]).Public()
	return nil
}

func (t *Table) gmRemove(cmd *syntax.Command) error {
	c := t.Actor(cmd)
	c.Removed, c.Rides = true, 0
	t.Reseat()
	t.GM(c, "%s leaves the map.", c).Public()
	t.forget(c)
	if load := t.Load(c); load != nil {
		t.Dismount(load, c.At)
		t.System.Undermine(load)
	}
	if c.Holds > 0 {
		t.SetDown(c, c.At)
	}
	return nil
}

func (t *Table) gmBuild(cmd *syntax.Command) error {
	before := t.Board
	if err := t.ReadFreeKeys(cmd, func(keys *form.Form) { t.readWalls([]*form.Form{keys}) }); err != nil {
		t.Board = before
		return err
	}
	if t.Board.SectionCount() == before.SectionCount() {
		t.Board = before
		return refuse.Syntax("That wall has no length.")
	}
	t.GM(nil, "%s is built: %s.", t.WallName(before.SectionCount()), Plural(t.Board.SectionCount()-before.SectionCount(), "section")).
		Public()
	t.makeRoom()
	return nil
}

// makeRoom moves aside anyone whom a new block has swallowed.
func (t *Table) makeRoom() {
	for _, c := range t.Counters {
		if t.Board.Filled(c.Place()) {
			t.Put(c, c.Place())
		}
	}
}

func (t *Table) gmChangeWall(cmd *syntax.Command) error {
	verb := strings.TrimPrefix(string(cmd.Usage.Verb), "gm wall ")
	doorsOnly := verb == "open" || verb == "close"
	var sections []int
	for _, step := range cmd.Args {
		met := t.Board.Met(step.Cells[0], step.Cells[1], func(i int) bool {
			return !t.Board.State(i).Gone && (!doorsOnly || t.Board.Section(i).Kind == board.Door)
		})
		if len(met) == 0 {
			return refuse.UnknownName("There is nothing to %s between %s and %s.", verb, step.Cells[0], step.Cells[1])
		}
		sections = append(sections, met...)
	}
	t.Board = t.Board.WithStates(sections, func(_ int, state *board.State) {
		switch verb {
		case "break":
			state.Broken = true
		case "erase":
			state.Gone = true
		case "mend":
			*state = board.State{}
		default:
			state.Open = verb == "open"
		}
	})
	done := map[string]string{"break": "broken", "erase": "erased", "mend": "mended", "open": "opened", "close": "closed"}[verb]
	t.GM(nil, "%s is %s at %s.", t.WallName(sections[0]), done, cmd.Args[0].Text).Public()
	if verb == "break" {
		t.Cue(event.Cue{Motion: event.Burst, Sections: sections})
	}
	t.makeRoom()
	return nil
}

func (t *Table) gmTerrain(cmd *syntax.Command) error {
	if len(t.Board.Patches) >= mostPatches {
		return refuse.Cannot("The map is at its limit of %d patches of terrain.", mostPatches)
	}
	var patch *board.Patch
	keys := withKeys(scenario.NewTable(), cmd).With("cells", scenario.NewWord(cmd.Args[0].Text))
	if err := t.readKeys(keys, func(keys *form.Form) { patch = t.readPatch(keys) }); err != nil {
		return err
	}
	undermined := slices.DeleteFunc(slices.Clone(t.Counters), func(c *Counter) bool {
		return patch.Kind != board.Pit || !patch.Cells.Has(c.At) || c.Altitude > 0 || c.Rides > 0 || t.Board.Terrain(c.Place())&board.Pit != 0
	})
	slices.SortFunc(undermined, ByPlace)
	t.Board = t.Board.WithPatch(patch)
	t.GM(nil, "%s on %s.", cmp.Or(patch.Label, patch.Kind.String(), patch.Look, "colour"), Plural(len(patch.Cells.Cells()), "cell")).
		Public()
	for _, c := range undermined {
		t.System.Undermine(c)
	}
	return nil
}

func (t *Table) gmClear(cmd *syntax.Command) error {
	name, one := cmd.Key("kind")
	kind, known := form.Match(name.Text, board.KindNames)
	if one && !known {
		return refuse.UnknownName("There is no terrain %q; %s.", name.Text, form.Offer(name.Text, board.KindNames))
	}
	cells := cmd.Args[0].Region
	if cells == nil {
		cells = t.everywhere()
	}
	t.Board = t.Board.WithoutTerrain(cells, func(p *board.Patch) bool { return !one || p.Kind == board.KindNamed(kind) })
	t.GM(nil, "%s is cleared from %s.", cmp.Or(kind, "terrain"), Plural(len(cells.Cells()), "cell")).Public()
	return nil
}

func (t *Table) gmSeed(cmd *syntax.Command) error {
	// Without a number there is no chance to draw on here, so take the next of a fixed series.
	seed := t.Seed*6364136223846793005 + 1442695040888963407
	if len(cmd.Args) > 0 {
		var err error
		if seed, err = strconv.ParseInt(cmd.Args[0].Text, 10, 64); err != nil {
			return refuse.Syntax("%q is not a seed: give a whole number, or nothing.", cmd.Args[0].Text)
		}
	}
	t.Seed = seed
	t.GM(nil, "the dice are changed.").Public()
	return nil
}
