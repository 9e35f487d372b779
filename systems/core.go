package systems

// Core is the rules of plain Snake, followed by any more.
func Core(more ...System) []System {
	return append([]System{
		Steering,
		Movement,
		Eating, Growth,
		Edges, Collision,
		Death, Reach, MakingRoom, Spawning, GivingUp, Restock,
		Ending, Overtime, Crowding,
	}, more...)
}
