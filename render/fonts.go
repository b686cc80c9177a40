package render

import "knockback/render/internal/art/paint"

// FontWarning says which letters of a text this computer has no font for, or is empty if it has them all.
// It needs no display.
func FontWarning(text string) string { return paint.FontWarning(text) }
