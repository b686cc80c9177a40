package render

import "knockback/render/internal/ui"

func (w *window) pickFile(title string, extensions []string, picked func(path string)) {}
func (w *window) pickSave(title, suggested string, picked func(path string))           {}
func (w *window) keepSettings()                                                        {}
func (b *battle) fileItems() []item                                                    { return nil }
func (b *battle) fileKeys(in *ui.Input) bool                                           { return false }
func (b *battle) drawTimeline(c ui.Canvas, box ui.Box)                                 {}
