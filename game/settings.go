package game

// Settings are what a user has chosen for every battle.
type Settings struct {
	// Scale is the size of the interface, in percent.
	Scale int `toml:"scale"`
	// Animate lets counters move rather than jump.
	Animate bool `toml:"animate"`
	// RealDice names the sides that roll their own dice, and GMSides those whose figures the table view hides.
	RealDice []string `toml:"real_dice"`
	GMSides  []string `toml:"gm_sides"`
}
