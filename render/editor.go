package render

import "knockback/maps"

func (b *battle) edit()                 {}
func (b *battle) openSheet(string)      {}
func (b *battle) duplicate(string)      {}
func (b *battle) receive(maps.Imported) {}
func (w *window) newMap()               {}
