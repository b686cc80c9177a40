package dialog

import "knockback/render/internal/ui"

// Message makes a dialog of plain text, for Open.
func (s *Stack) Message(title, text string) *Dialog {
	return s.New(title, 520, func(c ui.Canvas, column *ui.Box) { c.Paragraph(ui.Body.Sized(14), text, column) })
}

// Tell opens a message, with any choices in the place of Close.
func (s *Stack) Tell(title, text string, choices ...Choice) {
	message := s.Message(title, text)
	if len(choices) > 0 {
		message.Choices = choices
	}
	s.Open(message)
}

// Complain shows an error, if there is one, and reports whether there was.
func (s *Stack) Complain(err error) bool {
	if err != nil {
		s.Tell("That cannot be done", err.Error())
	}
	return err != nil
}

// CannotOpen says why something of that name cannot be opened.
func (s *Stack) CannotOpen(name, why string) { s.Tell(name+" cannot be opened", why) }
