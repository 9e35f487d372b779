package render

import (
	"github.com/yohamta/donburi/filter"

	"snake/components"
)

const ghostAlpha = 0.4

// snakeStyle is how the snake on the stage's track is to look.
type snakeStyle struct {
	slot    components.Color
	alpha   float32
	team    int  // whose mark it wears in place of its own pattern, or 0
	ownNeck bool // it keeps its pattern on the first segment, to tell it from another person of its team
	outfit  Outfit
	ghost   bool
	face    face
	head    *components.Thing // for its badges and number; nil unless it is alive
}

var drawnSnakes = components.NewQuery[components.Snake](filter.Contains(
	components.PositionType, components.BodyType, components.ColorType, components.LookType,
))

// drawSnakes draws the living snakes.
func drawSnakes(s *stage) {
	s.clip(s.Board)
	for snake := range drawnSnakes.In(s.World) {
		if !s.sight.shows(snake) {
			continue
		}
		s.track.follow(s.World, snake, s.progress)
		s.view.meals.addBulges(&s.track, snake, s.World.Round.Step, s.progress)
		if s.pale = snake != snake.Player.Snake; !s.pale {
			s.track.slip = s.view.slips.of(snake.Player, s.Time)
		}
		c := s.styleOf(snake.Player, *snake.Head.Color)
		c.head = snake.Head
		s.snake(&c)
	}
	s.pale = false
}

// snake draws the stage's track in the theme's style.
func (s *stage) snake(c *snakeStyle) {
	t := &s.track
	if s.tiny() {
		s.tinySnake(t, c)
		if c.head != nil {
			s.wantBeacon(c.head.Snake.Player, centreOf(c.head.Position()))
		}
		return
	}
	if !s.dotted {
		t.tail += tipLength
	}
	t.runs(s.Size, func(whole run) {
		s.sight.stretches(whole, func(r run) { s.run(&r, c) })
	})
}

func (s *stage) run(r *run, c *snakeStyle) {
	showsHead := r.showsHead()
	var centre, heading vec
	if showsHead {
		centre, heading = s.headPose(r)
		s.underHead(c, centre)
	}
	if s.dotted {
		s.tiles(r, c)
	} else {
		s.ribbon(r, c)
	}
	if showsHead {
		s.head(c, centre, heading, r.visibility(r.head))
	}
}

func (s *stage) headPose(r *run) (centre, heading vec) {
	if !s.dotted {
		return r.pose(r.head)
	}
	centre, cell := r.slide(r.head)
	return centre, headings[cell.out]
}

func (s *stage) underHead(c *snakeStyle, centre vec) {
	if c.head != nil {
		s.badges(c.head, true, s.pixel(centre), 1)
		c.face = s.expression(c.head.Snake, centre)
	}
}

func (s *stage) head(c *snakeStyle, centre, heading vec, visibility float32) {
	if c.face.turn != (vec{}) {
		heading = c.face.turn
	}
	at := s.pixel(centre)
	if s.dotted {
		s.tileHead(c, centre, heading, visibility)
	} else {
		s.smoothFace(c, at, heading, visibility)
	}
	s.hat(c, centre, heading, visibility)
	if c.head != nil && visibility > 0.5 {
		s.badges(c.head, false, at, 1)
		s.label(c.head, centre)
		s.wantBeacon(c.head.Snake.Player, centre)
	}
}
