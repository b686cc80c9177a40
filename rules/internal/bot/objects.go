package bot

import (
	"knockback/rules/command"
	"knockback/rules/internal/board"
	"knockback/rules/internal/bot/way"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/object"
	"knockback/rules/internal/table/space"
)

// throws lists throwing the object that is held, or picking one up to throw.
func (b *turn) throws() (options []table.Option) {
	// What is in hand is in the way of everything else.
	const forFreeHands = 0.05
	if b.level == table.Easy {
		return nil
	}
	if section := b.Who.Holds - 1; section >= 0 {
		if mark, found := b.Tactics.BestThrow(b.Who, section); found {
			name := b.Board.Section(section).Name
			throw := table.Advice(b.Who.Does(command.Throw, command.Name(name), mark.At), "throws "+name+" at "+mark.Who.Name)
			options = append(options, table.Option{Worth: mark.Worth + forFreeHands, Advice: throw})
		}
		return options
	}
	for _, section := range b.Board.Objects() {
		if !b.Board.State(section).Stands() || !object.Near(b.Table, b.Who, section) || b.Tactics.Throws(b.Who, section) == 0 {
			continue
		}
		if mark, found := b.Tactics.BestThrow(b.Who, section); found {
			lift := table.Advice(b.lift(section), "picks up "+b.WallName(section)+", to throw at "+mark.Who.Name)
			options = append(options, table.Option{Worth: mark.Worth, Advice: lift})
		}
	}
	return options
}

func (b *turn) lift(section int) command.Command {
	return b.Who.Does(command.Carry, command.Name(b.Board.Section(section).Name))
}

// fetch goes to an object that a brawler could throw at an enemy: one on the way, or any if the enemy is out of reach in the air.
func (b *turn) fetch(enemy *table.Counter, threat table.Threat) (command.Command, bool) {
	if threat.Ranged || len(b.Board.Objects()) == 0 || b.level == table.Easy || b.Body != b.Who {
		return command.Command{}, false
	}
	furthest := threat.Lunge + 1
	if b.Aloft(enemy) && !threat.Flies {
		furthest = board.Unlimited
	} else if b.Apart(b.Who, enemy) <= 3*threat.Lunge+1 {
		return command.Command{}, false
	}
	nearest := -1
	for _, section := range object.Standing(b.Table) {
		room := b.Board.Section(section).Room()
		far := b.Board.Apart(b.Who.Footprint(), room)
		if far <= furthest && b.Board.Apart(room, enemy.Footprint()) < b.Tactics.Throws(b.Who, section) {
			nearest, furthest = section, far-1
		}
	}
	if nearest < 0 {
		return command.Command{}, false
	}
	name, room := b.WallName(nearest), b.Board.Section(nearest).Room()
	if object.Near(b.Table, b.Who, nearest) {
		if advice, legal := b.IfLegal(b.lift(nearest), "picks up "+name+", to throw"); legal {
			return advice, true
		}
		return table.Advice(b.Who.Does(command.End), "gets ready to lift "+name), b.Who.Path.Cost > 0
	}
	if b.Who.Path.Cost > 0 {
		return command.Command{}, false
	}
	return b.HeadFor(way.Errand{Aim: room.Place, Reason: "goes for " + name + ", to throw", Arrived: func(p board.Place) bool {
		flat, _ := b.Board.Gap(b.Who.FootprintAt(p), room)
		return flat <= 1 && p.Altitude == room.Altitude && space.Free(b.Table, p, b.Who)
	}})
}
