package editor

import (
	"cmp"
	"strings"

	"knockback/render/internal/shell"
)

func (s *Screen) saveAs() {
	suggested := cmp.Or(s.path, s.editor.Suggestion())
	s.window.PickSave("Save the scenario", suggested, func(path string) { s.saveTo(path, true) })
}

func (s *Screen) saveTo(path string, copied bool) {
	const underway = "The scenario begins with everyone fresh, but where they now stand, " +
		"and with the walls as they now are. " +
		"To save the opening instead, choose Restart from the battle’s menu, and then save again."
	report, err := s.editor.Save(path, copied)
	switch {
	case err != nil:
		text := strings.TrimSuffix(err.Error(), ".") + ".\n\nYour work is still here."
		s.window.Tell("The scenario was not saved", text,
			shell.Choice{Label: "Close"}, shell.Choice{Label: "Save somewhere else…", Take: s.saveAs})
		return
	case s.editor.Underway():
		s.window.Tell("Saved", strings.TrimSpace(report+"\n\n"+underway))
	case report != "":
		s.window.Tell("Saved", report)
	default:
		s.window.Say(shell.SavedAs(path))
	}
	s.path = path
	s.links.Saved()
}
