package render

import (
	"github.com/hajimehoshi/ebiten/v2"

	"knockback/game"
	"knockback/render/internal/paint"
	"knockback/render/internal/ui"
)

// toolKeys take a tool up at a tap, or for one drag while they are held.
var toolKeys = map[ebiten.Key]game.Tool{ebiten.KeyR: game.Ruler, ebiten.KeyK: game.Sandbox, ebiten.KeyT: game.Steering}

func (b *battle) toggleTool(tool game.Tool) {
	if b.sitting.Tool() == tool {
		tool = game.NoTool
	}
	b.sitting.Use(tool)
}

const toolSize, toolGap = 28, 4

// drawTools draws the buttons in the map's corner, from the right.
func (b *battle) drawTools(c ui.Canvas, mat ui.Box) {
	s, row := b.sitting, mat.Inset(8, 8)
	row = row.CutBottom(toolSize)
	draw := func(icon, title, text string, on bool, click func()) {
		button, place := ui.Button{Icon: icon, Tip: ui.Tip{Title: title, Text: text}, Click: click}, row.CutRight(toolSize)
		if on {
			button.Look = ui.Primary
		}
		c.Button(place, button)
		c.Outline(place, 7, 1, paint.Border)
		row.CutRight(toolGap)
	}
	tool := func(tool game.Tool, icon, title, text string) {
		draw(icon, title, text, s.Tool() == tool, func() { b.toggleTool(tool) })
	}
	draw("fit", "Fit the map", "F", false, b.mat.Fit)
	draw("plus", "Zoom in", "The wheel, or +", false, func() { b.zoom(zoomPerNotch) })
	draw("minus", "Zoom out", "The wheel, or −", false, func() { b.zoom(1 / zoomPerNotch) })
	row.CutRight(2 * toolGap)
	draw("eye", "Table view · V", tableViewHelp, s.TableView(), b.toggleTableView)
	beside := ui.Box{X: row.Right() - toolSize, Y: row.Y}
	draw("die", "Real dice", "Choose the sides that roll their own.", len(s.RealDice()) > 0, func() { b.window.openMenu(beside, b.diceItems()).light(-1) })
	row.CutRight(2 * toolGap)
	tool(game.Steering, "steer", "Steer · T, or Shift-drag", "Move cell by cell, with the legal next cells lit.")
	tool(game.Sandbox, "hurl", "Knockback sandbox · K", "Drag from any counter to see where knockback would take them.")
	tool(game.Ruler, "ruler", "Ruler · R", "Distance, range, sight and cover between two cells.")
}

// drawKnockback takes the options' row while the sandbox has a distance to set.
func (b *battle) drawKnockback(c ui.Canvas, row ui.Box) {
	s := b.sitting
	c.Run(ui.Caption, "KNOCKBACK", &row)
	row.CutLeft(8)
	box := row.CutLeft(130)
	c.Fill(box, 6, paint.Chosen)
	c.Button(box.CutLeft(30), ui.Button{Icon: "minus", Click: func() { s.AddKnockback(-1) }})
	c.Button(box.CutRight(30), ui.Button{Icon: "plus", Click: func() { s.AddKnockback(1) }})
	c.Text(ui.Label.Centred(), b.shown.Unit.Length(s.Knockback()), box)
}

// drawToolButton takes the place of End phase while a tool is in hand.
func (b *battle) drawToolButton(c ui.Canvas, box ui.Box) {
	s := b.sitting
	button := ui.Button{Label: "Put away", Key: "Esc", Ringed: true, Click: func() { s.Use(game.NoTool) }}
	if plan, pending := s.Pending(); pending {
		button = ui.Button{Label: "Move", Key: "Enter", Look: ui.Primary, Click: func() { s.Carry(plan) }}
		if s.Tool() == game.Sandbox {
			button.Label = "Knock back"
		}
	}
	c.Button(box, button)
}
