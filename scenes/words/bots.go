package words

import (
	"slices"

	"snake/internal/bot"
	"snake/internal/lang"
	"snake/internal/match"
)

// botNames has names for the bots of each skill. They are short, to fit the status bar.
var botNames = map[string][]string{
	bot.Easy.ID: {
		lang.Mark("Noodle"), lang.Mark("Pickle"), lang.Mark("Wiggle"), lang.Mark("Mochi"),
		lang.Mark("Button"), lang.Mark("Doodle"), lang.Mark("Pudding"),
	},
	bot.Normal.ID: {
		lang.Mark("Ziggy"), lang.Mark("Basil"), lang.Mark("Pepper"), lang.Mark("Comet"),
		lang.Mark("Maple"), lang.Mark("Rocket"), lang.Mark("Clover"),
	},
	bot.Hard.ID: {
		lang.Mark("Viper"), lang.Mark("Fang"), lang.Mark("Mamba"), lang.Mark("Cobra"),
		lang.Mark("Venom"), lang.Mark("Rattler"), lang.Mark("Python"),
	},
}

// botName names a bot by its skill and by how many of that skill sit before it.
// When the names run out they come round again, with a number.
func botName(seats []match.Seat, slot int) string {
	own, earlier := seats[slot], 0
	name, names := Skill(own), botNames[own.Bot]
	for _, seat := range seats[:slot] {
		if seat.Bot == own.Bot || names == nil && Skill(seat) == name {
			earlier++
		}
	}
	lap := earlier
	if names != nil && len(seats) > 1 {
		name, lap = lang.Of(names[earlier%len(names)]), earlier/len(names)
	}
	if slices.ContainsFunc(seats, func(seat match.Seat) bool { return seat.Name == name }) {
		lap++ // a person has that name
	}
	if lap > 0 {
		return lang.T("%s %d", name, lap+1)
	}
	return name
}

// Skill is "Easy bot" and so on, or "" for a person.
func Skill(seat match.Seat) string {
	if seat.Human() {
		return ""
	}
	if builtIn, err := bot.ByID(seat.Bot); err == nil {
		return lang.T("%s bot", lang.Of(builtIn.Name))
	}
	return lang.T("Remote bot")
}
