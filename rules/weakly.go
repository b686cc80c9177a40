package rules

import (
	"sync"
	"weak"
)

// weakly gives the same value for as long as anyone holds it, and makes it again
// once nobody does. The history keeps every moment, but need not keep their maps.
func weakly[T any](draw func() *T) func() *T {
	var (
		guard sync.Mutex
		last  weak.Pointer[T]
	)
	return func() *T {
		guard.Lock()
		defer guard.Unlock()
		value := last.Value()
		if value == nil {
			value = draw()
			last = weak.Make(value)
		}
		return value
	}
}
