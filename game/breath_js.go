package game

import (
	"time"

	"knockback/rules"
)

func init() {
	const longest, pause = 40 * time.Millisecond, 4 * time.Millisecond
	// A page has one thread, so this needs no lock.
	var last time.Time
	rules.BreatheWith(func() {
		if time.Since(last) > longest {
			time.Sleep(pause)
			last = time.Now()
		}
	})
}
