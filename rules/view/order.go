package view

import "knockback/rules/command"

// An Order is something that a rule set lets the GM do to a character, by way of a small form.
type Order struct {
	// Label and Help are for a menu, and Title for the form.
	Label, Help, Title string
	Questions          []Question
	// Write makes the command from an answer to each question.
	Write func(answers []string) command.Command
}

// A Question is one value of an Order: one of Choices if there are any, or else typed.
type Question struct {
	Label, Usual, Help string
	Choices            []string
}
