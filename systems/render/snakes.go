package render

import "snake/components"

const ghostAlpha = 0.4

// coat is how the snake on the stage's track is to look.
type coat struct {
	slot  components.Color
	alpha float32
	ghost bool
	face  face
	head  *components.Thing // for its badges, number and glow; nil unless it is alive
}

// drawSnakes draws the living.
func drawSnakes(s *stage) {
	s.clip(s.Board)
	for _, snake := range s.World.Snakes {
		s.track.follow(snake, s.World.Board, s.progress)
		s.view.meals.swell(&s.track, snake, s.World.Round.Step, s.progress)
		s.pale = snake != snake.Player.Snake
		s.snake(&coat{slot: *snake.Head.Color, alpha: 1, head: snake.Head})
	}
	s.pale = false
	s.clip(s.area)
}

// snake draws the stage's track in the theme's style.
func (s *stage) snake(c *coat) {
	t := &s.track
	if s.tiny() {
		s.specks(t, c)
		if c.head != nil {
			s.shine(centreOf(c.head.Position()), c.head.Look.Glow)
			s.pickOut(c.head.Snake.Player, centreOf(c.head.Position()))
		}
		return
	}
	if !s.dotted {
		t.tail += tipLength
	}
	t.runs(s.Size, func(r run) {
		from, to := r.span()
		showsHead := from == r.head && from <= to
		var centre, heading vec
		if showsHead {
			centre, heading = s.headPose(&r)
			s.underHead(c, centre)
		}
		if s.dotted {
			s.tiles(&r, c)
		} else {
			s.ribbon(&r, c)
		}
		if showsHead {
			s.head(c, centre, heading, r.presence(r.head))
		}
	})
}

func (s *stage) headPose(r *run) (centre, heading vec) {
	if !s.dotted {
		return r.pose(r.head)
	}
	centre, cell := r.slide(r.head)
	return centre, headings[cell.out]
}

func (s *stage) underHead(c *coat, centre vec) {
	if c.head != nil {
		s.shine(centre, c.head.Look.Glow)
		s.badges(c.head, true, s.pixel(centre), 1)
		c.face = s.expression(c.head.Snake, centre)
	}
}

func (s *stage) head(c *coat, centre, heading vec, presence float32) {
	if c.face.turn != (vec{}) {
		heading = c.face.turn
	}
	at := s.pixel(centre)
	if s.dotted {
		s.tileHead(c, centre, heading, presence)
	} else {
		s.smoothFace(c, at, heading, presence)
	}
	if c.head != nil && presence > 0.5 {
		s.badges(c.head, false, at, 1)
		s.label(c.head, centre)
		s.pickOut(c.head.Snake.Player, centre)
	}
}
