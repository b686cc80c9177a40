package source

import (
	"context"
	"time"

	"knockback/game/internal/disk"
)

// Watch calls changed, on a goroutine of its own, whenever a file has been
// written and has then lain still for one interval.
func Watch(ctx context.Context, d disk.Disk, path string, interval time.Duration, changed func()) {
	told, _ := d.Stat(path)
	go func() {
		ticker := time.NewTicker(interval)
		defer ticker.Stop()
		for seen := told; ctx.Err() == nil; <-ticker.C {
			// Editors take a file away for a moment as they save it.
			now, err := d.Stat(path)
			if err == nil && now == seen && now != told {
				told = now
				changed()
			}
			seen = now
		}
	}()
}
