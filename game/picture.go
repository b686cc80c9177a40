package game

import (
	"bytes"
	"fmt"
	"path"
	"strings"
)

// Picture gives the file of a picture that the scenario names, or nil. It is shared: do not change it.
func (g *Game) Picture(name string) []byte { return g.pictures[name] }

// AddPicture keeps a picture with the game, and gives the name for a scenario to
// call it by. A name never changes its picture, since undo may come back to it.
func (g *Game) AddPicture(name string, data []byte) string {
	extension := path.Ext(name)
	stem := strings.TrimSuffix(name, extension)
	for n := 2; ; n++ {
		old, taken := g.pictures[name]
		if !taken {
			g.pictures[name] = data
		}
		if !taken || bytes.Equal(old, data) {
			return name
		}
		name = fmt.Sprintf("%s-%d%s", stem, n, extension)
	}
}
