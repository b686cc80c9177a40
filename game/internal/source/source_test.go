package source

import (
	"strings"
	"testing"

	"knockback/game/internal/disk"
	"knockback/game/internal/save"
	"knockback/game/internal/testbed"
	"knockback/rules/scenario"
)

func TestAReloadChangesOnlyWhatWasEdited(t *testing.T) {
	written, steps := testbed.Scenario(t), testbed.Steps(t, "move Ace F4")
	file := Of(disk.System{}, written)
	if reload, err := file.Reload(steps, nil, 1); reload.Changed || err != nil {
		t.Fatalf("untouched, changed is %v: %v", reload.Changed, err)
	}

	testbed.Write(t, file.Path, strings.Replace(testbed.Yard, `"B2"`, `"B5"`, 1))
	reload, err := file.Reload(steps, nil, 1)
	testbed.Must(t, err)
	for name, want := range map[string]string{"Ace": "F4", "Bolt": "B5"} {
		if c, _ := reload.Step.Battle.Table().Character(name); c.At.String() != want {
			t.Errorf("%s is at %s, want %s", name, c.At, want)
		}
	}
}

func TestAPictureThatTakesAnothersNameIsRenamedOnce(t *testing.T) {
	portrait := func(name string) scenario.Node { return scenario.NewTable().With("portrait", scenario.NewWord(name)) }
	for range 20 { // A map has no order.
		kept := save.Pictures{"a.png": []byte("old")}
		pictures := map[string][]byte{"a.png": []byte("first"), "a-2.png": []byte("second")}
		cast := withPictures(scenario.NewList(portrait("a.png"), portrait("a-2.png")), pictures, kept)
		for i, want := range []string{"first", "second"} {
			if name, _ := cast.Items[i].Get("portrait"); string(kept[name.Text]) != want {
				t.Fatalf("the %s has %s, which is the %s", want, name.Text, kept[name.Text])
			}
		}
	}
}
