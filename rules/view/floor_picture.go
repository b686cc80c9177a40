package view

// A FloorPicture shows in the standing sections of the floor that has that name and altitude.
type FloorPicture struct {
	Picture
	Floor    string
	Altitude int
}
