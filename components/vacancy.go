package components

import "github.com/yohamta/donburi/filter"

// VacantTag is on the player of a seat that nobody has taken yet. It has all that the Setup phase
// gave it, but no query finds it except Vacancies, so no rule or picture knows of it.
var VacantTag = NewTag("Vacant")

// Vacancies are the players with the VacantTag. They have the slots after those of World.Players.
var Vacancies = newQuery[Player](filter.Contains(VacantTag))
