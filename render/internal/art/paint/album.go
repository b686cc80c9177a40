package paint

import (
	"image"
	"runtime"
	"runtime/debug"
	"sync"
	"sync/atomic"

	"knockback/render/internal/art/ink"
	"knockback/rules/view"
)

// portraitSide is ample for a counter at the closest zoom.
const portraitSide = 1024

// hugePicture is the pixels beyond which a picture is most of the program's memory.
const hugePicture = 16 << 20

// An Album holds a game's pictures, each decoded in the background when it is
// first asked for. A nil Album is empty.
type Album struct {
	// File gives the file of a picture, or nil. A name never changes its picture.
	File   func(name string) []byte
	Decode func(file []byte) (image.Image, error)
	// Longest is the most pixels to keep along a side of a map's picture.
	Longest int
	// Done is told, from another goroutine, of each picture that is ready or cannot be shown.
	Done func(name string, err error)

	mutex    sync.Mutex
	pictures map[page]*ink.Pyramid
	finished int
}

type page struct {
	name    string
	longest int
}

// decoding is held for one picture at a time, since each may take a gigabyte.
var decoding sync.Mutex

// Picture gives one that lies under a map's grid, or nil while there is none to show.
func (a *Album) Picture(name string) *ink.Pyramid {
	if a == nil {
		return nil
	}
	return a.picture(page{name, a.Longest})
}

// Counters is the function of that name, with the portraits that are ready.
func (a *Album) Counters(table *view.Table) map[string]Counter {
	counters := Counters(table)
	for _, who := range table.Characters {
		if counter := counters[who.Name]; a != nil {
			counter.Portrait = a.picture(page{who.Portrait, portraitSide})
			counters[who.Name] = counter
		}
	}
	return counters
}

// Version changes whenever another picture is ready.
func (a *Album) Version() int {
	if a == nil {
		return 0
	}
	a.mutex.Lock()
	defer a.mutex.Unlock()
	return a.finished
}

func (a *Album) picture(p page) *ink.Pyramid {
	if p.name == "" {
		return nil
	}
	a.mutex.Lock()
	defer a.mutex.Unlock()
	if picture, asked := a.pictures[p]; asked {
		return picture
	}
	if file := a.File(p.name); file != nil {
		if a.pictures == nil {
			a.pictures = map[page]*ink.Pyramid{}
		}
		a.pictures[p] = nil
		go a.develop(p, file)
	}
	return nil
}

func (a *Album) develop(p page, file []byte) {
	decoding.Lock()
	defer decoding.Unlock()
	pixels, err := a.Decode(file)
	if err == nil {
		size := pixels.Bounds().Size()
		pyramid := ink.NewPyramid(pixels, p.longest)
		if size.X*size.Y > hugePicture {
			defer makeRoom(&pyramid)
		}
		a.mutex.Lock()
		a.pictures[p] = &pyramid
		a.finished++
		a.mutex.Unlock()
	}
	a.Done(p.name, err)
}

// hugeKept counts the huge pictures that are in memory.
var hugeKept atomic.Int32

// makeRoom hands back what decoding a huge picture took. For as long as the picture is kept, garbage is collected
// sooner, as it would otherwise be let grow to the picture's own size.
func makeRoom(picture *ink.Pyramid) {
	const sooner, usual = 20, 100
	hugeKept.Add(1)
	debug.SetGCPercent(sooner)
	runtime.AddCleanup(picture, func(percent int) {
		if hugeKept.Add(-1) == 0 {
			debug.SetGCPercent(percent)
		}
	}, usual)
	debug.FreeOSMemory()
}
