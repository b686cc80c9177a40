package hdc

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"knockback/maps/internal/freetext"
)

const (
	longestName = 100
	longestText = 600
)

// plain makes free text fit for a name, which a command may put in quotes.
func plain(text string) string {
	quotes := strings.NewReplacer(`"`, "'", "“", "'", "”", "'", "„", "'")
	letters := []rune(quotes.Replace(prose(text)))
	return strings.TrimSpace(string(letters[:min(len(letters), longestName)]))
}

// prose puts free text on one line, and shows where it had to be cut.
func prose(text string) string {
	letters := []rune(freetext.OneLine(text))
	if len(letters) > longestText {
		return string(letters[:longestText]) + "…"
	}
	return string(letters)
}

// sort is the game's word for the thing, and title its owner's.
func (e *element) sort() string  { return cmp.Or(plain(e.get("ALIAS")), spelledOut(e.id())) }
func (e *element) title() string { return cmp.Or(plain(e.get("NAME")), e.sort()) }

// spelledOut stands in for an alias that the player has rubbed out.
func spelledOut(id string) string {
	if name := knownName(id); name != "" {
		return name
	}
	if len(id) <= len("STUN") {
		return id
	}
	letters := []rune(strings.ToLower(strings.ReplaceAll(id, "_", " ")))
	letters[0] = unicode.ToUpper(letters[0])
	return plain(string(letters))
}

func knownName(id string) string {
	return cmp.Or(attackForms[id].name, otherForms[id].name, spellings[id])
}

// spellings are for ids that run several words together.
var spellings = map[string]string{
	"ADDER": "Custom adder", "MODIFIER": "Custom modifier", "VPP": "Variable Power Pool",
	"ACTIVATIONROLL": "Activation Roll", "ACTIVESONAR": "Active Sonar", "AOE": "Area Of Effect",
	"AFFECTSDESOLID": "Affects Desolidified", "ALWAYSON": "Always On", "ARMORPIERCING": "Armor Piercing",
	"AVAD": "Attack Versus Alternate Defense", "AVLD": "Attack Versus Limited Defense",
	"BOECV": "Based On EGO Combat Value", "COMBAT_LEVELS": "Combat Skill Levels", "COMPOUNDPOWER": "Compound Power",
	"CONDITIONALPOWER": "Conditional Power", "COSTSEND": "Costs Endurance", "DAMAGENEGATION": "Damage Negation",
	"DAMAGEOVERTIME": "Damage Over Time", "DAMAGEREDUCTION": "Damage Reduction",
	"DAMAGERESISTANCE": "Damage Resistance", "DAMAGESHIELD": "Damage Shield", "DEADLYBLOW": "Deadly Blow",
	"DELAYEDRETURNRATE": "Delayed Return Rate", "DENSITYINCREASE": "Density Increase", "DOESBODY": "Does BODY",
	"DOESKB": "Does Knockback", "DOUBLEKB": "Double Knockback", "ENDURANCERESERVE": "Endurance Reserve",
	"ENHANCEDPERCEPTION": "Enhanced Perception", "EXTRADC": "Extra Damage Classes", "EXTRALIMBS": "Extra Limbs",
	"EXTRATIME": "Extra Time", "FLASHDEFENSE": "Flash Defense", "FORCEFIELD": "Force Field",
	"IMPROVEDNONCOMBAT": "Improved Noncombat Movement", "INCREASEDEND": "Increased Endurance Cost",
	"KBRESISTANCE": "Knockback Resistance", "LACKOFWEAKNESS": "Lack Of Weakness", "LIFESUPPORT": "Life Support",
	"LIGHTNING_REFLEXES_ALL": "Lightning Reflexes", "LIMITEDPOWER": "Limited Power", "LIMITEDRANGE": "Limited Range",
	"MENTALDEFENSE": "Mental Defense", "NND": "No Normal Defense", "NOCONSCIOUSCONTROL": "No Conscious Control",
	"NOKB": "No Knockback", "NORANGE": "No Range", "OIHID": "Only In Heroic Identity",
	"POWERDEFENSE": "Power Defense", "POWERSKILL": "Power Skill", "REDUCEDBYRANGE": "Reduced By Range",
	"REDUCEDEND": "Reduced Endurance", "REQUIREDHANDS": "Required Hands", "REQUIRESASKILLROLL": "Requires A Roll",
	"SELFONLY": "Self Only", "SIDEEFFECTS": "Side Effects", "STRMINIMUM": "STR Minimum", "STUNONLY": "STUN Only",
	"UOO": "Usable On Others", "HEARINGGROUP": "Hearing Group", "SIGHTGROUP": "Sight Group",
	"SMELLGROUP": "Smell/Taste Group", "CANNOTBESTUNNED": "Cannot Be Stunned", "CUSTOMPOWER": "Custom Power",
	"SKILL_LEVELS": "Skill Levels", "ALWAYSOCCURS": "Always Occurs", "BOTHHAND": "Requires both hands",
}

// choice is the option that was picked, in words.
func (e *element) choice() string {
	text := prose(e.get("OPTION_ALIAS"))
	switch {
	case strings.HasPrefix(text, "Power loses "), text == "" && e.limitInWords():
		return "" // It is only the price.
	case text == "" && e.option() != "":
		return spelledOut(e.option())
	case strings.HasPrefix(text, "("): // Hero Designer leaves the closing bracket to what follows.
		return strings.Trim(text, "()")
	}
	return text
}

// particulars are the option, the subject and the player's comments.
func (e *element) particulars() []string {
	subject := prose(e.get("INPUT"))
	subject = cmp.Or(knownName(subject), subject) // Hero Designer fills some in with an id.
	all := union(nil, e.choice(), subject, prose(e.get("COMMENTS")))
	return slices.DeleteFunc(all, func(text string) bool { return text == e.sort() })
}

// freeText is everywhere that a player may have typed what a modifier is about.
func (e *element) freeText() string { return strings.Join(e.particulars(), ", ") }

func (e *element) limitInWords() bool { return e.is("LIMITEDPOWER", "CONDITIONALPOWER") }

// ownWords are what the player wrote for a limit, without Hero Designer's heading.
func (e *element) ownWords() string {
	words := e.particulars()
	if e.sort() != spelledOut(e.id()) || len(words) == 0 {
		words = slices.Insert(words, 0, cmp.Or(prose(e.get("ALIAS")), e.sort()))
	}
	return strings.Join(words, ", ")
}

// describe gives an adder or a modifier with its numbers and words, and those of its own details.
func (e *element) describe() string {
	name, inside := cmp.Or(prose(e.get("ALIAS")), e.sort()), e.particulars()
	if n := strconv.Itoa(e.levels()); e.levels() != 0 && !strings.Contains(name, n) {
		if e.is("AOE") {
			n += " m"
		}
		inside = append(inside, n)
	}
	for _, detail := range e.refinements() {
		if !harmless(detail) {
			inside = append(inside, detail.describe())
		}
	}
	return prose(bracketed(name, inside))
}

func bracketed(name string, inside []string) string {
	if len(inside) == 0 {
		return name
	}
	return strings.TrimSuffix(name, ":") + " (" + strings.Join(inside, ", ") + ")"
}

// mentions reports whether a text has a phrase in it as whole words, in any letter case.
func mentions(text, phrase string) bool {
	spaced := func(text string) string {
		words := strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
		return " " + strings.ToLower(strings.Join(words, " ")) + " "
	}
	phrase = spaced(phrase)
	return strings.TrimSpace(phrase) != "" && strings.Contains(spaced(text), phrase)
}

func mentionsAny(text string, phrases ...string) bool {
	return slices.ContainsFunc(phrases, func(phrase string) bool { return mentions(text, phrase) })
}

var conjunctions = strings.NewReplacer(" and ", ",", " And ", ",", " or ", ",", "&", ",", ";", ",", "/", ",")

// listed splits a list that was typed by hand.
func listed(text string) (items []string) {
	for item := range strings.SplitSeq(conjunctions.Replace(prose(text)), ",") {
		items = union(items, strings.Trim(item, " []()."))
	}
	return items
}
