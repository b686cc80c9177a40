package hero

import (
	"slices"
	"strings"

	"knockback/rules/internal/board"
	"knockback/rules/internal/dice"
	"knockback/rules/internal/form"
	"knockback/rules/internal/setup"
	"knockback/rules/internal/table"
	"knockback/rules/scenario"
)

const (
	// highest bounds a characteristic: STR 1000 is the limit of 200 dice.
	highest = 5 * dice.Most
	// largest bounds the other figures.
	largest     = 100_000
	usualMass   = 100
	heaviest    = 1_000_000_000
	mostAttacks = 100
)

// A Sheet is a character's figures, with every default worked out.
type Sheet struct {
	STR int `json:"str"`
	DEX int `json:"dex"`
	CON int `json:"con"`
	INT int `json:"int"`
	EGO int `json:"ego"`
	PRE int `json:"pre"`
	COM int `json:"com"`
	SPD int `json:"spd"`
	REC int `json:"rec"`

	FullStun int `json:"stun"`
	FullBody int `json:"body"`
	FullEnd  int `json:"end"`

	PD   int `json:"pd"`
	ED   int `json:"ed"`
	RPD  int `json:"rpd"`
	RED  int `json:"red"`
	OCV  int `json:"ocv"`
	DCV  int `json:"dcv"`
	OMCV int `json:"omcv"`
	DMCV int `json:"dmcv"`

	// Rates are in metres, because an odd one matters to a half move.
	Running   int `json:"running"`
	Swimming  int `json:"swimming"`
	Leaping   int `json:"leaping"`
	Flight    int `json:"flight"`
	Gliding   int `json:"gliding"`
	Teleport  int `json:"teleport"`
	Tunneling int `json:"tunneling"`

	Mass                int      `json:"mass"`
	KnockbackResistance int      `json:"knockback_resistance"`
	MentalDefense       int      `json:"mental_defense"`
	FlashDefense        int      `json:"flash_defense"`
	TunnelDef           int      `json:"tunnel_def"`
	Size                int      `json:"size"`
	Acrobatics          int      `json:"acrobatics"`
	PER                 int      `json:"per"`
	NightVision         bool     `json:"night_vision"`
	Breathes            []string `json:"breathes"`
	Immune              []string `json:"immune"`
	Attacks             []Attack `json:"attacks"`

	Powers       []Power        `json:"powers"`
	Pools        []board.Amount `json:"pools"`
	Levels       int            `json:"levels"`
	Regeneration int            `json:"regeneration"`
	Minion       bool           `json:"minion"`
}

// normal is the kind of a plain blow. Each kind is an effect.
const normal = "normal"

// An Attack is a power or weapon on a sheet.
type Attack struct {
	Name   string    `json:"name"`
	Kind   string    `json:"kind"`
	Dice   dice.Dice `json:"dice"`
	Energy bool      `json:"energy,omitempty"`
	Ranged bool      `json:"ranged,omitempty"`
	// END is negative if it follows from the dice.
	END         int    `json:"end"`
	Martial     bool   `json:"martial,omitempty"`
	AddSTR      bool   `json:"add_str,omitempty"`
	Piercing    bool   `json:"piercing,omitempty"`
	NoKnockback bool   `json:"no_knockback,omitempty"`
	Effect      string `json:"effect,omitempty"`
	// Area covers the cells within Radius, which may be 0.
	Area   bool `json:"area,omitempty"`
	Radius int  `json:"radius,omitempty"`
	// An Explosion has a damage class less for each cell from its centre.
	Explosion bool `json:"explosion,omitempty"`
	// NoDefense does STUN only, and is stopped only by immunity.
	NoDefense bool `json:"no_defense,omitempty"`
	// Charges is 0 for no limit.
	Charges int `json:"charges,omitempty"`
	Slot
	// OCV and DCV are a martial manoeuvre's own. Floors says that a hit leaves the target prone.
	OCV    int  `json:"ocv,omitempty"`
	DCV    int  `json:"dcv,omitempty"`
	Floors bool `json:"floors,omitempty"`
	// STR is that of a grab which does not use the character's own.
	STR int `json:"str,omitempty"`
	// Makes and Clears change the terrain where it lands.
	Makes  board.Kind `json:"makes,omitempty"`
	Clears board.Kind `json:"clears,omitempty"`
	// A barrier has Length sections of Def and Body.
	Length int `json:"length,omitempty"`
	Def    int `json:"def,omitempty"`
	Body   int `json:"body,omitempty"`
	// Settings hold what only its effect knows of.
	Settings []Setting `json:"settings,omitempty"`
}

// A Setting is the value of one of an effect's own keys.
type Setting struct {
	Key    string `json:"key"`
	Number int    `json:"number,omitempty"`
	Word   string `json:"word,omitempty"`
}

// Setting finds what an effect has read into the attack.
func (a *Attack) Setting(key string) Setting {
	for _, setting := range a.Settings {
		if setting.Key == key {
			return setting
		}
	}
	return Setting{}
}

// ReadSheet reads a character's keys.
func (f *Fight) ReadSheet(counter *table.Counter, keys *form.Form) {
	c, s := f.of(counter), &Sheet{}
	f.readCharacteristics(s, keys)
	f.readRates(s, keys)
	readTalents(s, keys)
	s.Pools = readPools(keys.Table("pools"))
	for _, attack := range keys.Tables("attack", mostAttacks) {
		s.Attacks = append(s.Attacks, f.readAttack(s, attack))
	}
	on := f.readPowers(s, keys)
	resist, fresh := keys.Cells("resist", 0), c.Base == nil
	if !fresh {
		on = slices.DeleteFunc(slices.Clone(c.On), func(name string) bool { return s.power(name) == nil })
	}
	c.Base, c.On = s, on
	if fresh {
		c.refigure()
		c.announceResist(resist)
	} else {
		f.changed(c)
	}
	if resist > c.Flight/2 {
		keys.FaultIs("resist", "%s, but the character has only %s of flight", f.Length(resist), f.Length(c.Flight/2))
	}
}

func (f *Fight) readCharacteristics(s *Sheet, keys *form.Form) {
	primary := func(key string) int { return keys.Int(key, 10, 0, highest) }
	s.STR, s.DEX, s.CON, s.INT = primary("str"), primary("dex"), primary("con"), primary("int")
	s.EGO, s.PRE, s.COM, s.FullBody = primary("ego"), primary("pre"), primary("com"), keys.Int("body", 10, 1, largest)

	usual := f.Defaults
	figured := func(key string, flat, worked, least, most int) int {
		if usual.Figured {
			flat = worked
		}
		return keys.Int(key, min(flat, most), least, most)
	}
	s.PD = figured("pd", usual.Defense, roundUp(s.STR, 5), 0, largest)
	s.ED = figured("ed", usual.Defense, roundUp(s.CON, 5), 0, largest)
	s.SPD = figured("spd", usual.SPD, 1+s.DEX/10, 1, table.Segments)
	s.REC = figured("rec", usual.REC, roundUp(s.STR, 5)+roundUp(s.CON, 5), 0, largest)
	s.FullEnd = figured("end", usual.END, 2*s.CON, 0, largest)
	s.FullStun = figured("stun", usual.Stun, s.FullBody+roundUp(s.STR, 2)+roundUp(s.CON, 2), 1, largest)
	s.OCV = figured("ocv", usual.CV, roundUp(s.DEX, 3), 0, highest)
	s.DCV = figured("dcv", usual.CV, roundUp(s.DEX, 3), 0, highest)
	s.OMCV = figured("omcv", usual.CV, roundUp(s.EGO, 3), 0, highest)
	s.DMCV = figured("dmcv", usual.CV, roundUp(s.EGO, 3), 0, highest)
	s.RPD, s.RED = keys.Int("rpd", 0, 0, largest), keys.Int("red", 0, 0, largest)
	if s.RPD > s.PD {
		keys.Warn("rpd", "rpd %d is more than pd %d; pd is the total, with the resistant part in it", s.RPD, s.PD)
	}
	if s.RED > s.ED {
		keys.Warn("red", "red %d is more than ed %d; ed is the total, with the resistant part in it", s.RED, s.ED)
	}
}

func (f *Fight) readRates(s *Sheet, keys *form.Form) {
	distance := func(key string, cells int) int {
		if f.Metres {
			return keys.Metres(key, 2*cells, 1)
		}
		return 2 * keys.Cells(key, cells)
	}
	leaping := f.Defaults.Leaping
	if f.Defaults.Figured {
		leaping = roundUp(s.STR, 5)
	}
	s.Running, s.Swimming = distance("running", f.Defaults.Running), distance("swimming", f.Defaults.Swimming)
	s.Leaping, s.Flight, s.Gliding = distance("leaping", leaping), distance("flight", 0), distance("gliding", 0)
	s.Teleport, s.Tunneling = distance("teleport", 0), distance("tunneling", 0)
	s.KnockbackResistance = distance("knockback_resistance", 0) / 2
}

func readTalents(s *Sheet, keys *form.Form) {
	s.Mass = keys.Int("mass", usualMass, 0, heaviest)
	s.MentalDefense, s.FlashDefense = keys.Int("mental_defense", 0, 0, largest), keys.Int("flash_defense", 0, 0, largest)
	s.TunnelDef, s.Size = keys.Int("tunnel_def", 0, 0, largest), keys.Int("size", 0, -100, 100)
	s.Acrobatics, s.PER = keys.Int("acrobatics", 0, 0, 100), keys.Int("per", 0, -100, 100)
	s.Levels, s.Regeneration = keys.Int("levels", 0, 0, 100), keys.Int("regeneration", 0, 0, highest)
	s.Minion = keys.Bool("minion", false)
	s.NightVision = keys.Bool("night_vision", false)
	airless := []string{"underwater", "smoke", "vacuum"}
	for _, word := range keys.Texts("breathes") {
		kind, known := form.Match(word, airless)
		if !known {
			keys.Fault("breathes", "breathes has %q; %s", word, form.Offer(word, airless))
		}
		s.Breathes = append(s.Breathes, kind)
	}
	for _, effect := range keys.Texts("immune") {
		s.Immune = append(s.Immune, scenario.Fold(effect))
	}
}

func (f *Fight) readAttack(s *Sheet, keys *form.Form) Attack {
	keys.Need("name", `"Blast"`)
	defense := keys.Choice("defense", "pd", "pd", "ed", "none")
	a := Attack{
		Energy:      defense == "ed",
		NoDefense:   defense == "none",
		Name:        keys.Name("name", ""),
		Kind:        ReadKind(keys),
		Dice:        setup.ReadDice(keys, "dice"),
		Ranged:      keys.Bool("ranged", false),
		END:         keys.Int("end", -1, 0, largest),
		Martial:     keys.Bool("martial", false),
		AddSTR:      keys.Bool("add_str", false),
		Piercing:    keys.Bool("piercing", false),
		NoKnockback: !keys.Bool("knockback", true),
		Effect:      scenario.Fold(keys.Text("effect", "")),
	}
	readEffect(keys, &a)
	f.readAttackTraits(&a, keys)
	readShape(f.Edition, keys, &a)
	readLimits(f.Edition, s, keys, &a)
	if a.END < 0 {
		// Read again, so that a form shows the END that applies when none is given.
		keys.Int("end", f.ownEND(s, &a, a.Dice), 0, largest)
	} else {
		keys.Usually("end", "auto")
	}
	if !effectOf(&a).Diceless && a.Makes == 0 && a.Clears == 0 {
		keys.Need("dice", `"8d6"`)
	}
	if s.attack(a.Name) != nil {
		keys.Fault("name", "there is already an attack called %s", a.Name)
	}
	keys.Arrange(attackOrder...)
	keys.Close()
	return a
}

// attackOrder is that of an attack's form. Any other key comes after these.
var attackOrder = strings.Fields(`defense name kind dice ranged end martial add_str piercing knockback effect
	radius length def body ocv dcv prone str charges makes clears explosion pool points`)

func (f *Fight) readAttackTraits(a *Attack, keys *form.Form) {
	var ocv, dcv int
	if usual := effectOf(a).CV; usual != nil {
		ocv, dcv = usual(f.Edition)
	}
	a.OCV = keys.Int("ocv", ocv, -100, 100)
	a.DCV = keys.Int("dcv", dcv, -100, 100)
	a.Floors = keys.Bool("prone", false)
	a.Makes = board.KindNamed(keys.Choice("makes", "", board.KindNames...))
	a.Clears = board.KindNamed(keys.Choice("clears", "", board.KindNames...))
}

// attack finds an attack by name in any letter case, or nil.
func (s *Sheet) attack(name string) *Attack {
	for i := range s.Attacks {
		if strings.EqualFold(s.Attacks[i].Name, name) {
			return &s.Attacks[i]
		}
	}
	return nil
}

// doublings counts the full doublings of 100 kg.
func doublings(mass int) int {
	n := 0
	for ; mass >= 2*usualMass; mass /= 2 {
		n++
	}
	return n
}
