package emblem

import (
	"strings"

	"knockback/rules/view"
)

// hints gives the emblem that a word suggests.
var hints = index(map[view.Emblem]string{
	"anchor":    "ballast sailor harbour harbor admiral marlin fathom keel bosun pirate",
	"arrow":     "archer bow nock quiver fletch dart hunter huntress",
	"atom":      "atomic nuclear quantum radiation gamma proton neutron isotope plasma doctor professor",
	"bolt":      "arc electric lightning thunder volt spark static shock surge dynamo tesla zap",
	"bomb":      "grenade dynamite boom explosion explosive mine fuse demolition",
	"claw":      "beast wolf tiger lion panther cat bear talon fang feral crab aurochs",
	"coin":      "money cash bank escrow bullion gold dollar midas",
	"crown":     "king queen prince baron duke duchess emperor empress lord monarch regent boss director",
	"drop":      "water rain acid slime ooze venom poison blood cascade hose",
	"eye":       "peep spy watch seer oracle lookout scout vision gaze surveyor",
	"fish":      "shark eel elver piranha cowrie squid",
	"fist":      "brick bruiser brawl punch knuckle boxer stevedore ram smash titan giant kick palm",
	"flame":     "fire ember blaze burn inferno pyro torch cinder tinder tallow scorch heat clinker magma flashover",
	"gear":      "cog clock mechanic engine machine gadget tinker rivet gantry",
	"gem":       "diamond crystal jewel ruby emerald sapphire prism quartz",
	"ghost":     "phantom spectre specter wraith spirit shade haunt desolid",
	"hammer":    "anvil forge smith maul sledge mallet",
	"helmet":    "agent soldier trooper guard police cop officer sergeant henchman minion",
	"leaf":      "plant tree vine thorn ivy flora bloom oak root",
	"magnet":    "lodestone polar scrap",
	"mask":      "thug robber bandit thief crook goon burglar ninja",
	"moon":      "night lunar luna dusk shadow dark eclipse",
	"mountain":  "rock stone slab granite boulder quake earth basalt",
	"note":      "sonic sound song sing music soprano descant crescendo profundo siren echo",
	"person":    "citizen clerk teller civilian hostage bystander cook",
	"robot":     "android drone droid mech cyborg automaton bot",
	"rocket":    "missile torpedo jet comet perigee contrail orbit",
	"shield":    "parapet bulwark bastion rampart defender guardian sentinel aegis portcullis armour armor",
	"skull":     "death dead bone reaper doom grave zombie",
	"snowflake": "ice snow frost cold freeze winter glacier sleet hail blizzard",
	"speed":     "quick dash sprint rush zoom blur velocity slipstream",
	"spiral":    "mind mental psychic psi ego telepath hypno dream mesmer",
	"star":      "nova captain astro stellar",
	"sun":       "solar light dawn laser photon flare radiant",
	"sword":     "blade knight duellist sabre saber knife dagger samurai cutter fencer",
	"target":    "sniper marksman gun pistol rifle shot",
	"wave":      "sea ocean tide surf flood aqua tsunami",
	"web":       "spider net tangle",
	"wind":      "air gale gust storm squall cyclone tornado breeze zephyr bellows",
	"wing":      "bird hawk eagle falcon raven crow owl angel halcyon swift lark pipit moth sky kestrel",
})

func index(words map[view.Emblem]string) map[string]view.Emblem {
	hints := map[string]view.Emblem{}
	for emblem, list := range words {
		hints[string(emblem)] = emblem
		for word := range strings.FieldsSeq(list) {
			hints[word] = emblem
		}
	}
	return hints
}
