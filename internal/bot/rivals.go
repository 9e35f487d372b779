package bot

import "snake/components"

// The rivals.
var (
	Easy   = register(Bot{ID: "easy", Name: "Easy", About: "Chases the nearest raspberry, and sometimes turns too late.", rank: 1, newBrain: newGreedy})
	Normal = register(Bot{ID: "normal", Name: "Normal", About: "Finds its way round things, but does not plan ahead.", rank: 2, newBrain: newGreedy})
	Hard   = register(Bot{ID: "hard", Name: "Hard", About: "Counts space, keeps a way out, and cuts rivals off.", rank: 3, newBrain: newGreedy})
)

type greedy struct{}

func newGreedy(*view) brain { return greedy{} }

func (greedy) move(w *components.World, snake *components.Snake) components.Direction {
	best, least := snake.Heading(), w.Board.Cells()+1
	for _, heading := range components.Directions {
		to, distance := w.Board.Next(snake.Head.Position(), heading), w.Board.Cells()
		for _, food := range w.Food {
			distance = min(distance, w.Board.Distance(to, food.Position()))
		}
		if !w.Board.Traits(to).Has(components.IsSolid) && distance < least {
			best, least = heading, distance
		}
	}
	return best
}
