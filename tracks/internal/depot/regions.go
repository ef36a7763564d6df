package depot

import (
	"quadrille/engine"
	"quadrille/engine/robots"
)

// regions numbers the connected stretches of floor from 1. It fills a run of a
// row at a time, since a map may have a million cells.
func regions(cells engine.Grid[robots.Cell]) engine.Grid[int32] {
	region := engine.NewGrid[int32](cells.W, cells.H)
	fresh := func(i int) bool {
		return uint(i) < uint(len(cells.Cells)) && cells.Cells[i].Floor() && region.Cells[i] == 0
	}
	var count int32
	var stack []int
	for seed := range cells.Cells {
		if !fresh(seed) {
			continue
		}
		count++
		for stack = append(stack, seed); len(stack) > 0; {
			first := stack[len(stack)-1]
			stack = stack[:len(stack)-1]
			row := first - first%cells.W
			for first > row && fresh(first-1) {
				first--
			}
			for i := first; i < row+cells.W && fresh(i); i++ {
				region.Cells[i] = count
				for _, next := range [...]int{i - cells.W, i + cells.W} {
					if fresh(next) && (i == first || !fresh(next-1)) {
						stack = append(stack, next)
					}
				}
			}
		}
	}
	return region
}
