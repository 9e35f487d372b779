package kit

import "snake/components"

// SwapEnds makes head and tail change places at once. The snake keeps its cells,
// and faces away from its new neck.
func SwapEnds(w *components.World, snake *components.Snake) {
	body, head := snake.Body, snake.Head
	if body.Len() == 0 {
		return
	}
	// Each cell is now entered against the heading with which it was left.
	front := components.Pose{At: head.Position(), Heading: body.Entered.Opposite()}
	left := body.Entered
	for _, segment := range body.Segments() {
		left, *segment.Direction = *segment.Direction, left.Opposite()
	}

	// The head trades cells with the tail, and the segments between stay where they are.
	tail := body.TailToNeck()
	end := tail.Pose()
	w.Place(tail, front.At, snake.SegmentTraits())
	w.Place(head, end.At, head.Traits())
	*tail.Direction, *head.Direction, body.Entered = front.Heading, end.Heading, end.Heading
	body.Reverse()
}
