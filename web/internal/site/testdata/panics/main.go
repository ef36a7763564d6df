// Panics dies with a trace of two functions.
package main

func main() { inner(nil) }

//go:noinline
func inner(list []int) int { return list[1] }
