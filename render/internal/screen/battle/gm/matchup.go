package gm

import (
	"cmp"
	"fmt"

	"knockback/render/internal/art/paint"
	"knockback/render/internal/ui"
	"knockback/render/internal/ui/widget"
	"knockback/rules/view"
)

func (m *Menus) matchupItem(who string) ui.Item {
	const help = "How they fare against each enemy, both ways."
	return ui.Item{Label: "Matchups…", Help: help, Take: m.Private(func() { m.openMatchups(who) })}
}

func (m *Menus) openMatchups(who string) {
	const note = "Exact figures for close quarters, with nothing in the way. Damage is the mean for each attack, " +
		"misses included. Knockback, linked attacks and Recoveries are left out."
	w := m.window
	matchups, err := m.sitting.Game().Battle().Matchups(who)
	if w.Dialogs.Complain(err) {
		return
	}
	if len(matchups) == 0 {
		w.Remarks.Say(who + " has no enemies here.")
		return
	}
	w.Dialogs.Open(w.Dialogs.New(who+" against each enemy", 860, func(c ui.Canvas, column *ui.Box) {
		drawMatchupRow(c, ui.Caption, column.CutTop(22),
			"WHO STRIKES", "BEST ATTACK", "HITS", "STUNS", "DAMAGE", "HITS TO KO")
		for _, matchup := range matchups {
			c.Fill(ui.Box{X: column.X, Y: column.Y, W: column.W, H: 56}, 6, paint.Card)
			m.drawDuel(c, who, matchup.Enemy, matchup.Attacks, column.CutTop(28))
			m.drawDuel(c, matchup.Enemy, who, matchup.Defends, column.CutTop(28))
			column.CutTop(6)
		}
		c.Paragraph(ui.Small.Sized(12.5), note, column)
	}))
}

func (m *Menus) drawDuel(c ui.Canvas, attacker, target string, duel view.Duel, row ui.Box) {
	hits := "never"
	if duel.HitsToKnockOut > 0 {
		hits = fmt.Sprintf("%.1f", duel.HitsToKnockOut)
	}
	widget.Counter(c, m.links.Counter(attacker), ui.Box{X: row.X + 6, Y: row.Y, W: 20, H: row.H}, 9)
	drawMatchupRow(c, ui.Body.Sized(14), row, attacker+" → "+target, cmp.Or(duel.Attack, "None"),
		view.Percent(duel.Hit), view.Percent(duel.Stunned), fmt.Sprintf("%.1f", duel.MeanStun), hits)
}

func drawMatchupRow(c ui.Canvas, style ui.Style, row ui.Box, pair, attack string, figures ...string) {
	row.CutLeft(34)
	row.CutRight(12)
	for i := len(figures) - 1; i >= 0; i-- {
		c.Text(style.Right(), figures[i], row.CutRight(80))
	}
	c.Block(style, attack, row.CutRight(row.W*2/5))
	row.CutRight(8)
	c.Block(style, pair, row)
}
