package view

// An Emblem is the sign on a counter, such as "bolt".
type Emblem string

// Emblems lists those that a character may have. The last, "initials", is letters in place of a sign.
func Emblems() []Emblem {
	return []Emblem{
		"anchor", "arrow", "atom", "bolt", "bomb", "claw", "coin", "crown", "drop", "eye", "fish", "fist", "flame",
		"gear", "gem", "ghost", "hammer", "helmet", "leaf", "magnet", "mask", "moon", "mountain", "note", "person",
		"robot", "rocket", "shield", "skull", "snowflake", "speed", "spiral", "star", "sun", "sword", "target",
		"wave", "web", "wind", "wing", "initials",
	}
}
