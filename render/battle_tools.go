package render

import (
	"github.com/hajimehoshi/ebiten/v2"

	"knockback/game"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/ui"
	"knockback/rules/view"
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

type toolsState struct {
	table    *view.Table
	revision int
}

// drawTools draws the rail beside the map: tools and switches at its head, the zoom at its foot.
func (b *battle) drawTools(c ui.Canvas, rail ui.Box) {
	c.Fill(rail, 0, paint.Panel)
	c.Add(ui.Zone{Box: rail})
	s, rail := b.sitting, rail.Inset(toolGap, toolGap)
	draw := func(place ui.Box, icon, title, text string, on bool, click func()) {
		button := ui.Button{Icon: icon, Tip: ui.Tip{Title: title, Text: text}, Click: click}
		if on {
			button.Look = ui.Primary
		}
		c.Button(place.Inset(0, toolGap/2), button)
	}
	tool := func(tool game.Tool, icon, title, text string) {
		draw(rail.CutTop(toolSize+toolGap), icon, title, text, s.Tool() == tool, func() { b.toggleTool(tool) })
	}
	tool(game.Ruler, "ruler", "Ruler · R", "Distance, range, sight and cover between two cells.")
	tool(game.Sandbox, "hurl", "Knockback sandbox · K", "Drag from any counter to see where knockback would take them.")
	tool(game.Steering, "steer", "Steer · T, or Shift-drag", "Move cell by cell, with the legal next cells lit.")
	rail.CutTop(3 * toolGap)
	die := rail.CutTop(toolSize + toolGap)
	draw(die, "die", "Real dice", "Choose the sides that roll their own.", len(s.RealDice()) > 0, func() { b.window.openMenu(die, b.diceItems()).light(-1) })
	draw(rail.CutTop(toolSize+toolGap), "eye", "Table view · V", tableViewHelp, s.TableView(), b.toggleTableView)
	rail.CutTop(3 * toolGap)
	robot := rail.CutTop(toolSize + toolGap)
	draw(robot, "bot", "Bots", "Choose the sides that the program plays.", hasBots(b.shown), func() { b.openBotMenu(robot) })
	draw(rail.CutTop(toolSize+toolGap), "chart", "Simulate", simulateHelp, false, b.unveiled(b.simulate))

	draw(rail.CutBottom(toolSize+toolGap), "fit", "Fit the map", "F", false, b.mat.Fit)
	draw(rail.CutBottom(toolSize+toolGap), "minus", "Zoom out", "The wheel, or −", false, func() { b.zoom(1 / zoomPerNotch) })
	draw(rail.CutBottom(toolSize+toolGap), "plus", "Zoom in", "The wheel, or +", false, func() { b.zoom(zoomPerNotch) })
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
