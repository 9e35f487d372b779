// Command snake is Raspberry Snake.
package main

import "snake/scenes/game"

func main() { game.Run() }
