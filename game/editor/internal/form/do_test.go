package form

import (
	"slices"
	"strings"
	"testing"

	"knockback/game/editor/internal/scene"
	"knockback/game/internal/node"
	"knockback/game/internal/testbed"
	"knockback/game/internal/verb"
	"knockback/rules/command"
	"knockback/rules/scenario"
)

// scripted is the story of a scene, with one timer that has those commands and no others.
func scripted(t *testing.T, sc *scene.Scene, lines ...string) *Form {
	t.Helper()
	timer := node.WithItems(node.TableOf("name", "Bomb", "turn", "9"), doKey, node.Words(lines))
	testbed.Must(t, sc.Revise(node.WithItems(sc.Written().Without("trigger"), "timer", []scenario.Node{timer})))
	return Story(sc)
}

func commandsOf(f *Form) []string {
	return node.Texts(node.Items(node.Items(f.table, "timer")[0], doKey))
}

// box finds the last of the timer's entries that has a label.
func box(t *testing.T, f *Form, label string) Entry {
	t.Helper()
	timer := f.Groups()[slices.IndexFunc(f.Groups(), func(g Group) bool { return g.Title == "Timer 1" })]
	timer.Entries = slices.Clone(timer.Entries)
	slices.Reverse(timer.Entries)
	return entry(t, []Group{timer}, label)
}

func TestEveryDeedIsOneClickAndCanBeCarriedOut(t *testing.T) {
	for _, ruleSet := range []string{"hero6", "faserip"} {
		sc := furnished(t, ruleSet)
		for _, line := range []string{"gm wall between=E3/E4 kind=door", "gm floor cells=P2:Q3 altitude=2"} {
			testbed.Must(t, sc.Commit(sc.Battle().Do(line)))
		}
		f := scripted(t, sc)
		offered := box(t, f, "Then do").Choices
		if len(offered) != len(f.script.deeds)+1 {
			t.Errorf("%s offers only %q", ruleSet, offered)
		}
		for _, says := range offered {
			box(t, f, "Then do").Choose("")
			box(t, f, "Then do").Choose(says)
			_, err := sc.Battle().Do(commandsOf(f)[0])
			if shown := box(t, f, "Then do").Value; err != nil || shown != says || len(f.Problems()) > 0 {
				t.Errorf("in %s, %s gives %q, shown as %s: %v %q", ruleSet, says, commandsOf(f), shown, err, f.Problems())
			}
		}
	}
}

func TestADeedsPartsWriteItsCommand(t *testing.T) {
	for _, c := range []struct{ ruleSet, deed, label, typed, want string }{
		{"hero5", "Bring someone in", "Name", "Big Al", `gm add "Big Al" K8 side=villains`},
		{"hero5", "Bring someone in", "A copy of", "Pat", "gm add Backup K8 side=villains like=Pat"},
		{"hero5", "Bring someone in", "Where", "", "gm add Backup K8 side=villains"},
		{"hero5", "Lay terrain", "Cells", "A1:B2, D4", "gm terrain A1:B2,D4 kind=fire"},
		{"hero5", "Break a wall or a prop", "Which", "A9/A10, C3/C4", "gm wall break A9/A10 C3/C4"},
		{"hero6", "Pull everyone in", "How far", "10", "gm pull K8 5 radius=6"},
		{"faserip", "Hurt someone", "Damage", "30", "gm damage Pat 30"},
		{"hero5", "Put off or hasten a timer", "Later by", "-6", "gm timer Bomb -6"},
	} {
		f := scripted(t, furnished(t, c.ruleSet))
		box(t, f, "Then do").Choose(c.deed)
		box(t, f, c.label).Set(c.typed)
		if got := commandsOf(f); !slices.Equal(got, []string{c.want}) || box(t, f, "Then do").Value != c.deed {
			t.Errorf("%+v gives %q", c, got)
		}
	}
}

func TestACommandIsTypedOnlyIfNoDeedTellsAllOfIt(t *testing.T) {
	for line, want := range map[string]string{
		"GM Reveal pat":                          "Reveal someone",
		"gm add Dog F10 side=dogs like=Pat":      "Bring someone in",
		"gm add Dog F10 side=dogs running=9":     byHand,
		"gm terrain C3:D4 kind=fire":             "Lay terrain",
		"gm terrain C3:D4 look=planks":           byHand,
		"gm timer Bomb +12":                      "Put off or hasten a timer",
		"gm timer Bomb cancel":                   "Stop a timer",
		"gm floor break C3@2 D4@4":               byHand,
		"gm damage Pat 2d6 kind=killing":         byHand,
		"gm damage Pat 2d6 damage=7 # as rolled": byHand,
	} {
		f := scripted(t, furnished(t, "hero5"), line)
		if got := box(t, f, "Then do").Value; got != want || commandsOf(f)[0] != line {
			t.Errorf("%q is shown as %q, not %q", line, got, want)
		}
	}
}

func TestADeedCanBeTypedOverOrMistyped(t *testing.T) {
	f := scripted(t, furnished(t, "hero5"), "gm terrain C3 kind=fire")
	box(t, f, "Cells").Set("nowhere")
	if cells := box(t, f, "Cells"); !cells.Faulty || cells.Value != "nowhere" {
		t.Errorf("the cells are %+v, with the problems %q", cells, f.Problems())
	}
	box(t, f, "Cells").Set("D4")
	box(t, f, "Then do").Choose(byHand)
	typed := box(t, f, "Command")
	typed.Set(typed.Value + " dice=2d6")
	if got := commandsOf(f)[0]; got != "gm terrain D4 kind=fire dice=2d6" || f.Accept() != nil {
		t.Errorf("it is %q: %q", got, f.Problems())
	}
}

func TestDeedsKnowOfTheHiddenAndOfNewcomers(t *testing.T) {
	sc := loadingDock(t)
	testbed.Must(t, sc.Do(command.New(verb.Hide, "Halcyon")))
	f := scripted(t, sc, "gm add Backup A1")
	box(t, f, "And").Choose("Bring someone in")
	box(t, f, "And").Choose("Reveal someone")
	got, who := commandsOf(f), box(t, f, "Who")
	if !strings.HasPrefix(got[1], `gm add "Backup 2"`) || got[2] != "gm reveal Halcyon" || !slices.Contains(who.Choices, "Backup 2") {
		t.Errorf("it does %q, and offers %q", got, who.Choices)
	}
}
