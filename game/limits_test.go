package game_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"knockback/game"
	"knockback/game/editor"
	"knockback/game/internal/testbed"
	"knockback/game/sim"
	"knockback/maps"
	"knockback/rules/grid"
)

// A limit is a row of docs/limits.md, with a way to try any number of its thing.
type limit struct {
	row  string
	most int
	// named is what the refusal calls the thing.
	named string
	try   func(t *testing.T, n int) error
}

const (
	wideMap = "rules = 'hero5'\nmap = {grid = 'inch', columns = 500, rows = 500}\n"
	ann     = "\n[[character]]\nname = 'Ann'\nat = 'Z26'\nspd = 12\n"
	bob     = "\n[[character]]\nname = 'Bob'\nat = 'Z27'\nside = 'villains'\nstun = 5000\nbody = 5000\nknockback_resistance = 50\n"
	bomb    = "\n[[timer]]\nname = 'Bomb'\nturn = 9\nsay = 'Bang'\n"
	plain   = "rules = 'hero5'\nmap = {grid = 'inch', columns = 60, rows = 60}\n"
)

// inFile tries a file. A refusal must name it.
func inFile(name string, text func(n int) string, open func(path string) error) func(*testing.T, int) error {
	return func(t *testing.T, n int) error {
		path := testbed.File(t, name, text(n))
		err := open(path)
		if err != nil && !strings.Contains(err.Error(), path) {
			t.Errorf("%q does not name the file", err)
		}
		return err
	}
}

func inScenario(text func(n int) string) func(*testing.T, int) error {
	return inFile("a.toml", text, func(path string) error { _, err := game.Open(path, nil); return err })
}

func inLesson(text func(n int) string) func(*testing.T, int) error {
	return inFile("a.toml", text, func(path string) error { _, err := game.OpenLesson(path); return err })
}

func inImport(text func(n int) string) func(*testing.T, int) error {
	return inFile("a.file", text, func(path string) error { _, err := maps.Import(path); return err })
}

func inCommand(line func(n int) string) func(*testing.T, int) error {
	return func(t *testing.T, n int) error {
		return inFile("a.toml", filled(plain+ann+bob+bomb), func(path string) error {
			g := openSeeded(t, path, 1)
			if err := g.Play("gm freeplay on\n" + line(n)); err != nil {
				return fmt.Errorf("%s: %w", path, err)
			}
			return nil
		})(t, n)
	}
}

// filled puts the number in place of each §.
func filled(text string) func(int) string {
	return func(n int) string { return strings.ReplaceAll(text, "§", strconv.Itoa(n)) }
}

// repeated has so many of an item, each with its own number for § and its own cell for ¤.
func repeated(before, item, after string) func(int) string {
	return func(n int) string {
		var items strings.Builder
		for i := range n {
			items.WriteString(strings.ReplaceAll(filled(item)(i), "¤", grid.Cell{Column: i % 60, Row: i / 60 % 60}.String()))
		}
		return before + items.String() + after
	}
}

func padded(text, filling string) func(int) string {
	return func(n int) string { return text + strings.Repeat(filling, n-len(text)) }
}

var limits = []limit{
	{"A scenario, a lesson or a script", 8, "file", inScenario(func(n int) string { return padded(plain+"#", " ")(min(n<<20, 8<<20+1)) })},
	{"Files that take a character from one another", 16, "files", chainOfFiles},
	{"Lists inside lists", 16, "nested", nesting},
	{"A save", 1, "GB", huge("a.knockback", 1, 1<<30, func(path string) error { _, err := game.Open(path, nil); return err })},
	{"A file to import", 256, "MB", huge("a.hdc", 256, 256<<20, func(path string) error { _, err := maps.Import(path); return err })},
	{"A picture", 16_384, "pixels", func(t *testing.T, n int) error {
		return inImport(func(n int) string { return string(testbed.PNG(t, n, 1)) })(t, n)
	}},
	{"Elements and attributes", 500_000, "elements", inImport(func(n int) string {
		return "<CHARACTER><CHARACTERISTICS/><NOTES>" + strings.Repeat("=", n-5) + "</NOTES></CHARACTER>"
	})},
	{"Levels of nesting", 64, "nested", inImport(func(n int) string {
		return "<CHARACTER><CHARACTERISTICS/>" + strings.Repeat("<A>", n-1) + strings.Repeat("</A>", n-1) + "</CHARACTER>"
	})},
	{"Storeys in an import", 50, "storeys", inImport(func(n int) string {
		return repeated(`{"width": 100, "height": 100, "grid": 100, "walls": [], "levels": [`, `{"elevation": §e1},`, `{"elevation": 900}]}`)(n - 1)
	})},

	{"The map", 500, "columns", inScenario(filled("rules = 'hero5'\nmap = {columns = §, rows = 2}"))},
	{"The map", 500, "map_size", inImport(filled(`{"resolution": {"map_size": {"x": §, "y": 2}}}`))},
	{"Sections of wall and floor", 100_000, "sections", inScenario(func(n int) string {
		return repeated(wideMap+"[[floor]]\naltitude = 2\ncells = ['A1:SF200'", ", 'A201'", "]")(n - 100_000)
	})},
	{"Cells in one list", 1_000_000, "cells", inScenario(func(n int) string {
		return repeated(wideMap+"[[terrain]]\nlook = 'grass'\ncells = ['A1:SF500', 'A1:SF500', 'A1:SF500', 'A1:SF500'", ", 'A1'", "]")(n - 1_000_000)
	})},
	{"A point of a wall", 2000, "point", inScenario(filled(plain + "[[wall]]\npoints = [[0, 0], [§, 0]]"))},
	{"Any distance", 500, "altitude", inScenario(filled(plain + "[[floor]]\ncells = ['A1']\naltitude = §"))},
	{"Any distance", 500, "running", inScenario(filled(plain + ann + "running = §"))},
	{"Any distance", 500, "knockback", inCommand(filled("gm knockback Bob § toward=S"))},
	{"Any distance", 500, "height", inScenario(filled(plain + "[[wall]]\ncells = ['A1']\nheight = §"))},
	{"Any distance", 500, "range", inScenario(filled(plain + ann + "attack = [{name = 'Bolt', dice = 1, ranged = true, range = §}]"))},
	{"Any distance", 500, "pull", inCommand(filled("gm pull A1 § radius=1"))},
	{"Storeys from one drag", 30, "storeys", building},
	{"Stairs", 2000, "stairs", inScenario(repeated(plain+"[[floor]]\naltitude = 2\ncells = 'all'\n", "[[stairs]]\nfrom = '¤@0'\nto = '¤@2'\n", ""))},
	{"Patches of terrain", 2000, "terrain", inScenario(repeated(plain, "[[terrain]]\nkind = 'rubble'\ncells = ['¤']\n", ""))},
	{"Objects", 2000, "object", inScenario(repeated(plain, "[[object]]\nname = 'Box §'\nat = '¤'\n", ""))},
	{"Damage classes that terrain", 100, "fire", inScenario(filled(plain + "[[terrain]]\ncells = ['A1']\nboosts = {fire = §}"))},
	{"Damage classes that terrain", 100, "cold", inScenario(filled(plain + "[[terrain]]\ncells = ['A1']\nboosts = {cold = -§}"))},
	{"People in one cell", 1000, "people", inScenario(filled(plain + "[[terrain]]\nkind = 'crowd'\ncells = ['A1']\npeople = §"))},
	{"A FASERIP area", 100, "area", inScenario(filled("rules = 'faserip'\nmap = {columns = 2, rows = 2, area = §}"))},
	{"The turn of a timer or a deadline", 10_000, "timer", inScenario(filled(plain + "[[timer]]\nturn = §\nsay = 'Tick'"))},
	{"The turn of a timer or a deadline", 10_000, "goal", inScenario(filled(plain + ann + "[[goal]]\nside = 'heroes'\nkind = 'survive'\nturn = §"))},
	{"Timers, triggers and goals", 1000, "timer", inScenario(repeated(plain, "[[timer]]\nturn = 2\nsegment = 1\nsay = 'Tick'\n", ""))},
	{"Timers, triggers and goals", 1000, "trigger", inScenario(repeated(plain, "[[trigger]]\nwhen = 'enter:¤'\nsay = 'Click'\n", ""))},
	{"Timers, triggers and goals", 1000, "goal", inScenario(repeated(plain+ann, "[[goal]]\nside = 'heroes'\nkind = 'reach'\ncells = ['¤']\n", ""))},
	{"Pen lines and labels", 500, "pen", inScenario(repeated(plain, "[[pen]]\npoints = [[1, §], [2, 2]]\n", ""))},
	{"Pen lines and labels", 500, "label", inScenario(repeated(plain, "[[label]]\ntext = 'Here'\nat = '¤'\n", ""))},
	{"Pen lines and labels", 500, "lines", inCommand(repeated("", "gm pen points=1/§,2/2\n", ""))},
	{"Points in a pen line", 200, "points", inScenario(repeated(plain+"[[pen]]\npoints = [", "[1, §],", "]"))},
	{"A label", 60, "text", inScenario(repeated(plain+"[[label]]\nat = 'A1'\ntext = '", "é", "'"))},

	{"Characters", 500, "character", inScenario(repeated(plain, "[[character]]\nname = 'Extra §'\nat = '¤'\n", ""))},
	{"Characters", 500, "count", inScenario(filled(plain + ann + "count = §"))},
	{"A name", 120, "name", inScenario(repeated(plain+"[[character]]\nat = 'A1'\nname = '", "é", "'"))},
	{"A body", 7, "span", inScenario(filled(plain + ann + "span = §"))},
	{"A body", 20, "tall", inScenario(filled(plain + ann + "tall = §"))},
	{"A vehicle or an object", 30, "length", inScenario(filled(plain + ann + "vehicle = true\nfacing = 'W'\nlength = §"))},
	{"A vehicle or an object", 30, "object", inScenario(filled(plain + "[[object]]\nname = 'Pipe'\nat = 'Z26'\nfacing = 'W'\nlength = §"))},
	{"Seats", 500, "seats", inScenario(filled(plain + ann + "vehicle = true\nseats = §"))},
	{"Attacks, powers, reserves and skills", 100, "attack", inScenario(repeated(plain+ann, "[[character.attack]]\nname = 'Blow §'\ndice = 1\n", ""))},
	{"Attacks, powers, reserves and skills", 100, "power", inScenario(repeated(plain+ann, "[[character.power]]\nname = 'Ward §'\nadds = {pd = 1}\n", ""))},
	{"Attacks, powers, reserves and skills", 100, "reserve", inScenario(repeated(plain+ann, "[[character.reserve]]\nname = 'Cell §'\nend = 1\n", ""))},
	{"Attacks, powers, reserves and skills", 100, "skill", inScenario(repeated(plain+ann, "[[character.skill]]\nname = 'Aim §'\ncount = 1\n", ""))},
	{"STR, DEX and the like", 1000, "str", inScenario(filled(plain + ann + "str = §"))},
	{"Defences, BODY, STUN and END", 100_000, "stun", inScenario(filled(plain + ann + "stun = §"))},
	{"A FASERIP rank", 100_000, "strength", inScenario(filled("rules = 'faserip'\nmap = {columns = 2, rows = 2}\ncharacter = [{name = 'Ann', at = 'A1', strength = §}]"))},
	{"Mass", 1_000_000_000, "mass", inScenario(filled(plain + ann + "mass = §"))},
	{"Dice in a roll", 200, "dice", inScenario(filled(plain + ann + "attack = [{name = 'Blow', dice = '§d6'}]"))},
	{"Shots of autofire", 40, "autofire", inScenario(filled(plain + ann + "attack = [{name = 'Hail', dice = 1, autofire = §}]"))},
	{"Skill levels", 100, "levels", inScenario(filled(plain + ann + "levels = §"))},
	{"Skill levels", 100, "acrobatics", inScenario(filled(plain + ann + "acrobatics = §"))},
	{"Skill levels", 100, "ocv", inScenario(filled(plain + ann + "attack = [{name = 'Blow', dice = 1, ocv = §}]"))},

	{"Attacks in a Multiple Attack", 20, "Multiple Attack", inCommand(func(n int) string { return repeated("attack Ann Bob", " also=Bob", "")(n - 1) })},
	{"A command", 65_536, "line", inCommand(padded("end Ann #", "x"))},
	{"A number in a command", 1_000_000, "number", inCommand(filled("gm pull A1 1 radius=§"))},
	{"A number in a command", 100_000, "segments", inCommand(filled("gm timer Bomb +§"))},
	{"A number in a command", 100_000, "segments", inCommand(filled("gm timer Bomb -§"))},
	{"A typed `path=`", 10_000, "path", longPath},
	{"Steps in a lesson", 200, "step", inLesson(repeated(plain+ann, "[[step]]\ntitle = 'Look'\nsay = 'Here.'\n", ""))},
	{"Items in a list of a lesson's step", 200, "point", inLesson(repeated(plain+ann+"[[step]]\ntitle = 'Look'\nsay = 'Here.'\npoint = [", "'¤',", "]"))},
	{"Turns in a simulated battle", 1000, "turn", simulated(func(n int) sim.Plan { return sim.Plan{Battles: 1, Turns: n} })},
	{"Battles in a simulation", 1_000_000_000, "battles", simulated(func(n int) sim.Plan { return sim.Plan{Battles: n, Turns: 1} })},
	{"Battles played at once", 1024, "jobs", simulated(func(n int) sim.Plan { return sim.Plan{Battles: 1, Turns: 1, Jobs: n} })},
	{"Values to vary", 12, "values", simulated(func(n int) sim.Plan {
		return sim.Plan{Battles: 1, Turns: 1, Vary: repeated("Ann.str=50", ",1§", "")(n - 1)}
	})},
}

func chainOfFiles(t *testing.T, n int) error {
	folder := t.TempDir()
	for i := range n {
		testbed.Write(t, filepath.Join(folder, fmt.Sprint(i, ".toml")), filled("from = '§.toml'")(i+1))
	}
	testbed.Write(t, filepath.Join(folder, fmt.Sprint(n-1, ".toml")), "str = 20")
	testbed.Write(t, filepath.Join(folder, "a.toml"), plain+ann+"from = '0.toml'")
	_, err := game.Open(filepath.Join(folder, "a.toml"), nil)
	return err
}

// nesting only reads the file, as no key takes such a list.
func nesting(t *testing.T, n int) error {
	text := func(n int) string { return "a = " + strings.Repeat("[", n) + strings.Repeat("]", n) }
	return inFile("a.toml", text, func(path string) error { _, err := maps.Load(path); return err })(t, n)
}

// huge has a file too large to be read, with nothing in it. One at the limit would take too long to try.
func huge(name string, most int, size int64, open func(path string) error) func(*testing.T, int) error {
	return func(t *testing.T, n int) error {
		if n == most {
			return nil
		}
		return inFile(name, filled(""), func(path string) error {
			testbed.Must(t, os.Truncate(path, size+1))
			return open(path)
		})(t, n)
	}
}

// longPath cannot be walked even at the limit, but is then read.
func longPath(t *testing.T, n int) error {
	_, err := openSeeded(t, "testdata/works.toml", 1).Battle().Parse(filled("move Al path=§S")(n))
	return err
}

func building(t *testing.T, n int) error {
	e := editor.New(openSeeded(t, "testdata/works.toml", 1))
	e.Use(editor.Building)
	for _, entry := range e.Options()[0].Entries {
		if entry.Label == "Storeys" {
			entry.Set(strconv.Itoa(n))
		}
	}
	e.Point(grid.Inches{X: 9, Y: 10}, true)
	e.Press()
	e.Point(grid.Inches{X: 12, Y: 12}, true)
	if e.Release(); len(e.Storeys()) < n {
		return errors.New(e.Notice())
	}
	return nil
}

func simulated(plan func(n int) sim.Plan) func(*testing.T, int) error {
	return func(t *testing.T, n int) error {
		path := testbed.File(t, "a.toml", plain+ann+bob)
		scene, _ := openSeeded(t, path, 1).Scene(0)
		p := plan(n)
		p.Scenario = scene
		_, err := sim.New(p)
		return err
	}
}

func wantInManual(t *testing.T, thing string, most int) {
	t.Helper()
	_, row, _ := strings.Cut(testbed.Read(t, "../docs/limits.md"), "\n| "+thing)
	row, _, _ = strings.Cut(row, "\n")
	if !regexp.MustCompile(filled(` §\b`)(most)).MatchString(strings.ReplaceAll(row, ",", "")) {
		t.Errorf("the manual does not give %d: %q", most, row)
	}
}

func TestEachLimitIsAllowedAndOneMoreIsRefusedByName(t *testing.T) {
	for _, l := range limits {
		t.Run(l.row+"/"+l.named, func(t *testing.T) {
			figure := strconv.Itoa(l.most)
			wantInManual(t, l.row, l.most)
			if err := l.try(t, l.most); err != nil {
				t.Errorf("%s is refused: %.300s", figure, err)
			}
			// The folder is called after this test, so it would name the thing.
			said := strings.NewReplacer(filepath.Dir(t.TempDir()), "", ",", "").Replace(fmt.Sprint(l.try(t, l.most+1)))
			if !strings.Contains(said, " "+figure) || !strings.Contains(said, l.named) {
				t.Errorf("one more gives: %.300s", said)
			}
		})
	}
}

func TestOnlyTheFirstMistakesOfAFileAreListed(t *testing.T) {
	for mistake, most := range map[string]int{"odd§ = 1\n": 100, "odd§ = = 1\n": 50} {
		wantInManual(t, "Mistakes listed for one file", most)
		said := fmt.Sprint(inScenario(repeated(plain, mistake, ""))(t, 300))
		if listed := strings.Count(said, "a.toml") - strings.Count(said, "more problems"); listed != most {
			t.Errorf("%d of %q are listed: %.300s", listed, mistake, said)
		}
	}
}

func TestALongNameOrNoteFromHeroDesignerIsCutShort(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.hdc")
	text := fmt.Sprintf(`<CHARACTER><CHARACTER_INFO CHARACTER_NAME="%s"/><CHARACTERISTICS/><POWERS>
		<POWER XMLID="ENERGYBLAST" LEVELS="2"><NOTES>%s</NOTES></POWER></POWERS></CHARACTER>`,
		strings.Repeat("é", 1000), strings.Repeat("ü", 1000))
	testbed.Write(t, path, text)
	imported, err := maps.Import(path)
	testbed.Must(t, err)
	for letter, most := range map[string]int{"é": 100, "ü": 600} {
		wantInManual(t, "Letters kept from Hero Designer", most)
		if kept := strings.Count(fmt.Sprint(imported.Node), letter); kept != most {
			t.Errorf("%d of %s are kept, not %d", kept, letter, most)
		}
	}
}
