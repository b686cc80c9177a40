package editor

import (
	"cmp"
	"strings"

	"knockback/render/internal/shell/dialog"
	"knockback/render/internal/shell/files"
)

func (s *Screen) saveAs() {
	suggested := cmp.Or(s.path, s.editor.Suggestion())
	s.window.Saver.PickPath("Save the scenario", suggested, func(path string) { s.saveTo(path, true) })
}

func (s *Screen) saveTo(path string, copied bool) {
	const underway = "The scenario begins with everyone fresh, but where they now stand, " +
		"and with the walls as they now are. " +
		"To save the opening instead, choose Restart from the battle’s menu, and then save again."
	report, err := s.editor.Save(path, copied)
	switch {
	case err != nil:
		text := strings.TrimSuffix(err.Error(), ".") + ".\n\nYour work is still here."
		s.window.Dialogs.Tell("The scenario was not saved", text,
			dialog.Choice{Label: "Close"}, dialog.Choice{Label: "Save somewhere else…", Take: s.saveAs})
		return
	case s.editor.Underway():
		s.window.Dialogs.Tell("Saved", strings.TrimSpace(report+"\n\n"+underway))
	case report != "":
		s.window.Dialogs.Tell("Saved", report)
	default:
		s.window.Remarks.Say(files.SavedAs(path))
	}
	s.path = path
	s.links.Saved()
}
