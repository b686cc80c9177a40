package ui

// A Layer is a screen, or a dialog or menu over one. The topmost gets the input.
type Layer interface {
	// Update takes one tick's input. The mouse has already been given to the
	// zones of the last Draw; overZone says that it was over one.
	Update(in *Input, overZone bool)
	Draw(c Canvas)
}

// A Menu is a list to pick from, for the window to open.
type Menu struct {
	// Beside is whatever opened it. One with no height is the pointer.
	Beside Box
	Items  []Item
	Start  Start
	// OnLight, if set, hears which item is lit, or −1. OnClose comes before any item is taken.
	OnLight func(index int)
	OnClose func()
	// Again, if set, keeps the menu open when a Switch is taken, and gives its items as they then are.
	Again func() []Item
}

// A Start says which item is lit when a menu opens.
type Start int

// The starts.
const (
	AtTicked       Start = iota
	ScrollToTicked       // for a long list of values
	AtFirst
	AtNothing // for a list of switches
)

// An Item is a line of a menu. One without a Take is a heading.
type Item struct {
	Label, Detail string
	Help, Refusal string
	Ticked        bool
	// Switch marks one that is on or off by itself, and so has a box for its tick.
	Switch bool
	Take   func()
}
