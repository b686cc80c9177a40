package editor

import (
	"slices"
	"strings"
	"testing"

	"knockback/rules/command"
	"knockback/rules/view"
)

func TestATriggerOffersToRevealThoseWhoAreHidden(t *testing.T) {
	e := opened(t, "loading-dock")
	must(t, e.do(command.New(gmHide, "Ballast")))
	field := view.Field{Key: "do"}
	e.suggest(&field)
	reveals := slices.DeleteFunc(field.Choices, func(line string) bool { return !strings.Contains(line, "reveal") })
	if !slices.Equal(reveals, []string{"gm reveal Ballast"}) {
		t.Errorf("it offers %q", reveals)
	}
}
