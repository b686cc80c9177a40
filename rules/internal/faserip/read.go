package faserip

import (
	"cmp"
	_ "embed"
	"fmt"
	"sync"

	"github.com/BurntSushi/toml"

	"knockback/rules/internal/board"
	"knockback/rules/internal/faserip/book"
	"knockback/rules/internal/faserip/sheet"
	"knockback/rules/internal/form"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/space"
)

//go:embed faserip.toml
var bookFile string

// printed is the book before house rules.
var printed = sync.OnceValue(func() *book.Book {
	b := &book.Book{}
	if read, err := toml.Decode(bookFile, b); err != nil || len(read.Undecoded()) > 0 {
		panic(fmt.Sprint("the built-in rules are faulty: ", err, read.Undecoded()))
	}
	return b
})

const usualArea = 4

func readMap(scene *table.Scene, keys *form.Form) {
	scene.Area = keys.Int("area", usualArea, 1, 100)
	scene.Ground = keys.Choice("ground", "concrete", printed().MaterialNames()...)
}

// ReadWall gives a wall its strength, which is its armour.
func (f system) ReadWall(w *board.Wall, keys *form.Form) {
	usual := cmp.Or(w.Material, "interior")
	if keys.Has("strength") {
		usual = ""
	}
	w.Material = keys.Choice("material", usual, f.MaterialNames()...)
	w.Toughness, _ = f.ReadRank(keys, "strength", f.Materials[w.Material])
}

func (f system) ReadSheet(c *table.Counter, keys *form.Form) {
	span, tall := table.ReadBuild(keys)
	shape, clings := c.Shaped(span, tall, 1), keys.Bool("clinging", false)
	if f.Of(c).Sheet == nil {
		c.Shape, c.Clings = shape, clings
	}
	space.Reshape(f.Table, c, shape, clings)
	f.Of(c).TakeSheet(sheet.Read(f.Book, f.Scene.Area, keys))
}
