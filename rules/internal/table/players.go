package table

// UsualPlayers are the players' sides unless the GM chooses: the scenario's, or the heroes, or the first.
func (t *Table) UsualPlayers() []string {
	for _, names := range [][]string{t.Scene.Players, {UsualSide}} {
		if sides := t.SidesAmong(names); len(sides) > 0 {
			return sides
		}
	}
	sides := t.Sides()
	return sides[:min(1, len(sides))]
}

// PlayersSides are those by whose eyes the players see.
func (t *Table) PlayersSides() []string {
	if t.Players != nil {
		return t.Players
	}
	return t.UsualPlayers()
}
