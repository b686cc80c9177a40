package palette

import (
	"slices"
	"testing"

	"knockback/game/editor"
	"knockback/render/internal/ui"
	"knockback/render/internal/ui/uitest"
)

func TestAToolIsTakenByItsButtonOrItsDigit(t *testing.T) {
	var used []editor.Tool
	use := func(tool editor.Tool) { used = append(used, tool) }
	uitest.Before(t, func(c ui.Canvas) { Draw(c, ui.Box{W: 108, H: 600}, editor.Select, use) }).Click("Door")
	Keys(uitest.Keys("0"), use)
	if !slices.Equal(used, []editor.Tool{editor.Door, editor.Picture}) {
		t.Errorf("%q were taken", used)
	}
}

func TestEveryToolHasAnIcon(t *testing.T) {
	for _, tool := range editor.Tools() {
		if !slices.ContainsFunc(slots, func(s slot) bool { return s.tool == tool && len(s.icon) > 0 }) {
			t.Errorf("%s has none", tool)
		}
	}
}
