package maps

import (
	"cmp"
	"fmt"
	"testing"
)

func TestImportedAttacks(t *testing.T) { checkSheets(t, attackCases) }

var attackCases = []sheetCase{
	{name: "autofire pays for one shot", powers: bolt(modifier(`AUTOFIRE OPTIONID="FIVE" BASECOST="0.5"`)),
		want: "dice:8d6,defense:ed,autofire:5,ranged:true,end:6}"},
	{name: "a 5e cone follows from the points", powers: bolt(modifier(`AOE OPTIONID="CONE" BASECOST="1"`)),
		want: "cone:9,ranged:true,end:8}"},
	{name: "a 6e line is in metres", sixth: true,
		powers: bolt(modifier(`AOE OPTIONID="LINE" LEVELS="32"`, adder(`SELECTIVETARGET BASECOST="0.25"`))),
		want:   "line:16,selective:true,ranged:true,end:7}"},
	{name: "a slow explosion", powers: bolt(modifier(`EXPLOSION LEVELS="2" BASECOST="0.5"`)),
		want: "radius:15,explosion:true,falloff:2,ranged:true,end:7}"},
	{name: "another defence", sixth: true, powers: bolt(modifier(`AVAD INPUT="Power Defense"`), modifier("DOESBODY")),
		want: "defense:power,does_body:true"},
	{name: "no defence", powers: bolt(modifier(`NND ALIAS="NND" INPUT="earplugs"`)),
		want: "defense:none,\nskipped:[Part of Bolt: NND (earplugs); the GM rules what stops it]"},
	{name: "a drain of two stats", sixth: true,
		powers: power(`DRAIN NAME="Sap" LEVELS="3" INPUT="Strength and DEX"`, modifier(`DELAYEDRETURNRATE OPTIONID="MINUTE"`)),
		want:   "{name:Sap,kind:drain,dice:3d6,stat:[str,dex],fade_turns:5,ranged:true,end:3}"},
	{name: "an aid whose stats are in its advantage",
		powers: power(`AID LEVELS="2" INPUT="CON"`,
			modifier(`VARIABLEEFFECT OPTIONID="TWO" OPTION_ALIAS="[CON, REC] simultaneously"`)),
		want: "kind:aid,dice:2d6,stat:[con,rec],"},
	{name: "a compound power is linked", sixth: true,
		powers: power(`COMPOUNDPOWER NAME="Storm"`, bolt(), power(`FLASH NAME="Boom" LEVELS="3" OPTIONID="HEARINGGROUP"`)),
		want:   "end:4,linked:Boom},{name:Boom,kind:flash,dice:3d6,sense:hearing"},
	{name: "adders count towards a slot",
		powers: `<MULTIPOWER ID="1" NAME="Belt" BASECOST="50"/>` + power(
			`ENTANGLE NAME="Net" LEVELS="2" PARENTID="1" ULTRA_SLOT="No" USESTANDARDEFFECT="Yes"`,
			adder(`ADDITIONALDEF ALIAS="+4 DEF" LEVELS="4" LVLCOST="5" LVLVAL="1"`)),
		want: "standard_effect:true,end:4,pool:Belt,points:40,flexible:true,\nskipped:[Part of Net: +4 DEF]"},
	{name: "namesakes are told apart", powers: bolt() + bolt() + bolt(modifier(`AUTOFIRE OPTIONID="FIVE"`)),
		want: "{name:Bolt,\n{name:Bolt 2,\n{name:Bolt (8d6 autofire),"},
	{name: "a damage shield", powers: bolt(modifier(`DAMAGESHIELD BASECOST="0.5"`)),
		want: "counted:[{name:Bolt,on:true,end:6,shield:Bolt"},
	{name: "anything else gets a button",
		powers: power(`TRANSFORM NAME="Hex" LEVELS="2" OPTIONID="MAJOR" OPTION_ALIAS="Major" INPUT="men into mice"`),
		want: `{name:Hex,kind:other,dice:2d6,ranged:true,end:3,note:Transform 2d6 (Major, men into mice)}
				skipped:[Hex: Transform 2d6 (Major, men into mice)]`},
	{name: "a half die is priced, and a half END rounds down",
		powers: power(`RKA NAME="Dart" LEVELS="1"`, adder("PLUSONEHALFDIE")) + power(`RKA NAME="Spear" LEVELS="2"`, adder("PLUSONEHALFDIE")),
		want:   "{name:Dart,kind:killing,dice:1.5d6,defense:pd,ranged:true,end:2}\n{name:Spear,kind:killing,dice:2.5d6,defense:pd,ranged:true,end:4}"},
	{name: "a pip is a damage class of a slot",
		powers: `<MULTIPOWER ID="1" NAME="Belt" BASECOST="50"/>` + power(`RKA LEVELS="2" PARENTID="1"`, adder("PLUSONEPIP")),
		want:   "dice:2d6+1\npoints:35"},
	{name: "half END", powers: bolt(modifier(`REDUCEDEND OPTIONID="HALFEND" BASECOST="0.25"`)), want: "ranged:true,end:2}"},
	{name: "three times the END", powers: bolt(modifier(`INCREASEDEND OPTIONID="3X" BASECOST="-1"`)), want: "ranged:true,end:12}"},
	{name: "double knockback", powers: bolt(modifier(`DOUBLEKB BASECOST="0.75"`)), want: "double_knockback:true,ranged:true,end:7}"},
	{name: "half as much again is not double", powers: bolt(modifier(`DOUBLEKB OPTIONID="ONEANDAHALFTIMES"`)),
		want: "defense:ed,ranged:true\nskipped:[Part of Bolt"},
	{name: "STUN multipliers",
		powers: power(`RKA LEVELS="2"`, modifier(`INCREASEDSTUNMULTIPLIER LEVELS="2"`)) + power(`HKA LEVELS="2"`, modifier("DECREASEDSTUNMULTIPLIER")),
		want:   "extra_multiplier:2\nextra_multiplier:-1"},
	{name: "a blade to which STR adds nothing", powers: power(`HKA LEVELS="2"`, modifier("NOSTRBONUS")),
		want: "dice:2d6,defense:pd,ranged:false"},
	{name: "a piercing mental blast that knocks back", powers: power(`EGOATTACK LEVELS="3"`, modifier("ARMORPIERCING"), modifier("DOESKB")),
		want: "kind:mental,dice:3d6,piercing:true,does_knockback:true"},
	{name: "doubled autofire", powers: bolt(modifier(`AUTOFIRE OPTIONID="FIVE"`, adder(`DOUBLE LEVELS="1"`))), want: "autofire:10"},
	{name: "a typed number of shots", powers: bolt(modifier(`AUTOFIRE OPTIONID="FIVE" OPTION_ALIAS="4 shots"`)), want: "autofire:4"},
	{name: "a doubled 5e radius", powers: bolt(modifier(`AOE OPTIONID="RADIUS" BASECOST="1"`, adder(`DOUBLEAREA LEVELS="1"`))),
		want: "radius:8"},
	{name: "an explosion that spares its user", powers: bolt(modifier("EXPLOSION"), modifier("PERSONALIMMUNITY")),
		want: "radius:7,explosion:true,spares_user:true"},
	{name: "no range", powers: bolt(modifier("NORANGE")), want: "ranged:false"},
	{name: "a range typed in metres", sixth: true, powers: bolt(modifier(`LIMITEDRANGE COMMENTS="20 m"`)), want: "range:10"},
	{name: "a thrown blade goes as far as STR throws a light thing", figures: `<STR LEVELS="10"/>`,
		powers: power(`HKA LEVELS="1"`, modifier("RANGEBASEDONSTR")), want: "ranged:true,range:16"},
	{name: "a special effect", powers: power(`ENERGYBLAST LEVELS="8" SFX="Fire"`), want: "effect:fire"},
	{name: "a 5e Aid costs no END", powers: power(`AID LEVELS="3" INPUT="STR"`), want: "end:0}"},
	{name: "a 6e Aid does", sixth: true, powers: power(`AID LEVELS="5" INPUT="STR"`), want: "end:3}"},
}

func TestImportedLimits(t *testing.T) { checkSheets(t, limitCases) }

var limitCases = []sheetCase{
	{name: "those that the rules play",
		powers: bolt(modifier(`ACTIVATIONROLL OPTIONID="14"`), modifier(`EXTRATIME OPTIONID="SEGMENT"`),
			modifier(`CONCENTRATION OPTIONID="HALF"`), modifier("RESTRAINABLE"), modifier(`FOCUS OPTIONID="OAF"`)),
		want: "end:4,activation:14,time:segment,concentration:half,gestures:true,focus:Bolt}"},
	{name: "END only to switch on", sixth: true, powers: ward(modifier(`COSTSEND OPTIONID="ACTIVATE"`)),
		want: "{name:Ward,on:true,end:2,end_once:true"},
	{name: "the player's words", powers: ward(modifier(`LIMITEDPOWER COMMENTS="Not at noon"`)),
		want: "note:Not at noon,\nskipped:[Part of Ward: Limited Power (Not at noon)]"},
	{name: "an unknown modifier", powers: bolt(modifier(`WOBBLY_AIM LEVELS="3"`)),
		want: "note:Wobbly aim (3)}\nskipped:[Part of Bolt: Wobbly aim (3)]"},
	{name: "a reserve",
		powers: power(`ENDURANCERESERVE NAME="Cell" LEVELS="60"`, power(`ENDURANCERESERVEREC LEVELS="7"`)) +
			power(`RKA LEVELS="2" USE_END_RESERVE="Yes"`),
		want: "reserve:[{name:Cell,end:60,rec:7}]\nend:3,reserve:Cell}"},
	{name: "a reserve that is missing", powers: power(`RKA NAME="Dart" LEVELS="2" USE_END_RESERVE="Yes"`),
		want: "skipped:[Part of Dart: its END should come from a reserve, but the file has none]"},
	{name: "a heroic identity starts on",
		powers: power(`STR LEVELS="30" AFFECTS_PRIMARY="No"`, modifier("OIHID")) + bolt(modifier("OIHID")),
		want:   "str:40,\npd:8,\nrec:10,end:20,stun:35\n{name:STR,on:true,end:0,group:Hero form\nend:4,group:Hero form}"},
	{name: "gestures", powers: bolt(modifier("GESTURES")), want: "gestures:true"},
	{name: "a skill roll loses 1 for each 10 points", skills: skill(`POWERSKILL NAME="Magic" CHARACTERISTIC="INT" LEVELS="4"`),
		powers: bolt(modifier(`REQUIRESASKILLROLL OPTIONID="BASICRSR" COMMENTS="Magic"`)), want: "activation:11\nskipped:[Part of Bolt"},
	{name: "a STR minimum", powers: power(`HKA LEVELS="1"`, modifier(`STRMINIMUM OPTION_ALIAS="12"`)), want: "str_minimum:12"},
	{name: "a STR minimum with no number", powers: power(`HKA NAME="Axe" LEVELS="1"`, modifier(`MODIFIER ALIAS="STR Minimum"`)),
		want: "skipped:[Part of Axe: STR Minimum]"},
	{name: "only a power that asks draws on the reserve",
		powers: power(`ENDURANCERESERVE NAME="Cell" LEVELS="60"`) + bolt(), want: "ranged:true,end:4}"},
}

func TestImportedFigures(t *testing.T) { checkSheets(t, figureCases) }

var figureCases = func() []sheetCase {
	const amulet = `FOCUS OPTIONID="OIF"`
	return []sheetCase{
		{name: "reduction",
			powers: power(`DAMAGEREDUCTION OPTIONID="LVL50NORMAL" INPUT="Physical"`) +
				power(`DAMAGEREDUCTION OPTIONID="LVL25RESISTANT" INPUT="Energy"`),
			want: "pd_reduction:50,ed_reduction:25,\nnonresistant:[pd]"},
		{name: "negation", sixth: true, powers: power("DAMAGENEGATION", adder(`ENERGY LEVELS="4"`)),
			want: "pd_negation:0,ed_negation:4,"},
		{name: "a hardened field that shades the eyes", sixth: true,
			powers: ward(modifier(`HARDENED LEVELS="1"`), adder(`FLASHDEFENSE LEVELS="6"`)),
			want:   "flash_defense:6,\nhardened_pd:8,hardened_ed:4,"},
		{name: "SPD is figured from the sum",
			powers: power(`DEX LEVELS="6"`, modifier(amulet)) + power(`DEX LEVELS="4"`, modifier(amulet)),
			want:   "dex:20,\nspd:3,"},
		{name: "resistance covers a power's PD",
			powers: power(`DAMAGERESISTANCE PDLEVELS="7"`) + power(`PD LEVELS="6"`, modifier(amulet)),
			want:   "pd:8,ed:2,rpd:7,red:0,"},
		{name: "slow regeneration", powers: power(`HEALING LEVELS="3"`, modifier(`REGENEXTRATIME OPTIONID="MINUTE"`)),
			want: "regeneration:3,\nregeneration_turns:5,\nattack:[]"},
		{name: "tireless STR", figures: `<STR LEVELS="25">` + modifier(`REDUCEDEND OPTIONID="ZERO"`) + `</STR>`,
			want: "tireless:[str]"},
		{name: "life support",
			powers: power("LIFESUPPORT", adder("INTENSEHEAT"), adder(`IMMUNITY OPTIONID="ALLPOISON"`), adder("SLEEPING")),
			want:   "safe:[heat,poison]"},
		{name: "a vulnerability", flaws: flaw(`VULNERABILITY INPUT="Cold"`, modifier(`MULTIPLIER OPTIONID="TWICEBODY"`)),
			want: "vulnerable:{},vulnerable_body:{cold:2}"},
		{name: "desolid starts off", powers: power("DESOLIDIFICATION"),
			want: "power:[{name:Desolidification,on:false,end:4,grants:[desolid]"},
		{name: "a base", figures: `<BASESIZE/><BODY LEVELS="5"/>`, want: "body:7,\nskipped:"},
		{name: "only the better of two reductions counts",
			powers: power(`DAMAGEREDUCTION OPTIONID="LVL50RESISTANT" INPUT="Physical"`) + power(`DAMAGEREDUCTION OPTIONID="LVL25RESISTANT" INPUT="Physical"`),
			want:   "pd_reduction:50"},
		{name: "resistance covers no more than there is", powers: power(`DAMAGERESISTANCE PDLEVELS="9"`) + power(`ARMOR PDLEVELS="3"`),
			want: "pd:5,ed:2,rpd:5,red:0"},
		{name: "resistant, hardened PD", sixth: true, figures: `<PD LEVELS="8">` + modifier("RESISTANT") + modifier("HARDENED") + `</PD>`,
			want: "pd:10,ed:2,rpd:10,red:0\nhardened_pd:10"},
		{name: "impenetrable armour", sixth: true, powers: ward(modifier("IMPENETRABLE")), want: "impenetrable:true"},
		{name: "a 5e force field pays for all that it guards against",
			powers: power(`FORCEFIELD NAME="Ward" PDLEVELS="10" EDLEVELS="10" MDLEVELS="10" POWDLEVELS="10" FDLEVELS="10"`),
			want:   "{name:Ward,on:true,end:5"},
		{name: "5e Mental Defense adds a fifth of EGO", figures: `<EGO LEVELS="10"/>`, powers: power(`MENTALDEFENSE LEVELS="5"`),
			want: "mental_defense:9"},
		{name: "5e Absorption takes half of what its dice could roll", powers: power(`ABSORPTION LEVELS="4" OPTIONID="ENERGY" INPUT="STR"`),
			want: "absorbs:ed,most:12,stat:str"},
		{name: "5e tunnelling goes through as much DEF as it has inches", powers: power(`TUNNELING LEVELS="4"`, adder(`DEFBONUS LEVELS="2"`)),
			want: "tunneling:4\ntunnel_def:6"},
		{name: "a better noncombat multiple", powers: power(`FLIGHT LEVELS="10"`, adder(`IMPROVEDNONCOMBAT LEVELS="2"`)),
			want: "noncombat_multiple:8\nskipped:[Noncombat speed"},
		{name: "tireless flight", powers: power(`FLIGHT LEVELS="10"`, modifier(`REDUCEDEND OPTIONID="ZERO"`)), want: "tireless:[flight]"},
		{name: "a 5e vehicle's Size and DEF", figures: `<SIZE LEVELS="3"/><DEF LEVELS="4"/>`,
			want: "str:25\nbody:13\npd:6,ed:6,rpd:6,red:6\nleaping:0\nmass:800\nskipped:[Seats"},
	}
}()

func TestImportedSkillsAndManoeuvres(t *testing.T) { checkSheets(t, skillCases) }

var skillCases = func() []sheetCase {
	art := func(name, effect, more string) string {
		return maneuver(fmt.Sprintf(`MANEUVER ALIAS=%q EFFECT=%q %s`, name, effect, cmp.Or(more, `DC="0"`)))
	}
	return []sheetCase{
		{name: "levels for named attacks", powers: bolt(),
			skills: skill(`COMBAT_LEVELS NAME="Drill" LEVELS="3" OPTIONID="TIGHT" OPTION_ALIAS="with Bolt, Punch"`),
			want:   "skill:[{name:Drill,count:3,attacks:[Bolt,str]}]"},
		{name: "levels for an attack that is not there",
			skills: skill(`COMBAT_LEVELS LEVELS="2" OPTIONID="SINGLE" OPTION_ALIAS="with Bow"`),
			want:   "skill:[],\nskipped:[Combat Skill Levels +2 (with Bow)]"},
		{name: "levels against range",
			skills: skill(`PENALTY_SKILL_LEVELS NAME="Eye" LEVELS="2" OPTIONID="ALL" INPUT="Range Modifier"`),
			want:   "skill:[{name:Eye,count:2,against:range}]"},
		{name: "teamwork", skills: skill(`TEAMWORK LEVELS="2"`), want: "teamwork:13,"},
		{name: "a block that grabs", arts: art("Trap", "Grab One Limb, Block", ""), want: "{name:Trap,kind:block,grabs:true"},
		{name: "a strike on the run", arts: art("Dash", "[NORMALDC] Strike; Target Falls; FMove", `DC="2"`),
			want: "{name:Dash,kind:normal,dice:4d6,end:1,prone:true,full_move:true"},
		{name: "an escape", arts: art("Slip", "[STRDC] vs. Grabs", `DC="3"`), want: "{name:Slip,kind:escape,str:25,"},
		{name: "a custom killing blow", sixth: true, arts: art("Jab", "[DAMAGE]", `DC="1" DAMAGETYPE="3"`),
			want: "{name:Jab,kind:killing,dice:1d6,"},
		{name: "with a weapon", sixth: true, powers: power(`HKA NAME="Sabre" LEVELS="1"`, modifier(`FOCUS OPTIONID="OAF"`)),
			arts: art("Cut", "[NORMALDC] Strike", `DC="2" OCV="+1" USEWEAPON="Yes"`),
			want: "{name:Cut (Sabre),kind:killing,dice:1.5d6,defense:pd,add_str:true,end:1,focus:Sabre,martial:true,ocv:1,"},
		{name: "the better of Acrobatics and Breakfall",
			skills: skill(`ACROBATICS CHARACTERISTIC="DEX" LEVELS="3"`) + skill(`BREAKFALL CHARACTERISTIC="DEX" LEVELS="1"`), want: "acrobatics:14"},
	}
}()
