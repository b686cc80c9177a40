package battle

import (
	"knockback/game/editor"
	"knockback/render/internal/shelf"
	"knockback/render/internal/ui"
)

func init() {
	extraMakers = append(extraMakers, func(b *Screen) extra {
		return extra{items: b.shelfItems}
	})
}

// shelfItems lead to My characters and My scenes, except in a lesson or a replay.
func (b *Screen) shelfItems(beside ui.Box) []ui.Item {
	if b.tutor != nil || b.origin != nil {
		return nil
	}
	return []ui.Item{{Label: "Keep for next week  ›", Take: func() { b.openKeepMenu(beside) }}}
}

func (b *Screen) openKeepMenu(beside ui.Box) {
	g := b.sitting.Game()
	keepScene := func() { shelf.KeepScene(b.window, editor.New(g)) }
	items := []ui.Item{{Label: "MY SCENES"}, {Label: "Keep this scene", Take: keepScene}}
	items = append(items, shelf.KeepItems(b.window, g, b.sitting.Table(), b.sitting.Secret)...)
	b.window.OpenMenu(ui.Menu{Beside: beside, Items: items})
}
