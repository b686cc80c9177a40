package hero

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"knockback/rules/command"
	"knockback/rules/event"
	"knockback/rules/internal/board"
	"knockback/rules/internal/form"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/syntax"
	"knockback/rules/internal/table"
	"knockback/rules/internal/words"
)

// A Power adds to the sheet while it is on.
type Power struct {
	Name string         `json:"name"`
	END  int            `json:"end,omitempty"`
	Adds []board.Amount `json:"adds,omitempty"`
	Slot
}

// A Slot is a share of a multipower's reserve.
type Slot struct {
	Pool   string `json:"pool,omitempty"`
	Points int    `json:"points,omitempty"`
}

// figures are the numbers of a sheet that can be added to, by key.
func (s *Sheet) figures() map[string]*int {
	return map[string]*int{
		"str": &s.STR, "dex": &s.DEX, "con": &s.CON, "int": &s.INT, "ego": &s.EGO, "pre": &s.PRE, "com": &s.COM, "spd": &s.SPD, "rec": &s.REC,
		"stun": &s.FullStun, "body": &s.FullBody, "end": &s.FullEnd, "pd": &s.PD, "ed": &s.ED, "rpd": &s.RPD, "red": &s.RED,
		"ocv": &s.OCV, "dcv": &s.DCV, "omcv": &s.OMCV, "dmcv": &s.DMCV, "running": &s.Running, "swimming": &s.Swimming, "leaping": &s.Leaping,
		"flight": &s.Flight, "gliding": &s.Gliding, "teleport": &s.Teleport, "tunneling": &s.Tunneling, "mass": &s.Mass,
		"knockback_resistance": &s.KnockbackResistance, "mental_defense": &s.MentalDefense, "flash_defense": &s.FlashDefense,
		"tunnel_def": &s.TunnelDef, "size": &s.Size, "acrobatics": &s.Acrobatics, "per": &s.PER, "levels": &s.Levels, "regeneration": &s.Regeneration,
	}
}

var figureKeys = slices.Sorted(maps.Keys(new(Sheet).figures()))

func isDistance(key string) bool { return key == "knockback_resistance" || modeNamed(key) != nil }

// readAdds reads amounts to add, in the units that the sheet keeps.
func (f *Fight) readAdds(keys *form.Form) (adds []board.Amount) {
	for _, key := range figureKeys {
		if !keys.Has(key) {
			continue
		}
		var amount int
		switch _, plain := form.Number(keys.Text(key, "")); {
		case isDistance(key) && plain && !f.Metres:
			amount = 2 * keys.Int(key, 0, -form.LongestDistance, form.LongestDistance)
		case isDistance(key) && !plain:
			amount = keys.Metres(key, 0, 1)
		default:
			amount = keys.Int(key, 0, -heaviest, heaviest)
		}
		if key == "knockback_resistance" {
			amount /= 2
		}
		adds = append(adds, board.Amount{Of: key, By: amount})
	}
	keys.Close()
	return adds
}

func (f *Fight) readPowers(s *Sheet, keys *form.Form) (on []string) {
	for _, power := range keys.Tables("power", mostAttacks) {
		power.Need("name", `"Force field"`)
		p := Power{Name: power.Name("name", ""), END: power.Int("end", 0, 0, largest), Adds: f.readAdds(power.Table("adds")), Slot: s.readSlot(power, 0)}
		if s.power(p.Name) != nil {
			power.Fault("name", "there is already a power called %s", p.Name)
		}
		if s.Powers = append(s.Powers, p); power.Bool("on", false) {
			if err := s.checkPool(on, p.Name, p.Slot); err != nil {
				power.Fault("on", "%v", err)
			}
			on = append(on, p.Name)
		}
		power.Close()
	}
	return on
}

func readPools(keys *form.Form) (pools []board.Amount) {
	for _, name := range keys.Keys() {
		typed, _ := keys.Get(name)
		pools = append(pools, board.Amount{Of: typed.Key, By: keys.Int(name, 0, 0, largest)})
	}
	return pools
}

func (s *Sheet) readSlot(keys *form.Form, usualPoints int) Slot {
	var names []string
	for _, pool := range s.Pools {
		names = append(names, pool.Of)
	}
	slot := Slot{Pool: keys.Choice("pool", "", names...), Points: keys.Int("points", usualPoints, 0, largest)}
	if slot.Pool == "" {
		return Slot{}
	}
	return slot
}

func (s *Sheet) power(name string) *Power {
	if i := slices.IndexFunc(s.Powers, func(p Power) bool { return strings.EqualFold(p.Name, name) }); i >= 0 {
		return &s.Powers[i]
	}
	return nil
}

// checkPool refuses a slot that would overdraw its reserve, beside the powers that are on.
func (s *Sheet) checkPool(on []string, name string, slot Slot) error {
	i := slices.IndexFunc(s.Pools, func(pool board.Amount) bool { return pool.Of == slot.Pool })
	if i < 0 {
		return nil
	}
	free, users := s.Pools[i].By, []string(nil)
	for _, p := range s.Powers {
		if p.Pool == slot.Pool && slices.Contains(on, p.Name) {
			free, users = free-p.Points, append(users, p.Name)
		}
	}
	switch {
	case slot.Points <= free:
		return nil
	case len(users) == 0:
		return refuse.Cannot("%s needs %d points of %s, which has only %d.", name, slot.Points, slot.Pool, free)
	}
	return refuse.Cannot("%s needs %d points of %s, and %d are free while %s is on.", name, slot.Points, slot.Pool, free, form.Listed(users, "and"))
}

// refigure works a sheet out afresh from its base, the powers that are on and the GM's effects.
// What has been lost of STUN, BODY and END stays lost as their maximums move.
func (c *Character) refigure() {
	var adds []board.Amount
	for _, p := range c.Base.Powers {
		if slices.Contains(c.On, p.Name) {
			adds = append(adds, p.Adds...)
		}
	}
	for _, effect := range c.Effects {
		adds = append(adds, effect.Adds...)
	}
	s := *c.Base
	figures := s.figures()
	for _, add := range adds {
		*figures[add.Of] += add.By
	}
	for _, add := range adds {
		least, most := 0, largest
		switch {
		case add.Of == "size" || add.Of == "per":
			least = -largest
		case add.Of == "spd":
			least, most = 1, table.Segments
		case add.Of == "mass":
			most = heaviest
		case add.Of == "str" || add.Of == "pre":
			most = highest
		case isDistance(add.Of):
			most = 2 * form.LongestDistance
		}
		*figures[add.Of] = max(least, min(*figures[add.Of], most))
	}
	was := cmp.Or(c.Sheet, &Sheet{})
	c.Stun += s.FullStun - was.FullStun
	c.Body += s.FullBody - was.FullBody
	end := c.End - c.EndShort + s.FullEnd - was.FullEnd
	c.End, c.EndShort = max(0, end), max(0, -end)
	if c.Sheet = &s; c.OCVLevels+c.DCVLevels > s.Levels {
		c.OCVLevels, c.DCVLevels = 0, 0
	}
}

// changed follows a change to what is added to a sheet.
func (f *Fight) changed(c *Character) {
	flew, stun, body, spd := c.Flight+c.Gliding > 0, c.Stun, c.Body, c.SPD
	c.refigure()
	f.changeSpeed(c, spd)
	switch {
	case c.Stun < stun && c.Stun <= 0 && !c.Is(table.Unconscious):
		f.knockOut(c)
		f.topple(c)
	case c.Stun > stun:
		f.wake(c)
	}
	switch {
	case c.Body < body:
		f.bleed(c)
	case c.Body > body && c.Body > f.Damage.DyingAt:
		c.Cease(table.Dying)
	}
	if flew && c.Flight+c.Gliding == 0 && c.Is(table.Flying) && !slices.Contains(f.falling, c) {
		if f.Board.Aloft(c.Place()) {
			f.topple(c)
		} else {
			c.Cease(table.Flying)
			f.fall(c, true)
		}
	}
}

func (f *Fight) switchPower(cmd *syntax.Command) error {
	c := f.who(cmd)
	p, on := c.Sheet.power(cmd.Args[1].Text), cmd.Args[2].Text == "on"
	switch err := f.checkReady(c); {
	case err != nil:
		return err
	case slices.Contains(c.On, p.Name) == on:
		return refuse.Cannot("%s's %s is already %s.", c.Name, p.Name, cmd.Args[2].Text)
	case !on:
		f.switchOff(c, func(other *Power) bool { return other.Name == p.Name })
		return nil
	}
	if err := c.checkPool(c.On, p.Name, p.Slot); err != nil {
		return err
	}
	c.On = append(slices.Clip(c.On), p.Name)
	f.Note(event.Power, c, "%s switches %s on: %s.", c, p.Name, f.describeAdds(p.Adds)).
		PublicAs("%s switches %s on.", c, p.Name)
	f.Cue(event.Cue{Motion: event.Say, Who: c.Name, Label: p.Name})
	f.changed(c)
	f.spend(c, event.Terms{}.Add(p.END, "for "+p.Name), upkeepRule)
	return nil
}

const upkeepRule = "A power costs its END on switching on, and as each later phase begins."

func (f *Fight) switchOff(c *Character, which func(*Power) bool) {
	for i := range c.Powers {
		if p := &c.Powers[i]; slices.Contains(c.On, p.Name) && which(p) {
			c.On = slices.DeleteFunc(slices.Clone(c.On), func(name string) bool { return name == p.Name })
			c.Failing = slices.DeleteFunc(slices.Clone(c.Failing), func(name string) bool { return name == p.Name })
			f.Note(event.Power, c, "%s's %s goes off.", c, p.Name).Private()
			f.changed(c)
		}
	}
}

// upkeep pays for the powers that are on, and ends the effects that lasted until this phase.
func (f *Fight) upkeep(c *Character) {
	f.expire(c, "phase")
	var cost event.Terms
	for _, name := range c.On {
		cost = cost.Plus(c.Sheet.power(name).END, "for "+name)
	}
	f.spend(c, cost, upkeepRule)
}

func (f *Fight) setLevels(cmd *syntax.Command) error {
	c, ocv, dcv := f.who(cmd), cmd.Number("ocv"), cmd.Number("dcv")
	if err := f.checkReady(c); err != nil {
		return err
	}
	if ocv+dcv > c.Levels {
		return refuse.Cannot("%s has %s, not %d.", c.Name, words.Plural(c.Levels, "skill level"), ocv+dcv)
	}
	c.OCVLevels, c.DCVLevels = ocv, dcv
	f.Note(event.Levels, c, "%s sets skill levels: +%d OCV, +%d DCV.", c, ocv, dcv).Private()
	return nil
}

// failPowers switches off the powers that cost END, of those who have been Stunned or knocked out.
func (f *Fight) failPowers() {
	for _, c := range f.those(func(c *Character) bool { return len(c.Failing) > 0 }) {
		f.switchOff(c, func(p *Power) bool { return slices.Contains(c.Failing, p.Name) })
		c.Failing = nil
	}
}

// levelsOrder puts that many levels into OCV, and the rest into DCV.
func (c *Character) levelsOrder(ocv int) command.Command {
	return c.Does("levels").With("ocv", command.Number(ocv)).With("dcv", command.Number(c.Levels-ocv))
}
