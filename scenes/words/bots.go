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
		lang.Mark("Waffle"), lang.Mark("Bubble"), lang.Mark("Muffin"), lang.Mark("Peanut"), lang.Mark("Sprout"),
		lang.Mark("Nugget"), lang.Mark("Pebble"), lang.Mark("Jelly"), lang.Mark("Tofu"), lang.Mark("Biscuit"),
		lang.Mark("Toffee"), lang.Mark("Pretzel"), lang.Mark("Gumbo"), lang.Mark("Bagel"), lang.Mark("Churro"),
		lang.Mark("Dimple"), lang.Mark("Fudge"), lang.Mark("Giggle"), lang.Mark("Hiccup"), lang.Mark("Kiwi"),
		lang.Mark("Lentil"), lang.Mark("Mango"), lang.Mark("Nibble"), lang.Mark("Olive"), lang.Mark("Pogo"),
		lang.Mark("Radish"), lang.Mark("Scone"), lang.Mark("Taco"), lang.Mark("Udon"), lang.Mark("Wobble"),
		lang.Mark("Yoyo"), lang.Mark("Bean"), lang.Mark("Crumb"), lang.Mark("Dumpling"), lang.Mark("Fig"),
		lang.Mark("Ginger"), lang.Mark("Hazel"), lang.Mark("Lychee"), lang.Mark("Melon"), lang.Mark("Nacho"),
		lang.Mark("Peach"), lang.Mark("Ramen"), lang.Mark("Sesame"), lang.Mark("Turnip"), lang.Mark("Wonton"),
	},
	bot.Normal.ID: {
		lang.Mark("Ziggy"), lang.Mark("Basil"), lang.Mark("Pepper"), lang.Mark("Comet"),
		lang.Mark("Maple"), lang.Mark("Rocket"), lang.Mark("Clover"),
		lang.Mark("Dart"), lang.Mark("Ember"), lang.Mark("Flint"), lang.Mark("Indigo"), lang.Mark("Juniper"),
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
