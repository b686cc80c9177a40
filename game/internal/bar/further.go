package bar

import (
	"slices"
	"strconv"

	"knockback/rules/view"
)

// mostTargets is where a Multiple Attack's −2 OCV for each leaves nobody a chance.
const mostTargets = 8

// targetsOption is the bar's own: it is no key of the command, but says how many clicks aim it.
var targetsOption = func() view.Option {
	option := view.Option{
		Key: "targets", Label: "Targets",
		Help: "A Multiple Attack: click each target in turn, or the same one again. It takes the whole phase, " +
			"halves DCV, and is harder for each attack after the first. A miss loses the rest.",
	}
	for n := 1; n <= mostTargets; n++ {
		option.Choices = append(option.Choices, view.Choice{Label: strconv.Itoa(n), Value: strconv.Itoa(n)})
	}
	return option
}()

// optionsOf are an action's own options and then the count of its targets.
func optionsOf(a view.Action) []view.Option {
	if !a.Several {
		return a.Options
	}
	return append(slices.Clip(a.Options), targetsOption)
}

// Targets is how many characters an action is set to be aimed at.
func (b *Bar) Targets(a view.Action) int {
	if !a.Several {
		return 1
	}
	return 1 + b.choice(a, targetsOption)
}

// CellWanted is the choice, if one is set, for which a cell must be pointed at after the target.
func (b *Bar) CellWanted(a view.Action) (choice view.Choice, wanted bool) {
	for _, option := range a.Options {
		if at := b.choice(a, option); at < len(option.Choices) && option.Choices[at].Cell != "" {
			return option.Choices[at], true
		}
	}
	return view.Choice{}, false
}
