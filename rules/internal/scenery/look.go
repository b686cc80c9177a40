// Package scenery knows what the things on a map look like. None of it has any effect on play.
package scenery

import (
	"slices"
	"strings"
	"unicode"

	"knockback/rules/internal/form"
	"knockback/rules/scenario"
)

// Plain is the look of a block that is only its material, whatever its name.
const Plain = "plain"

// looks are the props, each with the other names that it goes by.
var looks = [][]string{
	{"car", "automobile", "sedan", "limo", "limousine", "jeep"},
	{"taxi", "cab"},
	{"police car", "squad car", "patrol car"},
	{"van", "ambulance"},
	{"bus", "coach", "tram"},
	{"lorry", "lorries", "truck", "trailer"},
	{"motorbike", "motorcycle", "bike"},
	{"boat", "dinghy"},
	{"crate", "box", "cargo"},
	{"barrel", "drum", "keg"},
	{"dumpster", "skip"},
	{"girder", "beam"},
	{"tank", "boiler", "cylinder"},
	{"machine", "generator", "copier", "gyro", "engine"},
	{"console", "computer"},
	{"speaker", "damper"},
	{"desk"},
	{"table"},
	{"counter", "bar"},
	{"shelves", "shelf", "bookcase"},
	{"sofa", "couch"},
	{"piano"},
	{"safe"},
	{"bullion", "gold"},
	{"curtain"},
	{"pillar", "column"},
	{"statue", "stone head"},
	{"pylon"},
	{"tree"},
	{"planter", "bush", "hedge", "plant"},
	{"boulder", "rock"},
	{"bench", "pew"},
	{"kiosk", "news stand", "stall"},
	{"lamp post", "lamppost", "street light", "streetlight", "lamp"},
	{"hydrant"},
	{"post box", "postbox", "mailbox", "mail box"},
	{"anchor"},
}

// Looks lists what an object or a block may look like.
func Looks() []string {
	names := make([]string, len(looks), len(looks)+1)
	for i, look := range looks {
		names[i] = look[0]
	}
	return append(names, Plain)
}

// Of gives the look of a block's or an object's table: the one that it states, or else the one that its name
// suggests. It is empty for a plain block.
func Of(table scenario.Node) string {
	stated, given := table.Get("look")
	if !given {
		name, _ := table.Get("name")
		return Guess(name.Text)
	}
	look, _ := form.Match(stated.Text, Looks())
	if look == Plain {
		return ""
	}
	return look
}

// Guess goes by the end of a name, since a "Getaway van" is a van and a "Bus shelter" is no bus.
func Guess(name string) string {
	words := strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return !unicode.IsLetter(r) })
	for first := max(0, len(words)-2); first < len(words); first++ {
		ending := strings.Join(words[first:], " ")
		if look, known := meanings[ending]; known {
			return look
		}
	}
	return ""
}

// meanings gives the first look that each word means, in the singular and the plural.
var meanings = func() map[string]string {
	all := map[string]string{}
	for _, look := range slices.Backward(looks) {
		for _, word := range look {
			all[word], all[word+"s"], all[word+"es"] = look[0], look[0], look[0]
		}
	}
	return all
}()
