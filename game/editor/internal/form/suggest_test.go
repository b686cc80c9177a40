package form

import (
	"slices"
	"strings"
	"testing"

	"knockback/game/internal/verb"
	"knockback/rules/command"
	"knockback/rules/view"
)

func TestATriggerOffersToRevealThoseWhoAreHidden(t *testing.T) {
	sc := opened(t, "loading-dock")
	must(t, sc.Do(command.New(verb.Hide, "Ballast")))
	field := view.Field{Key: "do"}
	suggest(sc, &field)
	reveals := slices.DeleteFunc(field.Choices, func(line string) bool { return !strings.Contains(line, "reveal") })
	if !slices.Equal(reveals, []string{"gm reveal Ballast"}) {
		t.Errorf("it offers %q", reveals)
	}
}
