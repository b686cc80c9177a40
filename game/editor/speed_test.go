package editor

import (
	"encoding/json"
	"fmt"
	"runtime"
	"strings"
	"testing"

	"knockback/game/internal/node"
	"knockback/game/internal/testbed"
)

// town is a square map with that many rows of wall right across it, a floor and a desk.
func town(tb testing.TB, side, walls int) *Editor {
	tb.Helper()
	g, err := Start{Rules: "hero5", Columns: fmt.Sprint(side), Rows: fmt.Sprint(side)}.Blank()
	testbed.Must(tb, err)
	e := New(g)
	file := e.scene.Written().With("object", node.TableOf("name", "Desk", "at", "A1")).
		With("terrain", node.TableOf("look", "grass", "cells", "A1:Z26"))
	for i := range walls {
		line := node.Words([]string{fmt.Sprint("0/", 30+i), fmt.Sprint(side, "/", 30+i)})
		file = node.WithItems(file, "wall", append(node.Items(file, "wall"), node.WithItems(node.TableOf(), "points", line)))
	}
	testbed.Must(tb, e.scene.Revise(file))
	return e
}

func alive() int {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return int(stats.HeapAlloc)
}

// cost gives the bytes that each of some edits keeps alive, and adds to the save.
func cost(tb testing.TB, e *Editor, count int, edit func(i float64)) (memory, saved int) {
	tb.Helper()
	e.Hint() // As a window would, so that all that shows the battle is up to date.
	before, first := alive(), e.Game().Position()
	for i := range count {
		edit(float64(i))
	}
	e.Hint()
	memory = alive() - before
	if made := e.Game().Position() - first; made != count {
		tb.Fatalf("%d of %d edits were made: %s", made, count, e.Notice())
	}
	for _, step := range e.Game().Steps()[first+1:] {
		text, _ := json.Marshal(step.Facts)
		saved += len(text)
	}
	return memory / count, saved / count
}

func TestAnEditCostsKilobytes(t *testing.T) {
	e := town(t, 200, 10)
	for _, edit := range []struct {
		name string
		make func(i float64)
	}{
		{"building", func(i float64) { e.drag(Wall, e.at(2*i+0.5, 4)) }},
		{"a door", func(i float64) { e.drag(Door, e.at(2*i+0.5, 30)) }},
		{"opening", func(i float64) { testbed.Must(t, e.typed("gm wall open "+stepAt(e, 2*i+0.5, 30))) }},
		{"breaking", func(i float64) { testbed.Must(t, e.typed("gm wall break "+stepAt(e, 2*i+0.5, 31))) }},
		{"erasing", func(i float64) { e.drag(Eraser, e.at(2*i+0.5, 32)) }},
		{"moving a wall", func(i float64) { e.drag(Select, e.at(2*i+0.5, 4), e.at(2*i+0.5, 8)) }},
		{"moving an object", func(i float64) { e.drag(Select, e.at(i+0.5, 0.5), e.at(i+1.5, 0.5)) }},
		{"painting", func(i float64) { e.drag(Terrain, e.at(2*i+0.5, 60.5)) }},
		{"clearing", func(i float64) { e.drag(Eraser, e.at(2*i+0.5, 20.5)) }},
	} {
		if memory, saved := cost(t, e, 10, edit.make); memory > 40_000 || saved > 1000 {
			t.Errorf("%s keeps %d bytes alive and saves %d", edit.name, memory, saved)
		}
	}
}

func stepAt(e *Editor, column, row float64) string {
	above, below := e.scene.Grid().CellAt(e.at(column, row-0.5)), e.scene.Grid().CellAt(e.at(column, row+0.5))
	return strings.Join([]string{above.String(), below.String()}, "/")
}

// BenchmarkWallClicks builds single sections on large maps that have 2,000 already.
func BenchmarkWallClicks(b *testing.B) {
	for _, size := range []struct{ side, clicks int }{{200, 96}, {500, 26}} {
		b.Run(fmt.Sprint(size.clicks, " on ", size.side), func(b *testing.B) {
			for b.Loop() {
				b.StopTimer()
				e := town(b, size.side, 2000/size.side)
				b.StartTimer()
				memory, saved := cost(b, e, size.clicks, func(i float64) { e.drag(Wall, e.at(2*i+0.5, 4)) })
				b.ReportMetric(float64(memory), "B-alive/click")
				b.ReportMetric(float64(saved), "B-saved/click")
			}
		})
	}
}

// BenchmarkStoreys edits a building of five storeys that covers a map of 100 × 100.
func BenchmarkStoreys(b *testing.B) {
	e := town(b, 100, 0)
	e.Use(Building)
	entry(b, e.Options(), "Storeys").Set("5")
	raise := func() { e.drag(Building, e.at(1, 1), e.at(99, 99)) }
	for _, edit := range []struct {
		name string
		make func()
	}{
		{"building", raise},
		{"wall", func() { e.drag(Wall, e.at(5, 5), e.at(9, 5)) }},
		{"hole", func() { e.drag(Eraser, e.at(7.5, 7.5)) }},
		{"stairs", func() { e.drag(Stairs, e.at(7.5, 7.5)) }},
	} {
		from := e.Game().Position()
		b.Run(edit.name, func(b *testing.B) {
			for b.Loop() {
				e.Game().Seek(from)
				if edit.make(); e.Game().Position() == from {
					b.Fatal(e.Notice())
				}
			}
		})
		if edit.name != "building" {
			e.Game().Seek(from)
		}
		e.SetStorey(2)
	}
}
