package render

import (
	"fmt"
	"image/color"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/render/internal/panel/paneltest"
	"knockback/render/internal/screen/battle"
)

// cellar has Ann on one side of a wall, and takes the file of the map's picture.
const cellar = `rules = "hero5"
fog = true
map = {grid = "inch", columns = 10, rows = 10, image = %q}
wall = [{material = "brick", points = [[0, 5], [10, 5]]}]
character = [{name = "Ann", at = "B2"}]`

// redAt reports whether a new frame has more red than blue in the middle of a cell.
func (p player) redAt(b *battle.Screen, cell string) bool {
	frame := ebiten.NewImage(1024, 640)
	defer frame.Deallocate()
	shared.Paint(frame, nil)
	at := b.Stage().Position(paneltest.Cell(p.t, cell))
	red, _, blue, _ := frame.At(at.X, at.Y).RGBA()
	return red > blue
}

func TestThePlayersFogHidesTheMapsPicture(t *testing.T) {
	p := atWindow(t)
	b := p.playGame(paneltest.Scene(t, fmt.Sprintf(cellar, paneltest.Picture(t, color.RGBA{R: 255, A: 255}))).Game())
	p.until("the GM sees it through the fog", func() bool { return p.redAt(b, "F8") })
	p.look(func() { b.Sitting().SetTableView(true) })
	p.until("the players see it only on their side", func() bool {
		return !b.Acting() && p.redAt(b, "H3") && !p.redAt(b, "F8")
	})
}
