// Package components holds the game's data, and the [World] that stores and indexes it. It has no rules.
//
// Entities and components live in donburi. Systems see each entity through a
// view, a struct of pointers to its components:
//
//	Player  Control, Color, Score, Life; maybe Side
//	Thing   a head, a segment or an item: Position, Direction, Color, Traits, Look, History; maybe Edible or Warp
//	Snake   a head, which also has Body and Crash
//
// One more entity holds the singletons: [Board], [Beat], [Supply] and [Round].
//
// # By task
//
//   - Declare a component: [NewType], [NewTag].
//   - Give or take one: [Attach], [AttachTag], [Detach]. Read one: [Get], [Has], [Singleton].
//   - Select entities: [NewQuery], [ThingsWith], [SnakesWith], [PlayersWith].
//   - Get from an entity to its view: [World.Thing], [World.Snake], [World.Player].
//   - Change the board: [World.SpawnItem], [World.SpawnFood], [World.MoveItem], [World.SetTraits], [World.RemoveItem].
//   - Look at a cell: [Board.Traits], [Board.Things], [Board.Next].
//   - Emit or read events: [World.Emit], [World.Happened].
//   - Make a random decision: [World.Roll], [World.PickCell], [World.Decide].
//   - Copy or compare worlds: [World.Snapshot], [World.Restore], [Snapshot.Hash].
//   - Find a write that bypassed the World: [World.Verify].
package components
