package editor

import (
	"strings"
	"testing"

	"knockback/game/internal/node"
)

func TestACharacterOfAnotherEditionComesWithANote(t *testing.T) {
	halcyon, _ := opened(t, "loading-dock").Game().Character("Halcyon")
	e := blank(t, "hero6", true)
	must(t, e.Receive(halcyon))
	sheet, _ := e.Game().Battle().Sheet("Halcyon")
	notes := strings.Join(node.Texts(node.Items(sheet, "notes")), " ")
	if !strings.Contains(e.Notice(), "from Champions 1e to HERO 6e") || notes != e.Notice() || node.Text(sheet, "ocv") == "" {
		t.Errorf("the notice is %q, the notes are %q, and OCV is %q", e.Notice(), notes, node.Text(sheet, "ocv"))
	}
	if err := blank(t, "faserip", true).Receive(halcyon); err == nil {
		t.Error("she joined another game")
	}
}

func TestAChangeOfEditionCanBeUndone(t *testing.T) {
	e := opened(t, "loading-dock")
	notes, accept, err := e.Convert("hero6")
	must(t, err)
	if len(notes) == 0 || e.Game().CanUndo() {
		t.Fatalf("the preview has %d notes, or has changed the scene", len(notes))
	}
	must(t, accept())
	if e.Table().Rules != "HERO 6e" || e.scene.Battle().RuleSet() != "hero6" {
		t.Errorf("the rules are %s", e.Table().Rules)
	}
	_, err = e.Game().Do("undo")
	must(t, err)
	if e.Table().Rules != "Champions 1e" || e.scene.Battle().RuleSet() != "champions1" {
		t.Errorf("after undo the rules are %s", e.Table().Rules)
	}
}
