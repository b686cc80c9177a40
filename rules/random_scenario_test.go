package rules

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"pgregory.net/rapid"

	"knockback/rules/grid"
	"knockback/rules/internal/seeded"
	"knockback/rules/scenario"
)

// A player makes up scenarios and commands from a seed.
type player struct {
	*rand.Rand
	grid grid.Grid
	// storeys says that the scenario has a building.
	storeys bool
}

func pick[T any](p *player, from ...T) T { return from[p.IntN(len(from))] }

func (p *player) cell() grid.Cell { return p.grid.Cell(p.IntN(p.grid.Count())) }

func (p *player) step() string {
	for {
		c, h := p.cell(), pick(p, p.grid.Headings()...)
		if next := p.grid.Step(c, h); p.grid.Contains(next) && !p.grid.Diagonal(h) {
			return fmt.Sprintf("%s/%s", c, next)
		}
	}
}

func (p *player) scenario(rules string) scenario.Node {
	p.grid = grid.Grid{Hex: p.IntN(2) == 0, Columns: 6 + p.IntN(6), Rows: 6 + p.IntN(6)}
	var walls, terrain, characters []scenario.Node
	for range p.IntN(25) {
		wall := keys("material=%s kind=%s height=%d", pick(p, "glass", "glass", "wood", "brick", "vault"), pick(p, "wall", "wall", "door", "window"), p.IntN(3))
		switch at := p.grid.Centre(p.cell()); p.IntN(4) {
		case 0:
			wall = wall.With("cells", scenario.NewWord(p.cell().String()))
		case 1:
			wall = wall.With("points", scenario.NewList(
				scenario.NewWord(fmt.Sprint(at.X+0.3, "/", at.Y)), scenario.NewWord(fmt.Sprint(at.X+3*p.Float64(), "/", at.Y+3*p.Float64()))))
		default:
			wall = wall.With("between", scenario.NewWord(p.step()))
		}
		walls = append(walls, wall)
	}
	for range p.IntN(5) {
		kind := pick(p, "rubble", "water", "underwater", "pit", "smoke", "fire", "flammable", "dark", "zero-g", "vacuum", "crowd", "darkness")
		kind += pick(p, "", "", " dice=1", " push=2S", " sight=2", " blocks=sonic")
		terrain = append(terrain, keys("kind=%s cells=%s", kind, strings.Replace(p.step(), "/", ":", 1)+","+p.cell().String()))
	}
	for i, at := range p.Perm(p.grid.Count())[:3+p.IntN(4)] {
		characters = append(characters, p.character(rules, keys("name=C%dx side=%s at=%s", i, []string{"red", "blue"}[i%2], p.grid.Cell(at))))
	}
	mat := keys("grid=%s columns=%d rows=%d", map[bool]string{true: "hex", false: "inch"}[p.grid.Hex], p.grid.Columns, p.grid.Rows)
	if rules == "faserip" {
		mat = mat.With("area", scenario.NewNumber(2))
	}
	return keys("rules=%s seed=%d", rules, p.Int64()).With("map", mat).
		With("object", keys("name=Crate at=%s material=wood", p.cell())).
		With("trigger", keys("when=enter:%s", p.cell()).With("do", scenario.NewWord("gm pull "+p.cell().String()+" 3 radius=3"))).
		With("wall", scenario.NewList(walls...)).With("terrain", scenario.NewList(terrain...)).With("character", scenario.NewList(characters...))
}

// thinned draws nearly all of a scenario's tables of those kinds, so that a failure shrinks to the ones that matter.
func thinned(t *rapid.T, s scenario.Node, kinds ...string) scenario.Node {
	for _, kind := range kinds {
		s = s.With(kind, scenario.NewList(seeded.Some(t, kind, tablesIn(s, kind))...))
	}
	return s
}

func (p *player) character(rules string, c scenario.Node) scenario.Node {
	if rules == "faserip" {
		c.Items = append(c.Items, keys("fighting=%d agility=Rm strength=%d endurance=%d armor=%d running=%d flight=%d",
			10+p.IntN(70), 10+p.IntN(70), 10+p.IntN(70), p.IntN(2)*p.IntN(40), 1+p.IntN(4), p.IntN(2)*p.IntN(5)).Items...)
		c.Items = append(c.Items, keys("karma=%d force_field=%d", p.IntN(2)*p.IntN(90), p.IntN(2)*p.IntN(40)).Items...)
		return c.With("attack", keys("name=Knack kind=%s rank=%d", pick(p, "edged", "shooting", "energy", "force"), 5+p.IntN(40)))
	}
	sheet := keys("str=%d dex=%d con=%d pd=%d ed=12 rpd=2 spd=%d stun=%d end=%d body=14 acrobatics=%d tunnel_def=4",
		10+p.IntN(50), 10+p.IntN(15), 15+p.IntN(20), 5+p.IntN(20), 2+p.IntN(6), 30+p.IntN(60), 10+p.IntN(70), pick(p, 0, 12))
	for _, mode := range []string{"flight", "gliding", "teleport", "tunneling"} {
		sheet = sheet.With(mode, scenario.NewWord(fmt.Sprint(p.IntN(2)*p.IntN(26), "m")))
	}
	c.Items = append(c.Items, sheet.Items...)
	power := keys("name=Field end=2").With("adds", keys("%s=%d pd=5", pick(p, "flight", "str", "stun", "spd", "dex"), p.IntN(10)))
	c.Items = append(c.Items, keys("%s", pick(p, "pd_negation=2", "ed_reduction=50", "hardened_pd=5", "power_defense=3", "reach=3",
		"automaton=yes", "other_sense=yes", "initiative=4", "knockback_extra=2", "tireless=str", "teamwork=12")).Items...)
	knack := keys("name=Trick %s %s", pick(p, "grants=invisible", "grants=desolid", "shield=Gadget", "absorbs=pd most=5 stat=str", "group=Form"), p.limit())
	gadget := keys("name=Gadget dice=4 %s %s", pick(p, "autofire=3 ranged=yes", "cone=3", "line=4 selective=yes", "linked=Blast",
		"kind=drain stat=dex,stun,Blast", "kind=aid stat=spd,str", "kind=transfer stat=body", "kind=heal", "kind=control", "kind=other",
		"kind=flash sense=hearing", "grabs=yes defense=none", "radius=1 ranged=yes spares_user=yes double_knockback=yes"), p.limit())
	c = c.With("reserve", keys("name=Cell end=9 rec=3")).With("skill", keys("name=Aim count=3 attacks=Blast"))
	return c.With("levels", scenario.NewNumber(2)).With("power", scenario.NewList(power, knack)).With("attack", scenario.NewList(gadget,
		keys("name=Blast dice=%d ranged=yes defense=ed effect=sonic", 6+p.IntN(10)),
		keys("name=Art dice=4 %s", pick(p, "kind=grab ranged=yes str=40", "kind=block ocv=2", "kind=block ranged=yes grabs=yes prone=yes", "kind=disarm str=30", "kind=escape str=40",
			"prone=yes", "makes=smoke", "explosion=yes ranged=yes charges=1")),
		keys("name=Knack kind=%s dice=%s ranged=%v length=3", pick(p, "killing", "mental", "flash", "entangle", "barrier"), pick(p, "2", "2.5", "3d6-1"), p.IntN(2) == 0),
		keys("name=Bomb dice=8 ranged=yes radius=%d", p.IntN(3))))
}

// limit draws what the use of an attack or a power hangs on, if anything.
func (p *player) limit() string {
	return pick(p, "", "", "activation=11", "time=phase", "time=segment", "concentration=zero", "reserve=Cell end=4",
		"focus=Wand", "focus=Wand", "gestures=yes", "note=Careful")
}
