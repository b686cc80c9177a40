package sheet

import (
	"maps"
	"slices"
	"strings"

	"knockback/rules/internal/form"
)

// Figures are the numbers of a sheet that can be added to, by key.
func (s *Sheet) Figures() map[string]*int {
	return map[string]*int{
		"str": &s.STR, "dex": &s.DEX, "con": &s.CON, "int": &s.INT, "ego": &s.EGO, "pre": &s.PRE, "com": &s.COM,
		"spd": &s.SPD, "rec": &s.REC, "stun": &s.FullStun, "body": &s.FullBody, "end": &s.FullEnd,
		"pd": &s.PD, "ed": &s.ED, "rpd": &s.RPD, "red": &s.RED,
		"ocv": &s.OCV, "dcv": &s.DCV, "omcv": &s.OMCV, "dmcv": &s.DMCV,
		"running": &s.Running, "swimming": &s.Swimming, "leaping": &s.Leaping, "flight": &s.Flight,
		"gliding": &s.Gliding, "teleport": &s.Teleport, "tunneling": &s.Tunneling, "tunnel_def": &s.TunnelDef,
		"mass": &s.Mass, "knockback_resistance": &s.KnockbackResistance, "size": &s.Size,
		"mental_defense": &s.MentalDefense, "flash_defense": &s.FlashDefense,
		"acrobatics": &s.Acrobatics, "per": &s.PER, "levels": &s.Levels, "regeneration": &s.Regeneration,
		"pd_negation": &s.PDNegation, "ed_negation": &s.EDNegation, "mental_negation": &s.MentalNegation,
		"pd_reduction": &s.PDReduction, "ed_reduction": &s.EDReduction, "mental_reduction": &s.MentalReduction,
		"hardened_pd": &s.HardenedPD, "hardened_ed": &s.HardenedED, "power_defense": &s.PowerDefense,
		"knockback_extra": &s.KnockbackExtra, "reach": &s.Reach, "initiative": &s.Initiative, "teamwork": &s.Teamwork,
		"noncombat_multiple": &s.NoncombatMultiple, "regeneration_turns": &s.RegenerationTurns,
		"swinging": &s.Swinging, "span": &s.Span, "tall": &s.Tall,
	}
}

// FigureKeys are the keys of Figures, in a fixed order.
var FigureKeys = slices.Sorted(maps.Keys(new(Sheet).Figures()))

// IsDistance reports whether a figure is a length.
func IsDistance(key string) bool { return key == "knockback_resistance" || ModeNamed(key) != nil }

// InCells reports whether a figure is a length that is written in cells in every edition.
func InCells(key string) bool {
	return key == "reach" || key == "knockback_extra" || key == "span" || key == "tall"
}

// IsReduction reports whether a figure is one of which only the best counts.
func IsReduction(key string) bool { return strings.HasSuffix(key, "_reduction") }

// Switches are what a sheet either has or lacks, by key.
func (s *Sheet) Switches() map[string]*bool {
	return map[string]*bool{
		"night_vision": &s.NightVision, "minion": &s.Minion, "impenetrable": &s.Impenetrable,
		"automaton": &s.Automaton, "other_sense": &s.OtherSense, "invisible": &s.Invisible, "desolid": &s.Desolid,
		"clinging": &s.Clinging,
	}
}

// SwitchKeys are the keys of Switches, in a fixed order.
var SwitchKeys = slices.Sorted(maps.Keys(new(Sheet).Switches()))

// ReadReduction reads a share of Damage Reduction.
func ReadReduction(keys *form.Form, key string) int {
	share := keys.Int(key, 0, 0, 100)
	if share%25 != 0 || share == 100 {
		keys.Wrong(key, "25, 50 or 75")
		return 0
	}
	return share
}

// IsRate reports whether a figure is a rate of movement, which a sheet keeps in metres.
func IsRate(key string) bool { return IsDistance(key) && key != "knockback_resistance" }
