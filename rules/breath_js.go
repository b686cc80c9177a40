package rules

import "knockback/rules/internal/breath"

// BreatheWith has long work, such as a search or a bot's thinking, call a function now and then. It is for a
// web page, which draws and takes input only while every goroutine waits. It changes no result.
func BreatheWith(take func()) { breath.Take = take }
