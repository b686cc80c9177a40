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
	half := Middle(sprite.Bounds())
	options.GeoM.Translate(math.Round(centre.X-half.X), math.Round(centre.Y-half.Y))
	dst.DrawImage(sprite, &options)
}

// A Pose is a sprite's departure from lying flat and upright.
type Pose struct {
	// Turn is in radians, clockwise.
	Turn float64
	// Grow is added to a scale of 1, and Squash taken from its height.
	Grow, Squash float64
	// Fade is 0 for solid and 1 for unseen.
	Fade float64
}

func drawPosed(dst, sprite *ebiten.Image, centre Pt, pose Pose) {
	options := ebiten.DrawImageOptions{Filter: ebiten.FilterLinear}
	options.ColorScale.ScaleAlpha(float32(1 - pose.Fade))
	if pose == (Pose{Fade: pose.Fade}) {
		stamp(dst, sprite, centre, options.ColorScale)
		return
	}
	half := Middle(sprite.Bounds())
	options.GeoM.Translate(-half.X, -half.Y)
	options.GeoM.Rotate(pose.Turn)
	options.GeoM.Scale(1+pose.Grow, (1+pose.Grow)*(1-pose.Squash))
	options.GeoM.Translate(centre.X, centre.Y)
	dst.DrawImage(sprite, &options)
}
