package breath

import "time"

// last needs no lock, as a page has one thread.
var last time.Time

// Take is called now and then by long work. A page draws and takes input only while every goroutine waits.
func Take() {
	const longest, pause = 40 * time.Millisecond, 4 * time.Millisecond
	if time.Since(last) > longest {
		time.Sleep(pause)
		last = time.Now()
	}
}
