// Package reader reads a sheet's keys, and labels them for the editor.
package reader

import (
	"slices"

	"knockback/rules/internal/form"
	"knockback/rules/internal/hero/edition"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/sheet"
	"knockback/rules/internal/hero/wound"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/space"
	"knockback/rules/scenario"
)

// Sheet reads a character's keys.
func Sheet(f *fight.Fight, counter *table.Counter, keys *form.Form) {
	c, s := f.Of(counter), &sheet.Sheet{}
	readCharacteristics(f, s, keys)
	readBuild(s, keys)
	readRates(f, s, keys)
	readTalents(s, keys)
	s.Pools = readPools(keys.Table("pools"))
	readProtections(&s.Protections, keys)
	readReserves(s, keys)
	readAttacks(f, s, keys)
	on := readPowers(f, s, keys)
	readSkills(s, keys)
	resist, fresh := keys.Cells("resist", 0), c.Base == nil
	if !fresh {
		// Only a power that is new to the sheet starts as it says; the others stay as they are.
		added := slices.DeleteFunc(on, func(name string) bool { return c.Base.Power(name) != nil })
		on = append(slices.DeleteFunc(slices.Clone(c.On), func(name string) bool { return s.Power(name) == nil }), added...)
	}
	if !fresh && s.Wheeled != c.Vehicle {
		changeKind(f, c)
	}
	c.Base, c.On, c.Vehicle = s, on, s.Wheeled
	if fresh {
		c.Refigure(f.Edition)
		c.Shape, c.Clings = c.ShapeFor(c.Sheet), c.Clinging
		c.AnnounceResist(resist)
	} else {
		wound.SheetChanged(f, c)
	}
	if resist > c.Flight/2 {
		keys.FaultIs("resist", "%s, but the character has only %s of flight", f.Length(resist), f.Length(c.Flight/2))
	}
}

// changeKind readies someone whom an edit makes a vehicle, or a vehicle that it makes someone.
func changeKind(f *fight.Fight, c *fight.Character) {
	for _, passenger := range append(f.Passengers(c.Counter), c.Counter) {
		space.Dismount(f.Table, passenger, c.Place())
	}
	c.Cease(table.Felled | table.Holding | table.Wrecked)
	f.Waiting = slices.DeleteFunc(slices.Clone(f.Waiting), func(id int) bool { return id == c.ID })
	if f.Timing.Actor == c.ID {
		f.Timing.Actor = table.Nobody
	}
}

func readCharacteristics(f *fight.Fight, s *sheet.Sheet, keys *form.Form) {
	primary := func(key string) int { return keys.Int(key, 10, 0, sheet.Highest) }
	s.STR, s.DEX, s.CON, s.INT = primary("str"), primary("dex"), primary("con"), primary("int")
	s.EGO, s.PRE, s.COM = primary("ego"), primary("pre"), primary("com")
	s.FullBody = keys.Int("body", 10, 1, sheet.Largest)

	usual := f.Defaults
	figured := func(key string, flat, worked, least, most int) int {
		if usual.Figured {
			flat = worked
		}
		return keys.Int(key, min(flat, most), least, most)
	}
	s.PD = figured("pd", usual.Defense, edition.RoundUp(s.STR, 5), 0, sheet.Largest)
	s.ED = figured("ed", usual.Defense, edition.RoundUp(s.CON, 5), 0, sheet.Largest)
	s.SPD = figured("spd", usual.SPD, 1+s.DEX/10, 1, table.Segments)
	s.REC = figured("rec", usual.REC, edition.RoundUp(s.STR, 5)+edition.RoundUp(s.CON, 5), 0, sheet.Largest)
	s.FullEnd = figured("end", usual.END, 2*s.CON, 0, sheet.Largest)
	stun := s.FullBody + edition.RoundUp(s.STR, 2) + edition.RoundUp(s.CON, 2)
	s.FullStun = figured("stun", usual.Stun, stun, 1, sheet.Largest)
	s.OCV = figured("ocv", usual.CV, edition.RoundUp(s.DEX, 3), 0, sheet.Highest)
	s.DCV = figured("dcv", usual.CV, edition.RoundUp(s.DEX, 3), 0, sheet.Highest)
	s.OMCV = figured("omcv", usual.CV, edition.RoundUp(s.EGO, 3), 0, sheet.Highest)
	s.DMCV = figured("dmcv", usual.CV, edition.RoundUp(s.EGO, 3), 0, sheet.Highest)
	s.RPD, s.RED = keys.Int("rpd", 0, 0, sheet.Largest), keys.Int("red", 0, 0, sheet.Largest)
	if s.RPD > s.PD {
		keys.Warn("rpd", "rpd %d is more than pd %d; pd is the total, with the resistant part in it", s.RPD, s.PD)
	}
	if s.RED > s.ED {
		keys.Warn("red", "red %d is more than ed %d; ed is the total, with the resistant part in it", s.RED, s.ED)
	}
}

// The usual size of a vehicle.
const (
	usualLength = 2
	usualSeats  = 4
	mostSeats   = 500
)

func readBuild(s *sheet.Sheet, keys *form.Form) {
	const onlyVehicles = "length and seats are a vehicle's; add vehicle = true"
	s.Span, s.Tall = table.ReadBuild(keys)
	s.Wheeled = keys.Bool("vehicle", false)
	length, seats := table.ReadLength(keys, usualLength), keys.Int("seats", usualSeats, 0, mostSeats)
	keys.OnlyIf(s.Wheeled, "length", "seats")
	if s.Wheeled {
		s.Length, s.Seats = length, seats
	}
	switch {
	case s.Length > 1 && s.Span > 1:
		keys.Warn("span", "a vehicle is one cell wide, unless its length is 1")
	case !s.Wheeled && keys.Has("length"):
		keys.Warn("length", onlyVehicles)
	case !s.Wheeled && keys.Has("seats"):
		keys.Warn("seats", onlyVehicles)
	}
}

func readRates(f *fight.Fight, s *sheet.Sheet, keys *form.Form) {
	distance := func(key string, cells int) int {
		if f.Metres {
			return keys.Metres(key, 2*cells, 1)
		}
		return 2 * keys.Cells(key, cells)
	}
	leaping := f.Defaults.Leaping
	if f.Defaults.Figured {
		leaping = edition.RoundUp(s.STR, 5)
	}
	swimming := f.Defaults.Swimming
	if s.Wheeled {
		leaping, swimming = 0, 0
	}
	s.Running, s.Swimming = distance("running", f.Defaults.Running), distance("swimming", swimming)
	s.Leaping, s.Flight, s.Gliding = distance("leaping", leaping), distance("flight", 0), distance("gliding", 0)
	s.Teleport, s.Tunneling = distance("teleport", 0), distance("tunneling", 0)
	s.Swinging = distance("swinging", 0)
	s.KnockbackResistance = distance("knockback_resistance", 0) / 2
}

func readTalents(s *sheet.Sheet, keys *form.Form) {
	s.Mass = keys.Int("mass", sheet.UsualMass, 0, sheet.Heaviest)
	s.MentalDefense = keys.Int("mental_defense", 0, 0, sheet.Largest)
	s.FlashDefense = keys.Int("flash_defense", 0, 0, sheet.Largest)
	s.TunnelDef, s.Size = keys.Int("tunnel_def", 0, 0, sheet.Largest), keys.Int("size", 0, -100, 100)
	s.Acrobatics, s.PER = keys.Int("acrobatics", 0, 0, 100), keys.Int("per", 0, -100, 100)
	s.Levels, s.Regeneration = keys.Int("levels", 0, 0, 100), keys.Int("regeneration", 0, 0, sheet.Highest)
	switches := s.Switches()
	for _, key := range sheet.SwitchKeys {
		*switches[key] = keys.Bool(key, false)
	}
	s.Breathes, s.Immune = readChoices(keys, "breathes", airless), readEffects(keys, "immune")
	s.KnockbackExtra, s.Reach = keys.Cells("knockback_extra", 0), keys.Cells("reach", 1)
	s.Initiative, s.Teamwork = keys.Int("initiative", 0, -sheet.Highest, sheet.Highest), keys.Int("teamwork", 0, 0, 100)
	s.NoncombatMultiple = keys.Int("noncombat_multiple", 0, 1, sheet.Largest)
	s.RegenerationTurns = keys.Int("regeneration_turns", 0, 1, sheet.Largest)
	s.Tireless = readChoices(keys, "tireless", efforts)
}

var (
	airless = []string{"underwater", "smoke", "vacuum"}
	efforts = []string{"str", "running", "swimming", "leaping", "flight", "gliding", "teleport", "tunneling", "swinging"}
)

// readChoices reads a list of fixed words.
func readChoices(keys *form.Form, key string, choices []string) (chosen []string) {
	for _, word := range keys.Texts(key) {
		choice, known := form.Match(word, choices)
		if !known {
			keys.Fault(key, "%s has %q; %s", key, word, form.Offer(word, choices))
			continue
		}
		chosen = append(chosen, choice)
	}
	return chosen
}

// readEffects reads a list of special effects, which may be any words.
func readEffects(keys *form.Form, key string) (effects []string) {
	for _, word := range keys.Texts(key) {
		effects = append(effects, scenario.Fold(word))
	}
	return effects
}
