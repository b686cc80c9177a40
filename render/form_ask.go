package render

// A question is one labelled value of a small form. With choices it is picked
// from a list; otherwise it is typed, and usual shows while it is empty.
type question struct {
	label, value, usual, help string
	choices                   []string
}

// openForm asks for a few values. An error from accept is shown on the form, which stays open.
func (w *window) openForm(title string, questions []question, accept func(answers []string) error) {}
