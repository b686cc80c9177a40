package game

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"knockback/game/internal/save"
	"knockback/maps"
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

// worksText is a small scenario with something of everything in it: storeys, a giant, powers, orders, fog and marks.
func worksText(t testing.TB, ruleSet string) string {
	file := "testdata/works.toml"
	if ruleSet == "faserip" {
		file = "testdata/works-faserip.toml"
	}
	text, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	return strings.Replace(string(text), "hero5", ruleSet, 1)
}

// WorksFiles writes that scenario under each rule set. The tests outside the package use it too.
func WorksFiles(t testing.TB) (paths []string) {
	for _, ruleSet := range rules.RuleSets() {
		path := filepath.Join(t.TempDir(), ruleSet+".toml")
		put(t, path, []byte(worksText(t, ruleSet)))
		paths = append(paths, path)
	}
	return paths
}

// works opens each of them, with Al to act.
func works(t testing.TB) (games []*Game) {
	for _, path := range WorksFiles(t) {
		g, err := Open(path, nil)
		if err == nil {
			_, err = g.Do("gm phase Al")
		}
		if err != nil {
			t.Fatal(err)
		}
		games = append(games, g)
	}
	return games
}

func put(t testing.TB, path string, file []byte) {
	if err := os.WriteFile(path, file, 0o600); err != nil {
		t.Fatal(err)
	}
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
	replayed.SeenBy(rules.Players()).Table()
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
		for n := range uint8(4) {
			f.Add(n, script)
		}
	}
	for _, script := range worksScripts {
		for n := range uint8(4) {
			f.Add(4+n, script)
		}
	}
	games := append(duels(f), works(f)...)
	f.Fuzz(func(t *testing.T, n uint8, script string) {
		battle := games[int(n)%len(games)].Battle()
		for _, line := range strings.SplitN(script, "\n", 6) {
			battle = tryLine(t, battle, line)
		}
	})
}

var worksScripts = []string{
	"power Al Ward on\nlevels Al skill=Aim ocv=2\nattack Al Bo with=Jet shots=2 hit=5",
	"attack Al H8 with=Splash\ngm phase Al\nattack Al E7 with=Screen to=E9", "attack Al Bo with=Skein\ngm phase Bo\nescape Bo push=5",
	"attack Al Bo with=Leach aim=head\ngm phase Bo\nattack Bo Al with=Glare level=10", "move Al C3@2 unseen=stop\nsearch Al",
	"gm place Al E3@2\nattack Al floor:E4@2\ngm knockback Woad 9 toward=down", "gm place Al F9\ncarry Al Girder\nthrow Al Girder Bo",
	"gm phase Cy\nmove Cy path=3E\nleave Cy F8\ngm board Al Van", "gm floor cells=F5:H8 altitude=5 kind=window\ngm floor break F5:G6@5",
	"gm fog cover A1:C4@2\ngm hide Bo\ngm reveal Woad\ngm fog off", "gm orders Tar Bo get_to=A1:C4 bot_level=easy guard=\nsurrender Al",
	"gm pen points=2/3,8/3.5 size=large\ngm label text=Vault at=F5 altitude=2\ngm rub cells=A1:L12 hidden=no",
	"gm timer Boiler -12\ngm add Ogre J5 span=3 tall=4\ngm place Al A5\nflee Al", "attack Al Bo karma=25 also=Bo\ngm phase Al\nevade Al Bo",
}

// FuzzScripts is a file of commands as the command line plays it, with its comments and its going back.
func FuzzScripts(f *testing.F) {
	for n, script := range worksScripts {
		f.Add(uint8(n), "# A try\r\n\r\n"+script+"\nundo\nUNDO # twice\nredo\nend")
	}
	games := works(f)
	f.Fuzz(func(t *testing.T, n uint8, script string) {
		g, err := New(games[int(n)%len(games)].contents.Scenario, nil)
		if err != nil {
			t.Fatal(err)
		}
		err = g.Play("gm phase Al\n" + script[:min(len(script), 500)])
		if stop, stopped := errors.AsType[*Stop](err); err != nil && (!stopped || stop.Message == "") {
			t.Fatalf("it fails with %#v", err)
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
	for _, name := range []string{
		"A1", "c4", "AA10", "SF500", "A0", "A01", "A-1", "A+1", "1A", "", "É3", "ZZZZZZZZZZZZZZZ1", "A99999999999999999999", "A1:C4", "C2/C3",
		"C3@2", "c3@-1", "C3@", "B2:E4@2", "D4/D5@0", "C3@99999999999999999999", "cell:K9", "floor:C3@2",
	} {
		f.Add(name)
	}
	battle := works(f)[0].Battle()
	f.Fuzz(func(t *testing.T, name string) {
		if cell, err := grid.ParseCell(name); err == nil {
			if again, err := grid.ParseCell(cell.String()); err != nil || again != cell {
				t.Fatalf("%q is %#v, which reads back as %#v, %v", name, cell, again, err)
			}
		}
		if place, again := (grid.Place{}), (grid.Place{}); place.UnmarshalText([]byte(name)) == nil {
			if err := again.UnmarshalText([]byte(place.String())); err != nil || again != place {
				t.Fatalf("%q is %#v, which reads back as %#v, %v", name, place, again, err)
			}
		}
		for _, line := range []string{
			"move Al ", "attack Al ", "gm place Bo ", "gm terrain kind=smoke ", "gm wall break ", "gm floor break ", "gm fog cover ", "gm orders Bo get_to=",
		} {
			tryLine(t, battle, line+rules.Quote(name))
		}
	})
}

// refusedByName reports whether there is an error, which must name the file.
func refusedByName(t *testing.T, err error, path string) bool {
	if err != nil && !strings.Contains(err.Error(), path) {
		t.Fatalf("%q does not name the file", err)
	}
	return err != nil
}

// openAndPlay checks that a file is refused by name, or opens as a battle in which one can go back and play on.
func openAndPlay(t *testing.T, folder string, file []byte) {
	path := filepath.Join(folder, "fuzzed"+SaveExtension)
	put(t, path, file)
	g, err := Open(path, nil)
	if refusedByName(t, err, path) {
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
	for i, g := range append(duels(f), works(f)...) {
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

// FuzzScenarios holds that a scenario that opens can be played, its timers and triggers too, and written again.
func FuzzScenarios(f *testing.F) {
	for _, ruleSet := range rules.RuleSets() {
		f.Add(worksText(f, ruleSet))
	}
	f.Add(worksText(f, "hero6") + "[house_rules]\nknockback.dice = 1\nturn_mode.most_turns = 3")
	path := filepath.Join(f.TempDir(), "fuzzed.toml")
	f.Fuzz(func(t *testing.T, text string) {
		put(t, path, []byte(text))
		g, err := Open(path, new(int64(1)))
		if refusedByName(t, err, path) {
			return
		}
		written, _ := g.Scene(0)
		put(t, path, maps.Write(written))
		if again, err := Open(path, nil); err != nil || string(again.Battle().State()) != string(g.Battle().State()) {
			t.Fatalf("written again, it differs: %v", err)
		}
		battle := g.Battle()
		for _, line := range []string{"gm phase Al", "attack Al Bo with=Jet", "gm place Al C3@2", "gm floor break D3@2", "gm timer Boiler -7", "end"} {
			battle = tryLine(t, battle, line)
		}
	})
}

func FuzzLessons(f *testing.F) {
	files, _ := filepath.Glob("../assets/lessons/*.toml")
	for _, file := range append(files, "testdata/released/1/lesson.toml") {
		text, err := os.ReadFile(file)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(string(text), len(text)%2 == 0)
	}
	path := filepath.Join(f.TempDir(), "fuzzed.toml")
	f.Fuzz(func(t *testing.T, text string, converted bool) {
		put(t, path, []byte(text))
		l, err := OpenLessonIn(path, map[bool]string{true: "hero6"}[converted])
		if refusedByName(t, err, path) {
			return
		}
		for turns := 0; l.Next(); turns++ {
			l.Cells()
			l.Previewing()
			if turns > 3*len(l.Pages()) {
				t.Fatalf("it never gets past step %d", l.At()+1)
			}
		}
	})
}

func FuzzSettings(f *testing.F) {
	f.Add("format = 1\nscale = 125\nanimate = false\nreal_dice = [\"heroes\"]\nrules = 'hero6'\nplayers_inch = 40.5\nfolder = 'C:\\Maps'")
	path := filepath.Join(f.TempDir(), "settings.toml")
	f.Fuzz(func(t *testing.T, text string) {
		put(t, path, []byte(text))
		settings, err := LoadSettings(path)
		if refusedByName(t, err, path) {
			return
		}
		if err := settings.Keep(path); err != nil {
			t.Fatal(err)
		}
		if _, err := LoadSettings(path); err != nil {
			t.Fatal("what was kept cannot be read: ", err)
		}
	})
}

var codes = []view.Code{
	view.Syntax, view.UnknownName, view.OffMap, view.NotYourPhase, view.Cannot, view.Blocked, view.TooFar,
	view.NoTime, view.TurnMode, view.InCombat, view.OutOfReach, view.NoSight, view.BadRoll,
}
