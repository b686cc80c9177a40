package throw

import (
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/phase"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/table"
)

// Check refuses a throw, wherever it is aimed.
func Check(f *fight.Fight, c, thrown *fight.Character, push int) error {
	var may error
	switch {
	case thrown == c:
		may = refuse.Cannot("%s cannot throw themselves.", c.Name)
	case c.Is(table.Desolid) || thrown.Is(table.Desolid):
		may = refuse.Cannot("Nobody who is desolid can throw or be thrown.")
	case c.Opposes(thrown.Counter) && c.Grip != thrown.ID && thrown.Rides != c.ID+1:
		may = refuse.Cannot("%s must grab %s before throwing them.", c.Name, thrown.Name)
	default:
		may = refuse.First(checkFooting(c, thrown), checkStrength(throwingSTR(c, thrown)+push, thrown))
	}
	return refuse.First(f.CheckReady(c), f.CheckPush(push), may,
		phase.CheckTime(f, c, 1, "A throw"), phase.CheckPeace(f, c), f.Unless(checkNear(f, c, thrown)))
}

func checkFooting(c, thrown *fight.Character) error {
	if c.Rides == thrown.ID+1 && !c.Aboard() {
		return refuse.Cannot("%s cannot throw %s while being carried by them.", c.Name, thrown.Name)
	}
	return nil
}

func checkStrength(str int, thrown *fight.Character) error {
	if Range(str, thrown.Mass) < 1 {
		return refuse.Cannot("STR %d is too little to throw %s, who weighs %d kg.", str, thrown.Name, thrown.Mass)
	}
	return nil
}

func checkNear(f *fight.Fight, c, thrown *fight.Character) error {
	if c.Grip != thrown.ID && !f.Touching(c.Counter, thrown.Counter) {
		return refuse.OutOfReach("%s must be next to %s to throw them.", c.Name, thrown.Name)
	}
	return nil
}

// CheckObject refuses a throw of an object, wherever it is aimed.
func CheckObject(f *fight.Fight, c *fight.Character, section, push int) error {
	object := f.Board.Section(section)
	var may error
	switch {
	case c.Holds != section+1:
		may = refuse.Cannot("%s must pick %s up before throwing it.", c.Name, f.WallName(section))
	case Range(c.STR+push, object.Mass) < 1:
		may = refuse.Cannot("STR %d is too little to throw %s, which weighs %d kg.",
			c.STR+push, f.WallName(section), object.Mass)
	}
	return refuse.First(f.CheckReady(c), f.CheckPush(push), may, phase.CheckTime(f, c, 1, "A throw"), phase.CheckPeace(f, c))
}
