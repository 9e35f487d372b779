package bot

import (
	"slices"

	"snake/components"
	"snake/internal/solver"
)

// Solver fills an open board with even sides. Elsewhere it plays as Hard does.
var Solver = register(Bot{
	ID:          "solver",
	Name:        "Solver",
	About:       "Fills an open board with even sides, and never dies there.",
	rank:        5,
	newStrategy: func(v *view) strategy { return &boardFiller{fallback: Hard.newStrategy(v)} },
})

// boardFiller adapts the world to package solver. The solver follows the snake
// from step to step, and is reset from the world whenever the two differ.
type boardFiller struct {
	fallback   strategy
	solver     *solver.Solver
	body, food []solver.Point
	due        int // the step that follows the solver's last move
}

func (f *boardFiller) move(w *components.World, snake *components.Snake) components.Direction {
	if !solvable(w, snake) || !f.syncSolver(w, snake) {
		return f.fallback.move(w, snake)
	}
	f.food, f.due = f.food[:0], w.Round.Step+1
	for _, food := range w.Food {
		f.food = append(f.food, solver.Point(food.Position()))
	}
	next := components.Position(f.solver.Next(f.food))
	return components.Directions[slices.IndexFunc(components.Directions[:], func(d components.Direction) bool {
		return snake.Head.Position().Step(d) == next
	})]
}

// solvable reports whether an ordinary snake is alone on a board that has
// only plain food, with no hunger and no time limit.
func solvable(w *components.World, snake *components.Snake) bool {
	return solver.Fits(w.Board.Width, w.Board.Height) &&
		len(w.Players) == 1 && len(w.Snakes) == 1 &&
		len(w.Items) == len(w.Food) && !slices.ContainsFunc(w.Food, isSpecialFood) &&
		!w.NatureOf(snake.Player).Has(components.KeepsGrowing|components.ReversesOnMeals) &&
		w.HungerOf(snake.Player) == nil && w.Round.TimeLimit == 0
}

func isSpecialFood(food *components.Thing) bool {
	return food.Traits()&^components.IsFleeting != components.IsEdible || food.Edible.Harmful()
}

func (f *boardFiller) syncSolver(w *components.World, snake *components.Snake) bool {
	if f.solver == nil {
		f.solver = solver.New(w.Board.Width, w.Board.Height, solver.FollowTail)
	}
	if f.due == w.Round.Step && f.solver.Expects(solver.Point(snake.Head.Position()), snake.Length()) {
		return true
	}
	f.body = f.body[:0]
	for part := range snake.Parts() {
		f.body = append(f.body, solver.Point(part.Position()))
	}
	return f.solver.Place(f.body, max(snake.Body.Owed, 0))
}
