// Package stage draws the battle mat and all that stands on it, and says what
// lies under a point. It knows no rule, and of input only what moves its camera.
//
// Each tick, call Show and Update; call Draw when NeedsDraw says so or the
// Overlay has changed. Points are screen pixels throughout.
package stage

import (
	"image"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/game"
	"knockback/render/internal/art/ink"
	"knockback/render/internal/art/mat"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/art/storey"
	"knockback/render/internal/sound"
	"knockback/render/internal/stage/motion"
	"knockback/rules/event"
	"knockback/rules/grid"
	"knockback/rules/view"
)

// A View is one window onto a table. Make a new one for each battle.
type View struct {
	camera           camera
	table            *view.Table
	counters, former map[string]paint.Counter
	album            *paint.Album
	dressed          dressing
	pictures         mat.Pictures
	surveyed         *storey.Plan
	storeys          storeys
	timeline         *motion.Timeline
	changed          bool
	style            Style
	effects          effects
	outlined         outlinedReach
	area             outlinedArea
	layers           []Layer
	cover            cover
	hushed           bool
	storey           int
	following        bool
	speaker          func(sound.Noise)
	// names are those of the storeys of the map named.
	names []game.Storey
	named *view.Map
	// taken is what the last frame would rather not have covered.
	taken  []obstacle
	signed []sign
}

// A dressing is the state of the album when its pictures were last taken up.
type dressing struct {
	album   *paint.Album
	version int
}

// An Overlay is what the player is pointing at or planning. Its zero value adds nothing.
type Overlay struct {
	// Active are those whose phase it is. Selected is whoever the player has
	// picked up, and Target whoever is aimed at.
	Active           []string
	Selected, Target string
	// Hover is the cell under the pointer, and Cursor the keyboard's.
	Hover, Cursor *grid.Cell
	// Sections are wall sections to light up: the one under the pointer, say.
	Sections []int
	// Reach must not be changed once it has been shown.
	Reach     *view.Reach
	Waypoints []grid.Cell
	// Preview is drawn with its label beside Hover, or else Cursor, or else its own end.
	Preview *view.Preview
	// Threat is an area attack that is on its way, while someone gets out from under it.
	Threat *view.Forecast
	// Carded leaves the preview's label out, for a screen that shows it on a card of its own.
	Carded bool
	// Lit are cells to draw the eye to: legal next steps, a lesson's pointers.
	Lit   []grid.Cell
	Ruler *Ruler
	Ghost *Ghost
	// HideBars names those whose gauge is a secret.
	HideBars map[string]bool
}

// A Ruler is a measured line, with a heading and notes beside its end.
type Ruler struct {
	From, To grid.Cell
	Heading  string
	Notes    []string
}

// A Ghost is a counter being dragged.
type Ghost struct {
	Who string
	At  image.Point
}

// New makes a view with nothing to show yet.
func New() *View {
	return &View{camera: camera{scale: 1, zoom: 1}, effects: effects{Shake: true, Lettering: true}, speaker: sound.Play}
}

// Show says where the view is, the interface scale (1 for 100%) and what is on
// the table. It costs nothing while they stay the same. The first table, and any
// on a different grid, is framed as by Home.
func (v *View) Show(rect image.Rectangle, scale float64, table *view.Table) {
	if table == nil || table.Map == nil || rect.Empty() {
		return
	}
	fresh := v.table == nil || v.grid() != table.Map.Grid
	if table != v.table {
		v.table, v.dressed.version = table, -1
		if fresh {
			v.timeline = nil
		} else if v.timeline != nil {
			v.timeline.LeadTo(table)
		}
	}
	if v.dressed != (dressing{v.album, v.album.Version()}) {
		v.dress()
	}
	v.move(func(c *camera) { c.resize(rect, scale, pt(v.grid().Size())) })
	if fresh {
		v.Home()
	}
}

// SetAlbum says where to find the picture and the portraits that tables name.
func (v *View) SetAlbum(album *paint.Album) { v.album = album }

// Album is what SetAlbum was given.
func (v *View) Album() *paint.Album { return v.album }

// Counters are those of the table on show, by name.
func (v *View) Counters() map[string]paint.Counter { return v.counters }

// dress takes up whatever pictures are ready.
func (v *View) dress() {
	v.dressed, v.changed = dressing{v.album, v.album.Version()}, true
	v.counters = v.album.Counters(v.table)
	// The tiles are drawn anew for a new pointer.
	pictures := picturesOf(v.table.Map, v.album)
	for floor, picture := range pictures {
		if old := v.pictures[floor]; old != nil && *old == *picture {
			pictures[floor] = old
		}
	}
	v.pictures = pictures
}

func picturesOf(m *view.Map, album *paint.Album) mat.Pictures {
	pictures := mat.Pictures{}
	for _, p := range append([]view.FloorPicture{{Picture: m.Picture}}, m.FloorPictures...) {
		if pixels := album.Picture(p.Name); pixels != nil {
			pictures[mat.Floor{Name: p.Floor, Altitude: p.Altitude}] = &mat.Picture{
				Image: pixels, Origin: pt(p.At), Size: pt(p.Size),
			}
		}
	}
	return pictures
}

// Play acts out the cues that led from before to the table being shown, which
// may be given to Show just before or just after this call.
func (v *View) Play(before *view.Table, cues []event.Cue) {
	v.Skip()
	if v.table != nil && before != nil && before.Map.Grid == v.grid() && len(cues) > 0 {
		v.timeline, v.former = motion.New(before, v.table, cues), v.album.Counters(before)
	}
}

// Cues are those of some events, in order.
func Cues(events []event.Event) []event.Cue {
	var cues []event.Cue
	for _, e := range events {
		cues = append(cues, e.Cues...)
	}
	return cues
}

// Skip ends the animation at once.
func (v *View) Skip() {
	if v.Busy() {
		v.timeline.Finish()
		v.follow(v.timeline.Altitude())
	}
	v.changed = v.changed || v.timeline != nil
	v.timeline = nil
}

// Busy reports whether the story is still being acted out. Dust and figures may
// drift on for a moment after.
func (v *View) Busy() bool { return v.timeline != nil && v.timeline.Busy() }

// Update lets time pass.
func (v *View) Update(elapsed time.Duration) {
	// After a stall or an idle spell, carry on from where the picture was.
	seconds := min(elapsed.Seconds(), 0.1)
	v.storeys.wait(seconds)
	v.move(func(c *camera) { c.drift(seconds) })
	if v.timeline == nil {
		return
	}
	v.changed = true
	telling := v.timeline.Busy()
	for _, noise := range v.timeline.Advance(seconds) {
		if v.effects.Sound && !v.hushed {
			v.speaker(noise)
		}
	}
	if telling {
		v.follow(v.timeline.Altitude())
	}
	if spot, ok := v.timeline.Focus(); ok {
		v.camera.reveal(spot)
	}
	if v.timeline.Over() {
		v.timeline = nil
	}
}

// NeedsDraw reports whether the picture has changed, the Overlay aside. While it
// is true, keep the ticks coming.
func (v *View) NeedsDraw() bool {
	return v.changed || v.timeline != nil || v.storeys.unfinished() || v.camera.owed != ink.Pt{} ||
		len(v.outlined.coming) > 0
}

// Draw paints the whole of the view's rectangle.
func (v *View) Draw(screen *ebiten.Image, overlay Overlay) {
	v.DrawUnder(screen, overlay, func() []image.Rectangle { return nil })
}

// DrawUnder is Draw for a screen with panels over the map. It calls drawPanels, which gives the pixels that they
// took, and then sets the plates, tags and labels in what is left, so that none is cut by a panel.
func (v *View) DrawUnder(screen *ebiten.Image, overlay Overlay, drawPanels func() []image.Rectangle) {
	if v.table == nil {
		drawPanels()
		return
	}
	v.changed = false
	if v.Busy() {
		overlay = Overlay{HideBars: overlay.HideBars}
	}
	f := &frame{View: v, Overlay: overlay, screen: screen, eye: v.camera}
	f.dst = screen.SubImage(v.camera.rect).(*ebiten.Image)
	f.draw()
	usual := f.sign(nil)
	f.busy = append(f.busy, usual.obstacles()...)
	v.taken, v.signed = f.busy, usual.signs.placed
	if v.timeline == nil {
		v.cover.last = drawPanels()
		f.letter(usual, v.cover.last)
		return
	}
	// Effects go over the signs and under the panels. Another frame follows at once, so the last one's panels will do.
	f.letter(usual, v.cover.last)
	f.drawEffectsOver()
	v.cover.last = drawPanels()
}

// Close frees the view's pictures without waiting for the garbage collector.
func (v *View) Close() { v.storeys.discard() }

func (v *View) grid() grid.Grid { return v.table.Map.Grid }

func pt(p grid.Inches) ink.Pt { return ink.Pt(p) }

func fromPixel(p image.Point) ink.Pt { return paint.P(p.X, p.Y) }
