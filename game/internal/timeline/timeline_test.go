package timeline

import (
	"testing"

	"knockback/game/internal/testbed"
)

func TestPlayingFromThePastLeavesABranchAndSparesWhatWasHandedOut(t *testing.T) {
	first := testbed.Steps(t, "gm place Ace A1", "gm place Ace A2")
	line := New(first[0])
	testbed.Must(t, line.Commit(first[1]))
	testbed.Must(t, line.Commit(first[2]))
	handedOut := line.Past()

	line.Seek(1)
	testbed.Must(t, line.Commit(testbed.Steps(t, "gm place Ace A1", "gm place Ace A3")[2]))
	branches := line.Branches()
	if len(branches) != 1 || branches[0].Shared != 1 || handedOut[2].Command != "gm place Ace A2" {
		t.Fatalf("the branches are %+v, and the old line ends with %q", branches, handedOut[2].Command)
	}
	testbed.Must(t, line.Go(branches[0].End))
	if ace, _ := line.Now().Battle.Table().Character("Ace"); ace.At.String() != "A2" {
		t.Errorf("on the old line Ace is at %s", ace.At)
	}
}
