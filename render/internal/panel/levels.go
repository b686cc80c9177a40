package panel

import (
	"strings"

	"knockback/game"
	"knockback/render/internal/ui"
)

var levelHelp = map[string]string{
	"easy":   "A fair opponent for a beginner.",
	"normal": "Weighs all that it might do now.",
	"hard":   "Plays its best choices out before it picks one. It takes far longer.",
}

// LevelItems are a menu of the levels at which the bots of a side might play.
func LevelItems(side, now string, choose func(level string)) []ui.Item {
	items := []ui.Item{{Label: strings.ToUpper(side) + " PLAY AT"}}
	for _, level := range game.BotLevels() {
		take := func() { choose(level) }
		items = append(items, ui.Item{Label: ui.Capital(level), Help: levelHelp[level], Ticked: level == now, Take: take})
	}
	return items
}
