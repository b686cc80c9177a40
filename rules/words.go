package rules

// PhaseName is the rule set's word for one character's go: "phase" or "action".
func (b *Battle) PhaseName() string {
	if system, renames := b.table.System.(interface{ PhaseName() string }); renames {
		return system.PhaseName()
	}
	return "phase"
}
