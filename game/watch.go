package game

import (
	"cmp"
	"context"
	"path/filepath"
	"slices"
	"time"

	"knockback/rules"
	"knockback/rules/scenario"
)

// Watch calls changed, on a goroutine of its own, whenever a file has been
// written and has then lain still for one interval.
func Watch(ctx context.Context, path string, interval time.Duration, changed func()) {
	stat := storage.Stat
	told, _ := stat(path)
	go func() {
		ticker := time.NewTicker(interval)
		defer ticker.Stop()
		for seen := told; ctx.Err() == nil; <-ticker.C {
			// Editors take a file away for a moment as they save it.
			now, err := stat(path)
			if err == nil && now == seen && now != told {
				told = now
				changed()
			}
			seen = now
		}
	}()
}

// Reload takes up what has changed in the scenario's file, as one step that can
// be undone. A battle under way carries on where it can, and otherwise starts
// afresh. After an error the game is as it was.
func (g *Game) Reload() (changed bool, err error) {
	written, pictures, err := load(g.path)
	if err != nil {
		return false, err
	}
	if _, err := rules.Open(written); err != nil {
		return false, err
	}
	written = g.withPictures(written, pictures)
	if alike(written, g.source) {
		return false, nil
	}
	step, carried := g.carryOn(written)
	if !carried {
		if step, err = rules.Open(seeded(written, g.Seed())); err != nil {
			return false, err
		}
	}
	step.Command, step.When = reloading+filepath.Base(g.path), cmp.Or(step.When, g.timeline.Now().When)
	g.source = written
	return true, g.Commit(step)
}

// SavedScenario notes that the battle has just been written as a scenario file.
// That is then its file, and Reload takes up only what changes in it from now on.
func (g *Game) SavedScenario(path string) {
	if written, pictures, err := load(path); err == nil {
		g.path, g.source = absolute(path), g.withPictures(written, pictures)
	}
}

const reloading = "# reloaded "

func (g *Game) written() scenario.Node { return g.Battle().Scenario(g.Battle().Table().Map.Grid) }

// withPictures keeps a scenario's pictures, and has it call them by the names that they are kept under.
func (g *Game) withPictures(s scenario.Node, pictures map[string][]byte) scenario.Node {
	for name, data := range pictures {
		s = renamePicture(s, name, g.AddPicture(name, data))
	}
	return s
}

func renamePicture(n scenario.Node, from, to string) scenario.Node {
	if key := scenario.Fold(n.Key); (key == "image" || key == "portrait") && n.Text == from {
		n.Text = to
	}
	n.Items = slices.Clone(n.Items)
	for i, item := range n.Items {
		n.Items[i] = renamePicture(item, from, to)
	}
	return n
}

// alike compares what was written, not where or in which order of keys.
func alike(a, b scenario.Node) bool {
	if a.Kind != scenario.Table || b.Kind != scenario.Table {
		return a.Kind == b.Kind && a.Text == b.Text && slices.EqualFunc(a.Items, b.Items, alike)
	}
	return len(a.Items) == len(b.Items) && !slices.ContainsFunc(a.Items, func(item scenario.Node) bool { return differ(a, b, item.Key) })
}

func differ(a, b scenario.Node, key string) bool {
	first, _ := a.Get(key)
	second, _ := b.Get(key)
	return !alike(first, second)
}
