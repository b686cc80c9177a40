package render

import (
	"cmp"
	"fmt"

	"knockback/render/internal/art/paint"
	"knockback/render/internal/ui"
	"knockback/rules/view"
)

func (b *battle) matchupItem(who string) item {
	return item{label: "Matchups…", help: "How they fare against each enemy, both ways.", take: b.unveiled(func() { b.showMatchups(who) })}
}

func (b *battle) showMatchups(who string) {
	w := b.window
	matchups, err := b.sitting.Game().Battle().Matchups(who)
	switch {
	case w.complain(err):
	case len(matchups) == 0:
		w.say(who + " has no enemies here.")
	default:
		w.open(newDialog(w, who+" against each enemy", 860, func(c ui.Canvas, column *ui.Box) {
			drawMatchupRow(c, ui.Caption, column.CutTop(22), "WHO STRIKES", "BEST ATTACK", "HITS", "STUNS", "DAMAGE", "HITS TO KO")
			for _, m := range matchups {
				c.Fill(ui.Box{X: column.X, Y: column.Y, W: column.W, H: 56}, 6, paint.Card)
				b.drawDuel(c, who, m.Enemy, m.Attacks, column.CutTop(28))
				b.drawDuel(c, m.Enemy, who, m.Defends, column.CutTop(28))
				column.CutTop(6)
			}
			c.Paragraph(ui.Small.Sized(12.5), "Exact figures for close quarters, with nothing in the way. Damage is the mean for each attack, "+
				"misses included. Knockback and Recoveries are left out.", column)
		}))
	}
}

func (b *battle) drawDuel(c ui.Canvas, attacker, target string, duel view.Duel, row ui.Box) {
	hits := "never"
	if duel.HitsToKnockOut > 0 {
		hits = fmt.Sprintf("%.1f", duel.HitsToKnockOut)
	}
	c.Counter(b.counters[attacker], ui.Box{X: row.X + 6, Y: row.Y, W: 20, H: row.H}, 9)
	drawMatchupRow(c, ui.Body.Sized(14), row, attacker+" → "+target, cmp.Or(duel.Attack, "None"),
		view.Percent(duel.Hit), view.Percent(duel.Stunned), fmt.Sprintf("%.1f", duel.MeanStun), hits)
}

func drawMatchupRow(c ui.Canvas, style ui.Style, row ui.Box, pair, attack string, figures ...string) {
	row.CutLeft(34)
	row.CutRight(12)
	for i := len(figures) - 1; i >= 0; i-- {
		c.Text(style.Right(), figures[i], row.CutRight(80))
	}
	c.Text(style, attack, row.CutRight(row.W*2/5))
	c.Text(c.Shrunk(style, pair, row.W-8), pair, row)
}
