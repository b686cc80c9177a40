package hdc

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

var (
	times          = map[string]string{"FULL": "phase", "SEGMENT": "segment"}
	concentrations = map[string]string{"HALF": "half", "ZERO": "zero"}
	chargeCounts   = map[string]int{
		"ONE": 1, "TWO": 2, "THREE": 3, "FOUR": 4, "SIX": 6, "EIGHT": 8, "TWELVE": 12, "SIXTEEN": 16,
		"THIRTYTWO": 32, "SIXTYFOUR": 64, "ONETWENTYFIVE": 125, "TWOFIFTY": 250,
	}
	digits = regexp.MustCompile(`\d{1,6}`)
)

// numbersIn finds the whole numbers in free text.
func numbersIn(text string) (numbers []int) {
	for _, found := range digits.FindAllString(text, -1) {
		n, _ := strconv.Atoi(found) // It is all digits.
		numbers = append(numbers, n)
	}
	return numbers
}

// A limiter reads the limits that attacks and powers share.
type limiter struct {
	template
	rolls    *rolls
	supplies *supplies
}

// write writes what the use of an attack or a power hangs on, given its base cost and its END.
func (li *limiter) write(t *table, a *ability, base, end int) {
	li.activation(t, a, base)
	extraTime(t, a)
	if dcv, known := takeOption(a, concentrations, "CONCENTRATION"); known {
		t.word("concentration", dcv)
	}
	gestures, restrainable := a.has("GESTURES"), a.has("RESTRAINABLE")
	t.flagIf("gestures", gestures || restrainable)
	li.focus(t, a)
	switch {
	case end == 0 || !a.says("USE_END_RESERVE", "Yes") && !a.whole.says("USE_END_RESERVE", "Yes"):
	case len(li.supplies.reserveNames) == 0:
		a.lose("its END should come from a reserve, but the file has none")
	default:
		t.word("reserve", li.supplies.reserveNames[0])
	}
}

func (li *limiter) activation(t *table, a *ability, base int) {
	const bestRoll = 18
	modifier := a.find("ACTIVATIONROLL", "REQUIRESASKILLROLL")
	roll, err := strconv.Atoi(modifier.option())
	if err == nil {
		a.mark(modifier)
		a.takeFrom(modifier, "EVERYPHASE")
		t.number("activation", within(roll, 3, bestRoll))
	} else if roll = li.rolls.namedRoll(modifier); roll > 0 {
		// The words are matched by guess, so they stay in the GM's list beside the number.
		roll = within(roll-rollPenalty(modifier, li.activePoints(a, base, a.details)), 3, bestRoll)
		a.lose("its roll is taken as %d−", roll)
		t.number("activation", roll)
	}
}

// rollPenalty is what a power's size takes off the skill roll that it needs.
func rollPenalty(modifier *element, points int) int {
	choices := modifier.option()
	for _, adder := range modifier.refinements() {
		choices += " " + adder.id()
	}
	switch {
	case strings.Contains(choices, "NOAPPENALTY"):
		return 0
	case strings.Contains(choices, "PER20"):
		return points / 20
	case strings.Contains(choices, "PER5"):
		return points / 5
	}
	return points / 10
}

// extraTime gives a wait longer than the rules know the whole phase, and leaves the rest to the GM.
func extraTime(t *table, a *ability) {
	modifier := a.find("EXTRATIME")
	if time, known := takeOption(a, times, "EXTRATIME"); known {
		a.takeFrom(modifier, "ACTIVATEONLY")
		t.word("time", time)
	} else if modifier != nil && !strings.HasPrefix(modifier.option(), "DELAYED") {
		t.word("time", "phase")
	}
}

// accessible reports whether a focus can be taken away in a fight.
func accessible(focus *element) bool { return slices.Contains([]string{"OAF", "IAF"}, focus.option()) }

func (li *limiter) focus(t *table, a *ability) {
	focus := a.take("FOCUS")
	if accessible(focus) {
		owner := a.owner(focus)
		t.word("focus", owner.name)
	}
	if li.vehicle || li.base {
		a.takeFrom(focus, "MOBILITY") // What is built in hampers nobody by its bulk.
	}
}

// strMinimum gives the STR that a weapon needs, or 0.
func strMinimum(a *ability) int {
	modifier := a.find("STRMINIMUM")
	numbers := numbersIn(modifier.get("OPTION_ALIAS"))
	if modifier.custom() {
		numbers = numbersIn(modifier.get("ALIAS"))
		numbers = numbers[len(numbers)-1:]
	}
	if len(numbers) != 1 {
		return 0 // It is still Hero Designer's band, such as 9-13.
	}
	a.mark(modifier)
	return min(numbers[0], highest)
}

func charges(t *table, a *ability) {
	modifier := a.find("CHARGES")
	typed, _ := strconv.Atoi(modifier.get("OPTION_ALIAS")) // A word there leaves the option to say.
	count := cmp.Or(max(typed, 0), chargeCounts[modifier.option()])
	if count == 0 || count > largest {
		return
	}
	t.number("charges", count)
	if owner := a.owner(a.mark(modifier)); owner.is("MULTIPOWER", "VPP") {
		a.lose("all of %s shares the %d charges", owner.name, count)
	}
}
