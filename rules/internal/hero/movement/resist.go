package movement

import (
	"knockback/rules/event"
	"knockback/rules/internal/hero/edition"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/pace"
	"knockback/rules/internal/hero/phase"
	"knockback/rules/internal/hero/wound"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/syntax"
	"knockback/rules/internal/table"
)

// Resist sets some of a character's flight, or their STR, against knockback, until their next phase.
func Resist(f *fight.Fight, cmd *syntax.Command) error {
	c, cells := f.Who(cmd), cmd.Args[1].Number
	if err := f.CheckReady(c); err != nil {
		return err
	}
	if cmd.Text("by") == "str" {
		return lean(f, c, cells, cmd)
	}
	if c.Flight == 0 || cells > c.Flight/2 {
		return refuse.Cannot("%s has %s of flight, and cannot resist with %s.",
			c.Name, f.Length(c.Flight/2), f.Length(cells))
	}
	was := c.Resist
	c.AnnounceResist(cells)
	if err := f.Unless(checkFlightLeft(f, c)); err != nil {
		return err
	}
	price := func(cells int) int { return min(cells, max(1, edition.RoundDown(cells, f.Movement.CellsPerEND))) }
	f.Announce(c, "Resisting", "%s braces against knockback with %s of flight.", c, f.Length(cells)).Private()
	wound.Spend(f, c, event.Terms{}.AddIf(c.Tires("flight"), max(0, price(cells)-price(was)), "for resisting"),
		"Flight spent on resisting costs END as a move of that length does.")
	return nil
}

// checkFlightLeft refuses to resist with flight that has already been flown.
func checkFlightLeft(f *fight.Fight, c *fight.Character) error {
	rate, _ := pace.Rate(f, c, table.Flight, pace.Of(c))
	switch {
	case c.Mode == table.Flight.Name && c.Path.Cost > rate:
		return refuse.TooFar("%s has already flown %s, and resisting with %s would leave %s.",
			c.Name, f.Length(c.Path.Cost), f.Length(c.Resist), f.Length(rate))
	case c.Phase.Used+pace.PathHalves(f, c) > fight.HalvesInPhase:
		return refuse.NoTime("Resisting with %s would make %s's flight a full move, "+
			"and half the phase is already used.",
			f.Length(c.Resist), c.Name)
	}
	return nil
}

// STRPerCell is what it takes to hold against a cell of knockback.
const STRPerCell = 5

// lean sets STR against blows from one side, for half a phase.
func lean(f *fight.Fight, c *fight.Character, cells int, cmd *syntax.Command) error {
	toward, given := cmd.Key("toward")
	switch str := STRPerCell * cells; {
	case !given || toward.Steps[0].Rise() != 0:
		return refuse.Syntax("Resisting by STR needs the heading that the blow will come from, such as toward=N.")
	case cells == 0 || str > c.STR:
		return refuse.Cannot("Resisting takes %d STR for each %s, and %s has STR %d.",
			STRPerCell, f.Length(1), c.Name, c.STR)
	}
	if err := phase.TakeHalf(f, c, "Resisting by STR"); err != nil {
		return err
	}
	c.Stance.Leans, c.Stance.Toward = cells, toward.Steps[0]
	f.Note(event.Stance, c, "%s digs in against %s of knockback from the %s.", c, f.Length(cells), c.Stance.Toward).
		PublicAs("%s digs in, facing %s.", c, c.Stance.Toward)
	f.Because("It holds until the next phase, against blows from that heading or one next to it.")
	wound.Spend(f, c, f.StrengthCost(c, STRPerCell*cells, 0), wound.StrengthRule)
	return nil
}
