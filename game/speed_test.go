package game_test

import (
	"fmt"
	"math"
	"path/filepath"
	"strings"
	"testing"

	"knockback/game"
	"knockback/game/internal/testbed"
	"knockback/rules"
	"knockback/rules/grid"
)

// A city is a square map of rooms, with a crowd that flies.
type city struct{ cells, sections, counters int }

var largeCity = city{cells: 40_000, sections: 2000, counters: 100}

// tenths are the large city with a tenth of one thing, and then the large city.
var tenths = []struct {
	name string
	city
}{
	{"a tenth of the cells", city{4000, 2000, 100}},
	{"a tenth of the walls", city{40_000, 200, 100}},
	{"a tenth of the counters", city{40_000, 2000, 10}},
	{"the large map", largeCity},
}

func (c city) write(b *testing.B) (path string) {
	b.Helper()
	const roomSide = 4
	side := int(math.Sqrt(float64(c.cells)))
	var text strings.Builder
	fmt.Fprintf(&text, "format = 1\nrules = \"champions1\"\nseed = 1\n[map]\ngrid = \"inch\"\ncolumns = %d\nrows = %d\n", side, side)
	rooms := c.sections / (4 * roomSide)
	across := int(math.Ceil(math.Sqrt(float64(rooms))))
	for i := range rooms {
		x, y := 1+i%across*(side/across), 3+i/across*((side-3)/across)
		fmt.Fprintf(&text, "[[wall]]\nbody = 4\npoints = [[%[1]d, %[2]d], [%[3]d, %[2]d], [%[3]d, %[4]d], [%[1]d, %[4]d], [%[1]d, %[2]d]]\n", x, y, x+roomSide, y+roomSide)
	}
	for i := range c.counters {
		fmt.Fprintf(&text, "[[character]]\nname = \"Agent %d\"\nside = \"side %d\"\nat = \"%s\"\nspd = 4\nflight = 30\nend = 500\n", i+1, i%2, grid.Cell{Column: i / 2, Row: i % 2 * 2})
	}
	path = testbed.File(b, "city.toml", text.String())
	return path
}

// sitDown opens a scenario or a save as the window does, with an autosave.
func sitDown(b *testing.B, path string) *game.Sitting {
	b.Helper()
	g, err := game.Open(path, nil)
	testbed.Must(b, err)
	g.Autosave(b.TempDir())
	b.Cleanup(g.Settle)
	return game.NewSitting(g)
}

// glance asks for all that a frame of the window shows.
func glance(s *game.Sitting) {
	s.Reach()
	s.Hint()
	s.Forecast()
	s.Buttons(9)
	s.Steppers()
	s.Entry(s.Entries() - 1)
	s.Game().Opening()
	s.Game().LastRoll()
}

// BenchmarkTenTimes sets the large map beside ones with a tenth of its cells, walls or counters.
func BenchmarkTenTimes(b *testing.B) {
	for _, work := range []struct {
		name string
		do   func(b *testing.B, s *game.Sitting, path string, n int)
	}{
		{"open", func(b *testing.B, _ *game.Sitting, path string, _ int) {
			g, err := game.Open(path, nil)
			testbed.Must(b, err)
			glance(game.NewSitting(g))
		}},
		{"command", func(b *testing.B, s *game.Sitting, _ string, _ int) { seat{s, b}.give("end " + rules.Quote(s.Actor())) }},
		{"point", func(_ *testing.B, s *game.Sitting, _ string, n int) {
			s.Point(game.Spot{OnMap: true, Cell: grid.Cell{Column: n % 25, Row: n / 25 % 25}})
		}},
	} {
		for _, size := range tenths {
			b.Run(work.name+"/"+size.name, func(b *testing.B) {
				path := size.write(b)
				s := sitDown(b, path)
				b.ReportAllocs()
				for n := 0; b.Loop(); n++ {
					work.do(b, s, path, n)
					glance(s)
				}
			})
		}
	}
}

// BenchmarkHistory undoes, redoes and opens battles of growing length.
func BenchmarkHistory(b *testing.B) {
	for _, commands := range []int{100, 1000, 10_000} {
		s := sitDown(b, city{cells: 900, sections: 64, counters: 10}.write(b))
		for range commands {
			seat{s, b}.give("end " + rules.Quote(s.Actor()))
		}
		b.Run(fmt.Sprint("undo and redo/", commands), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				for _, line := range []string{"undo", "redo"} {
					seat{s, b}.give(line)
					glance(s)
				}
			}
		})
		save := filepath.Join(b.TempDir(), "battle"+game.SaveExtension)
		testbed.Must(b, s.Game().Saving()(save))
		b.Run(fmt.Sprint("open/", commands), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if _, err := game.Open(save, nil); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
