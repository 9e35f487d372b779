package bot

import (
	"math"

	"snake/components"
)

// cell is a Board.Index, or nowhere.
type cell int32

const (
	nowhere cell = -1
	never        = math.MaxInt32 / 2
)

// view is the board as a Group's bots see it. It knows when each cell will be free, so a body
// is in the way only until its tail has passed. Time counts moves from now.
type view struct {
	seed  uint64
	world *components.World
	board *components.Board
	step  int

	ground     *components.Ground // nil if it is harmless
	fullHealth int32

	adjacent  [][4]cell
	ways      wayMap
	plain     bool        // with no warps and no ways, every move leads to the adjacent cell
	occupants []occupant  // by cell
	undoLog   []undoEntry // every change to occupants in this step, so that each can be undone
	snakes    []simSnake
	mover     *simSnake // whose move is being chosen

	search    search
	foodField distanceField
}

// occupant is the body on a cell. The zero value is none.
type occupant struct {
	vacatedAt int32 // the first move that may enter, if its snake eats nothing
	snake     int16
	simulated bool
	covers    bool // something else that is solid lies on the cell too
}

type undoEntry struct {
	at     cell
	before occupant
}

// simSnake is a snake as a search moves it about.
type simSnake struct {
	*components.Snake
	id          int16 // its place in view.snakes
	head        cell
	behind      cell    // the neck, or nowhere
	reach       [4]cell // where the head may go in this step
	bodyEntries [2]int  // the range of view.undoLog that is its real body
	length      int32   // as it is now
	grown       int32   // by simulated meals
	grewAt      int     // the step at which its newest part appeared
	team        int     // or 0
	solid       bool
	canHurry    bool
	nature      components.Nature
}

func newView(seed uint64) *view { return &view{seed: seed} }

// update brings the view up to date, once a step, and finds a snake in it.
func (v *view) update(w *components.World, snake *components.Snake) *simSnake {
	if v.world != w {
		v.initFor(w)
	}
	if v.step != w.Round.Step {
		v.step = w.Round.Step
		v.readGround()
		v.ways.read(v)
		v.plain = !v.ways.any() && warps.Count(w) == 0
		v.undo(0)
		v.snakes = v.snakes[:0]
		for _, snake := range w.Snakes {
			v.add(snake)
		}
	}
	for i := range v.snakes {
		if v.snakes[i].Snake == snake {
			v.mover = &v.snakes[i]
			return v.mover
		}
	}
	panic("bot: asked to move a snake that is not on the board")
}

func (v *view) initFor(w *components.World) {
	cells := w.Board.Cells()
	*v = view{
		seed: v.seed, world: w, board: w.Board, step: -1,
		adjacent:  make([][4]cell, cells),
		occupants: make([]occupant, cells),
		search:    search{seen: make([]uint32, cells)},
	}
	for i := range v.adjacent {
		for _, heading := range components.Directions {
			v.adjacent[i][heading] = v.cell(w.Board.Neighbour(w.Board.Position(i), heading))
		}
	}
}

func (v *view) add(snake *components.Snake) {
	s := simSnake{
		Snake:    snake,
		id:       int16(len(v.snakes)),
		head:     v.cell(snake.Head.Position()),
		behind:   nowhere,
		length:   int32(snake.Length()),
		team:     snake.Player.Team(),
		canHurry: v.world.CanHurry(snake.Player),
		solid:    snake.Head.Is(components.IsSolid),
		nature:   v.world.NatureOf(snake.Player),
	}
	if snake.Body.Len() > 0 {
		s.behind = v.cell(snake.Body.Segment(0).Position())
	}
	for _, heading := range components.Directions {
		s.reach[heading] = v.cell(v.board.Next(snake.Head.Position(), heading))
	}
	s.bodyEntries[0] = len(v.undoLog)
	entered := int32(0)
	for part := range snake.Parts() {
		if at := v.cell(part.Position()); at != nowhere && part.Is(components.IsSolid) {
			leaves := s.vacatedAt(entered)
			if !v.world.Alone(part) {
				leaves += v.growth(at) // eating there would hold the tail back
				if v.hasObstacle(part.Position()) {
					leaves = never
				}
			}
			last := v.occupants[at]
			covers := last.vacatedAt > 0 || leaves == never && v.hasObstacle(part.Position())
			if leaves > last.vacatedAt {
				last = occupant{vacatedAt: leaves, snake: s.id}
			}
			last.covers = covers
			v.occupy(at, last)
		}
		s.grewAt = max(s.grewAt, part.History.Born)
		entered--
	}
	s.bodyEntries[1] = len(v.undoLog)
	v.snakes = append(v.snakes, s)
}

func (v *view) hasObstacle(at components.Position) bool {
	for thing := range v.board.Things(at) {
		if thing.Snake == nil && thing.Is(components.IsSolid) {
			return true
		}
	}
	return false
}

// vacatedAt is when the tail will be off a cell that the head enters at a time.
func (s *simSnake) vacatedAt(entered int32) int32 {
	if s.nature.Has(components.KeepsGrowing) {
		return never
	}
	return entered + s.length
}

// beats reports whether s lives through meeting the other's head.
func (s *simSnake) beats(other *simSnake) bool {
	return !other.solid || s.nature.Has(components.WinsByLength) && s.length+s.grown > other.length+other.grown
}

func (v *view) cell(at components.Position) cell {
	if !v.board.Contains(at) {
		return nowhere
	}
	return cell(v.board.Index(at))
}

func (v *view) position(at cell) components.Position { return v.board.Position(int(at)) }

func (v *view) is(at cell, traits components.Traits) bool {
	return v.board.TraitsAt(int(at)).Has(traits)
}
