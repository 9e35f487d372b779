// Package battlesnake speaks the JSON of the programming game Battlesnake:
// its boards, and the HTTP protocol of its bots.
//
// Its origin is bottom left and y grows upwards, so y is flipped here and
// "up" means the same on both sides.
package battlesnake

import "snake/components"

// Point is a cell in Battlesnake's axes.
type Point struct {
	X int `json:"x"`
	Y int `json:"y"`
}

// Board is the food and the living snakes at one turn.
type Board struct {
	components.Size
	Food   []Point `json:"food"`
	Snakes []Snake `json:"snakes"`
}

// Snake is a living snake. Repeated cells at the end of its body are growth still to come.
type Snake struct {
	ID     string  `json:"id"`
	Health int     `json:"health"`
	Body   []Point `json:"body"` // head first
}

func pointOf(size components.Size, at components.Position) Point {
	return Point{at.X, size.Height - 1 - at.Y}
}

func (p Point) position(size components.Size) components.Position {
	return components.Position{X: p.X, Y: size.Height - 1 - p.Y}
}

func bodyOf(size components.Size, snake *components.Snake) []Point {
	body := make([]Point, 0, snake.Length())
	for part := range snake.Parts() {
		body = append(body, pointOf(size, part.Position()))
	}
	return repeatTail(body, snake.Body.Owed)
}

// deadBodyOf is a dead snake after its fatal move, so its head may be off the board.
func deadBodyOf(board *components.Board, wreck components.Wreck) []Point {
	var body []Point
	if head := wreck.Cells[0].At; wreck.Crash.Cause == "" || wreck.Crash.At != head {
		body = append(body, pointOf(board.Size, board.Next(head, wreck.Heading)))
	}
	for _, cell := range wreck.Cells {
		body = append(body, pointOf(board.Size, cell.At))
	}
	body = body[:min(len(body), wreck.Length-wreck.Owed)]
	return repeatTail(body, wreck.Length-len(body))
}

// repeatTail is how the protocol shows growth that is still to come.
func repeatTail(body []Point, times int) []Point {
	for range times {
		body = append(body, body[len(body)-1])
	}
	return body
}

// healthOf is the steps until a player starves, or withoutHunger if it never will.
func healthOf(w *components.World, player *components.Player, withoutHunger int) int {
	if hunger := w.HungerOf(player); hunger != nil {
		return hunger.Left
	}
	return withoutHunger
}
