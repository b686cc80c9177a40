package form

import (
	"slices"
	"testing"

	"knockback/game/internal/node"
)

func TestATriggerIsSetWithoutTyping(t *testing.T) {
	sc := furnished(t, "hero5")
	f := Story(sc)
	f.Groups()[slices.IndexFunc(f.Groups(), func(g Group) bool { return g.AddLabel == "Add trigger" })].Add()
	for _, c := range []struct{ happening, label, subject, want string }{
		{"Someone goes down", "Who", "Pat", "down:Pat"},
		{"Something is broken", "What", "Desk", "broken:Desk"},
		{"Someone enters", "Cells", "A1:B2, D4", "enter:A1:B2, D4"},
	} {
		entry(t, f.Groups(), "When").Choose(c.happening)
		subject := entry(t, f.Groups(), c.label)
		if !subject.OnMap && !slices.Contains(subject.Choices, c.subject) {
			t.Errorf("%s offers %q", c.label, subject.Choices)
		}
		subject.Set(c.subject)
		if got := node.Text(node.Items(f.table, "trigger")[0], whenKey); got != c.want || len(f.Problems()) > 0 {
			t.Errorf("it waits for %q, not %q: %q", got, c.want, f.Problems())
		}
	}
	entry(t, f.Groups(), "Cells").Set("nowhere")
	if !entry(t, f.Groups(), "Cells").Faulty || entry(t, f.Groups(), "When").Faulty {
		t.Errorf("the cells alone are not marked for %q", f.Problems())
	}
}
