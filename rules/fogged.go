package rules

import (
	"knockback/rules/internal/board"
	"knockback/rules/internal/secret"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/fog"
	"knockback/rules/internal/table/show"
	"knockback/rules/view"
)

// foggedMaps are worked out once for all the moments that share a map and a fog, and only if they are asked for.
type foggedMaps struct {
	// board is the one that the players know.
	board       func() *board.Board
	players, gm func() *view.Map
}

func fogMaps(t *table.Table, whole func() *view.Map) *foggedMaps {
	if t.Fog == nil {
		return &foggedMaps{
			board:   func() *board.Board { return t.Board },
			players: weakly(func() *view.Map { return secret.Map(whole(), t.Board, nil) }),
		}
	}
	maps := &foggedMaps{board: weakly(func() *board.Board { return fog.Remembered(t.Board, t.Fog) })}
	maps.players = weakly(func() *view.Map {
		known := t.Clone()
		known.Board = maps.board()
		return secret.Map(show.Map(known), known.Board, t.Fog)
	})
	maps.gm = weakly(func() *view.Map {
		m := *whole()
		m.Fog = secret.Fog(t.Board, t.Fog, m.Storeys)
		m.Fog.Faint = true
		return &m
	})
	return maps
}
