package stage

// A Style suits a view to its screen. The zero value is the GM's.
type Style struct {
	// Far makes plates, tags and labels large enough to be read on a TV.
	Far bool
	// Bare leaves the coordinates out.
	Bare bool
}

// SetStyle costs nothing while the style stays the same.
func (v *View) SetStyle(style Style) {
	v.changed = v.changed || style != v.style
	v.style = style
}

// growth is how much larger than usual the lettering is.
func (s Style) growth() float64 {
	if s.Far {
		return 1.4
	}
	return 1
}
