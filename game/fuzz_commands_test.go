package game_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"knockback/game"
	"knockback/game/internal/testbed"
	"knockback/rules"
	"knockback/rules/grid"
	"knockback/rules/view"
)

// tryLine checks that a line is refused as its preview says, or leads to a battle that can be saved and shown.
func tryLine(t *testing.T, battle *rules.Battle, line string) *rules.Battle {
	preview := battle.Preview(line)
	step, err := battle.Do(line)
	if err != nil {
		refusal, refused := errors.AsType[*rules.Refusal](err)
		if !refused || !slices.Contains(refusalCodes, view.Code(refusal.Code)) || refusal.Message == "" {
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
		g, err := game.New(games[int(n)%len(games)].Contents().Scenario, nil)
		testbed.Must(t, err)
		err = g.Play("gm phase Al\n" + script[:min(len(script), 500)])
		if stop, stopped := errors.AsType[*game.Stop](err); err != nil && (!stopped || stop.Message == "") {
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

var refusalCodes = []view.Code{
	view.Syntax, view.UnknownName, view.OffMap, view.NotYourPhase, view.Cannot, view.Blocked, view.TooFar,
	view.NoTime, view.TurnMode, view.InCombat, view.OutOfReach, view.NoSight, view.BadRoll,
}
