package extra

import (
	"knockback/game"
	"knockback/render/internal/stage"
)

// A tool has the map to itself while it is in hand.
type tool struct {
	*Host
	inHand bool
}

func (t *tool) hold(inHand bool) {
	t.inHand = inHand
	t.Sitting.Use(game.NoTool)
	t.Sitting.Point(game.Spot{})
}

// held reports whether it is in hand still. Any of the sitting's own tools takes its place.
func (t *tool) held() bool {
	t.inHand = t.inHand && t.Sitting.Tool() == game.NoTool
	return t.inHand
}

func (t *tool) overlay(o *stage.Overlay) {
	if t.inHand {
		o.Reach, o.Preview, o.Hover, o.Target = nil, nil, nil, ""
	}
}
