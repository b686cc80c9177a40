package source

import (
	"os"
	"strings"
	"testing"

	"knockback/game/internal/disk"
	"knockback/game/internal/save"
	"knockback/game/internal/testbed"
)

func TestAReloadChangesOnlyWhatWasEdited(t *testing.T) {
	written, steps := testbed.Scenario(t), testbed.Steps(t, "move Ace F4")
	contents := save.New(written, steps[0])
	testbed.Must(t, contents.Timeline.Commit(steps[1]))
	file := Of(disk.System{}, written)
	if _, changed, err := file.Reload(contents, 1); changed || err != nil {
		t.Fatalf("untouched, changed is %v: %v", changed, err)
	}

	testbed.Must(t, os.WriteFile(file.Path, []byte(strings.Replace(testbed.Yard, `"B2"`, `"B5"`, 1)), 0o600))
	step, _, err := file.Reload(contents, 1)
	testbed.Must(t, err)
	for name, want := range map[string]string{"Ace": "F4", "Bolt": "B5"} {
		if c, _ := step.Battle.Table().Character(name); c.At.String() != want {
			t.Errorf("%s is at %s, want %s", name, c.At, want)
		}
	}
}
