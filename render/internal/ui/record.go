package ui

// A Record lists the words and icons of a frame, in the order drawn, so that a
// test can read a screen and find its buttons without a display.
type Record []Mark

// A Mark is a line of text, or an icon's name, and the box that it was drawn in.
type Mark struct {
	Text string
	Box  Box
}

// Recording is the canvas, with what it draws from now on listed in r.
func (c Canvas) Recording(r *Record) Canvas {
	if r != nil {
		*r = nil
	}
	c.record = r
	return c
}

func (r *Record) add(text string, b Box) {
	if r != nil && text != "" {
		*r = append(*r, Mark{text, b})
	}
}
