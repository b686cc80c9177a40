package stage

import (
	"knockback/render/internal/art/ink"
	"knockback/render/internal/art/mat"
	"knockback/render/internal/art/paint"
	"knockback/rules/view"
)

// MostPixels are worth keeping along a side of a map's picture.
const MostPixels = 8192

// A wardrobe has the pictures that a table names, as they become ready.
type wardrobe struct {
	album    *paint.Album
	dressed  dressing
	pictures mat.Pictures
}

// A dressing is the table and the state of the album when pictures were last taken up.
type dressing struct {
	table   *view.Table
	album   *paint.Album
	version int
}

// SetAlbum says where to find the picture and the portraits that tables name.
func (w *wardrobe) SetAlbum(album *paint.Album) { w.album = album }

// Album is what SetAlbum was given.
func (w *wardrobe) Album() *paint.Album { return w.album }

// dress takes up whatever pictures are ready, and reports whether they or the table are new.
func (w *wardrobe) dress(table *view.Table) (changed bool) {
	now := dressing{table, w.album, w.album.Version()}
	if now == w.dressed {
		return false
	}
	// The tiles are drawn anew for a new pointer.
	pictures := picturesOf(table.Map, w.album)
	for floor, picture := range pictures {
		if old := w.pictures[floor]; old != nil && *old == *picture {
			pictures[floor] = old
		}
	}
	w.dressed, w.pictures = now, pictures
	return true
}

func picturesOf(m *view.Map, album *paint.Album) mat.Pictures {
	pictures := mat.Pictures{}
	for _, p := range append([]view.FloorPicture{{Picture: m.Picture}}, m.FloorPictures...) {
		if pixels := album.Picture(p.Name); pixels != nil {
			pictures[mat.Floor{Name: p.Floor, Altitude: p.Altitude}] = &mat.Picture{
				Image: pixels, Origin: ink.Pt(p.At), Size: ink.Pt(p.Size),
			}
		}
	}
	return pictures
}
