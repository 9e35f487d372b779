package cli

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strings"
	"time"

	"snake/components"
	"snake/internal/level"
	"snake/internal/match"
	"snake/internal/puzzle"
	"snake/internal/textfile"
	"snake/systems/modes"
)

type levelSolveCommand struct {
	Level  string        `arg:"" name:"id|file" help:"A puzzle's file, or its ID from 'snake list levels'."`
	JSON   bool          `help:"Print one JSON object."`
	Time   time.Duration `help:"Give up after so long (default: 1m)." placeholder:"TIME"`
	Memory int           `help:"Give up once the search holds so many MiB (default: 512)." placeholder:"MIB"`
}

type solved struct {
	ID        string                 `json:"id"`
	Moves     int                    `json:"moves"`
	Solution  []components.Direction `json:"solution"`
	Positions int                    `json:"positions"`
}

func (c levelSolveCommand) Run(streams Streams) error {
	const mostMiB = 1 << 20
	if c.Time < 0 || c.Memory < 0 || c.Memory > mostMiB {
		return fmt.Errorf("--time must be above 0, and --memory from 1 to %d", mostMiB)
	}
	file, entry, err := playableLevel(c.Level)
	if err != nil {
		return err
	}
	id := cmp.Or(entry.ID, c.Level)
	if !file.Task().HasGoal() {
		return fmt.Errorf("%s: only a level whose goal is to eat everything or to reach the exit can be solved", id)
	}
	ctx, stop := interruptible()
	defer stop()
	limits := puzzle.Limits{Time: cmp.Or(c.Time, puzzle.DefaultLimits.Time), MiB: cmp.Or(c.Memory, puzzle.DefaultLimits.MiB)}
	solution, err := puzzle.Solve(ctx, file.Apply(match.Default(modes.Single)), limits)
	if err != nil {
		return fmt.Errorf("%s: %w", id, err)
	}
	streams.warn(stalePar(id, file, len(solution.Moves)))
	return c.print(streams, solved{id, len(solution.Moves), solution.Moves, solution.Positions})
}

func stalePar(id string, file *level.File, moves int) error {
	if file.ParMoves == 0 || file.ParMoves == moves {
		return nil
	}
	return fmt.Errorf("%s: warning: its par is %d moves, but the fewest are %d", id, file.ParMoves, moves)
}

func (c levelSolveCommand) print(streams Streams, s solved) error {
	if c.JSON {
		return json.NewEncoder(streams.Out).Encode(s)
	}
	var keys strings.Builder
	for _, heading := range s.Solution {
		keys.WriteByte(byte(level.Start(heading)))
	}
	_, err := fmt.Fprintf(streams.Out, "%s: %d moves, found among %d positions\n%s\n", textfile.Printable(s.ID), s.Moves, s.Positions, &keys)
	return err
}
