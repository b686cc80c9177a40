package form

import (
	"slices"
	"strings"
	"testing"

	"knockback/game/internal/node"
	"knockback/game/internal/testbed"
)

func TestTheStoryListsNoPropsAndKeepsThem(t *testing.T) {
	sc := furnished(t, "hero5")
	f := Story(sc)
	entry(t, f.Groups(), "Name").Set("Office")
	testbed.Must(t, f.Accept())
	listed := slices.ContainsFunc(f.Groups(), func(g Group) bool { return strings.HasPrefix(g.Title, "Object") })
	if left := node.Names(node.Items(sc.Written(), "object")); listed || sc.Table().Name != "Office" || len(left) != 1 {
		t.Errorf("props are listed: %v; %s has %q", listed, sc.Table().Name, left)
	}
}
