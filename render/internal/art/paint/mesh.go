package paint

import (
	"image/color"
	"sync"

	"github.com/hajimehoshi/ebiten/v2"
)

var blank = sync.OnceValue(func() *ebiten.Image {
	white := ebiten.NewImage(3, 3)
	white.Fill(color.White)
	return white
})

// A mesh is triangles, in a buffer that is used again and again.
type mesh struct {
	vertices []ebiten.Vertex
	indices  []uint32
}

var scratch mesh

func (m *mesh) vertex(p Pt, opacity float64) {
	m.vertices = append(m.vertices, ebiten.Vertex{DstX: float32(p.X), DstY: float32(p.Y), SrcX: 1.5, SrcY: 1.5,
		ColorA: float32(opacity)})
}

func (m *mesh) quad(a, b, c, d int) {
	m.indices = append(m.indices, uint32(a), uint32(b), uint32(c), uint32(a), uint32(c), uint32(d))
}

func (m *mesh) flush(dst *ebiten.Image, c color.Color) {
	r, g, b, a := c.RGBA()
	for i := range m.vertices {
		v := &m.vertices[i]
		k := v.ColorA / 0xffff
		v.ColorR, v.ColorG, v.ColorB, v.ColorA = float32(r)*k, float32(g)*k, float32(b)*k, float32(a)*k
	}
	m.draw(dst)
}

// coloured adds a vertex with a colour of its own, for draw rather than flush.
func (m *mesh) coloured(p Pt, c color.NRGBA) {
	m.vertex(p, float64(c.A)/0xff)
	v := &m.vertices[len(m.vertices)-1]
	k := v.ColorA / 0xff
	v.ColorR, v.ColorG, v.ColorB = float32(c.R)*k, float32(c.G)*k, float32(c.B)*k
}

func (m *mesh) draw(dst *ebiten.Image) {
	dst.DrawTriangles32(m.vertices, m.indices, blank(),
		&ebiten.DrawTrianglesOptions{ColorScaleMode: ebiten.ColorScaleModePremultipliedAlpha})
	m.vertices, m.indices = m.vertices[:0], m.indices[:0]
}
