package dialog

import (
	"slices"

	"knockback/render/internal/ui"
)

// A Stack is the dialogs and menus that are open.
type Stack struct {
	layers []ui.Layer
	redraw func()
}

// NewStack makes an empty one, which calls redraw at each change.
func NewStack(redraw func()) *Stack { return &Stack{redraw: redraw} }

// Layers are those that are open, from the bottom up.
func (s *Stack) Layers() []ui.Layer { return s.layers }

// Open puts a dialog on top.
func (s *Stack) Open(dialog ui.Layer) { s.become(append(s.layers, dialog)) }

// Close takes the top dialog away.
func (s *Stack) Close() { s.become(s.layers[:max(len(s.layers)-1, 0)]) }

// CloseAll takes every dialog away.
func (s *Stack) CloseAll() { s.become(nil) }

// Remove takes a dialog away from wherever it lies, and reports whether it was open.
func (s *Stack) Remove(dialog ui.Layer) bool {
	i := slices.Index(s.layers, dialog)
	if i >= 0 {
		s.become(slices.Delete(s.layers, i, i+1))
	}
	return i >= 0
}

func (s *Stack) become(layers []ui.Layer) {
	s.layers = layers
	s.redraw()
}

// Has reports whether a dialog of that type is open.
func Has[T ui.Layer](s *Stack) bool {
	return slices.ContainsFunc(s.layers, func(layer ui.Layer) bool {
		_, is := layer.(T)
		return is
	})
}
