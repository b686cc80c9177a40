package table

import "knockback/rules/internal/syntax"

// A Verb is a command and what carries it out on an S.
type Verb[S any] struct {
	Usage *syntax.Usage
	Do    func(S, *syntax.Command) error
}

// Verbs is the commands of an S.
type Verbs[S any] []Verb[S]

// With adds a command, written as syntax.Define reads it.
func (v Verbs[S]) With(usage string, do func(S, *syntax.Command) error) Verbs[S] {
	return append(v, Verb[S]{syntax.Define(usage), do})
}

// Usages lists the commands' shapes.
func (v Verbs[S]) Usages() []*syntax.Usage {
	usages := make([]*syntax.Usage, len(v))
	for i, verb := range v {
		usages[i] = verb.Usage
	}
	return usages
}

// For finds what carries out a command, or nil.
func (v Verbs[S]) For(cmd *syntax.Command) func(S, *syntax.Command) error {
	for _, verb := range v {
		if verb.Usage == cmd.Usage {
			return verb.Do
		}
	}
	return nil
}
