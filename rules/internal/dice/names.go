package dice

// The names by which rolls are typed, as in hit=11.
const (
	HitRoll        = "hit"
	BlockRoll      = "block"
	AcrobaticsRoll = "acrobatics"
	PlainRoll      = "roll"
	DamageRoll     = "damage"
	ImpactRoll     = "impact"
	MultiplierRoll = "multiplier"
	KnockbackRoll  = "knockback"
	BurnRoll       = "burn"
	ScatterRoll    = "scatter"
	LocationRoll   = "location"
	CheckRoll      = "check"
	RoundsRoll     = "rounds"
	AgilityRoll    = "agility"
	InitiativeRoll = "initiative"
)

// Names lists them all.
var Names = []string{
	HitRoll, BlockRoll, AcrobaticsRoll, PlainRoll, DamageRoll, ImpactRoll, MultiplierRoll, KnockbackRoll, BurnRoll,
	ScatterRoll, CheckRoll, RoundsRoll, AgilityRoll, InitiativeRoll, LocationRoll,
}
