package panel

// What is said of the features that several buttons and menus lead to.
const (
	SimulateHelp  = "Bots play this scene hundreds of times, to show who wins and why."
	SuggestHelp   = "Shows what a bot would do, and why. You may take it or leave it."
	TableViewHelp = "For a screen that the players see: no hidden characters, " +
		"and no bars, odds or damage for the GM’s sides."
)
