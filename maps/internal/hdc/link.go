package hdc

// link makes attacks go off together: the parts of a compound power, and one that is Linked to another.
func (ar *arsenal) link() {
	joined := map[*attack]bool{}
	for i, second := range ar.list {
		a := second.source()
		for j, leader := range ar.list {
			partner := leader.source()
			compound := j < i && partner.whole == a.whole
			if !compound && (i == j || !linkedTo(a, partner)) {
				continue
			}
			if joined[leader] || joined[second] || !leader.linkable() || !second.linkable() {
				if compound {
					a.lose("it goes off together with %s", leader.name)
				}
				break
			}
			leader.word("linked", second.name)
			joined[leader], joined[second] = true, true
			a.take("LINKED")
			if compound {
				partner.take("LINKED")
			}
			break
		}
	}
}

func linkedTo(a, other *ability) bool {
	id := a.find("LINKED").get("LINKED_ID")
	return id != "" && id == other.get("ID")
}

// linkable reports whether an attack can share a roll to hit.
func (t *attack) linkable() bool {
	return t.dice.some() && t.kind != "aid" && t.kind != "heal" && t.source().find("DAMAGESHIELD") == nil
}
