package paint

import (
	"cmp"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
)

// sprites keeps small pictures. When it is full it forgets those that have not
// been asked for since it was last full.
type sprites[K comparable] struct {
	fresh, old map[K]*ebiten.Image
	// most is how many make it full, for pictures that are not so small.
	most int
}

func (s *sprites[K]) get(key K, draw func() *ebiten.Image) *ebiten.Image {
	most := cmp.Or(s.most, 600)
	if sprite := s.fresh[key]; sprite != nil {
		return sprite
	}
	sprite := s.old[key]
	if sprite == nil {
		sprite = draw()
	}
	if s.fresh == nil || len(s.fresh) >= most {
		s.old, s.fresh = s.fresh, map[K]*ebiten.Image{}
	}
	s.fresh[key] = sprite
	return sprite
}

// stamp draws a sprite centred on a point, on whole pixels.
func stamp(dst, sprite *ebiten.Image, centre Pt, tint ebiten.ColorScale) {
	options := ebiten.DrawImageOptions{ColorScale: tint}
	half := float64(sprite.Bounds().Dx()) / 2
	options.GeoM.Translate(math.Round(centre.X-half), math.Round(centre.Y-half))
	dst.DrawImage(sprite, &options)
}
