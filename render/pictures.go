package render

// showPictures gives the map and the counters the game's pictures.
func (b *battle) showPictures() {}
