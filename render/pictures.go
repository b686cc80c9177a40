package render

import (
	"fmt"

	"knockback/game"
	"knockback/maps"
	"knockback/render/internal/art/paint"
)

// The most pixels kept along a side of a map's picture, in play and on the start screen.
const playPixels, thumbnailPixels = 8192, 2048

// pictures are the album of a battle's game, as its panels last saw it.
type pictures struct {
	game    *game.Game
	album   *paint.Album
	version int
}

// newAlbum decodes a game's pictures as they are needed, and wakes the window for each.
func (w *window) newAlbum(g *game.Game, longest int) *paint.Album {
	return &paint.Album{File: g.Picture, Decode: maps.DecodePicture, Longest: longest, Done: func(name string, err error) {
		w.chores.post(func() {
			if w.redraw(); err != nil {
				w.say(fmt.Sprintf("The picture %s cannot be shown: %v.", name, err))
			}
		})
	}}
}

// album holds the pictures of the battle's game, for any view of it.
func (b *battle) album() *paint.Album {
	if g := b.sitting.Game(); g != b.pictures.game {
		b.pictures = pictures{game: g, album: b.window.newAlbum(g, playPixels)}
	}
	return b.pictures.album
}

// showPictures gives the map and the counters the game's pictures, as they become ready.
func (b *battle) showPictures() {
	album := b.album()
	b.mat.SetAlbum(album)
	if version := album.Version(); version != b.pictures.version {
		b.pictures.version, b.counters, b.panels = version, album.Counters(b.shown), panels{}
	}
}
