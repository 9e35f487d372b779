package hud

import (
	"slices"
	"strconv"

	"snake/components"
	"snake/scenes/icons"
	"snake/scenes/ui"
	"snake/scenes/words"
)

const (
	teamHead  = 58 // the width of a team's mark and score
	memberGap = 3
)

// teamsOf lists the players of each team, by its number. It is nil unless everybody is in one.
func teamsOf(w *components.World) (teams [][]*components.Player) {
	for _, player := range w.Players {
		if player.Side == nil {
			return nil
		}
		for len(teams) < player.Team() {
			teams = append(teams, nil)
		}
		teams[*player.Side] = append(teams[*player.Side], player)
	}
	return slices.DeleteFunc(teams, func(team []*components.Player) bool { return team == nil })
}

// showTeams gives each team its mark and score, and then cards for as many of its players as fit, people first.
func showTeams(f *ui.Frame, bar Bar, s Status, teams [][]*components.Player) {
	const leastCard, roomyCard = 44, 160
	largest := 0
	for _, team := range teams {
		largest = max(largest, len(team))
	}
	wanted := teamHead + float64(largest)*(roomyCard+memberGap)
	for i, area := range roundClock(f, bar, s, len(teams), wanted, wanted) {
		team := teams[i]
		if area.W < teamHead+leastCard {
			showTeamHead(f, s, area, team)
			continue
		}
		showTeamHead(f, s, area.CutLeft(teamHead), team)
		area.CutLeft(memberGap)
		places := min(largest, max(1, int((area.W+memberGap)/(leastCard+memberGap))))
		if places < largest {
			places = max(1, int(area.W/bareCard))
		}
		lines := min(max(1, int(area.H/lowCard)), (largest+places-1)/places)
		var cards []card
		for _, player := range foremost(team, lines*places) {
			cards = append(cards, s.cardOf(player, words.SeatName(s.Match.Setup, player.Slot)))
		}
		level(cards)
		for place, c := range cards {
			c.show(f, s, area.Row(place/places, lines, memberGap).Column(place%places, places, memberGap))
		}
	}
}

func showTeamHead(f *ui.Frame, s Status, area ui.Rect, team []*components.Player) {
	ink := f.Ink(true)
	if !slices.ContainsFunc(team, func(player *components.Player) bool { return !player.Life.Out() }) {
		ink = f.Ink(false)
		ink.Fill, ink.Text = ui.Fade(ink.Fill, 0.4), ink.Muted
	}
	f.Panel(area, ink.Fill)
	area = area.Centered(area.W, min(area.H, barHeight)).Pad(3, 3)
	icons.Team(f, s.Theme, area.CutTop(area.H-22).Centered(22, 22), team[0].Team())
	f.Text(area, strconv.Itoa(s.SidePoints(team[0])), ui.Style{Size: ui.Large, Bold: true, Align: ui.Center, Color: ink.Text})
}

// foremost is a whole team if it has no more players than places, and else its people and then its best bots.
func foremost(team []*components.Player, places int) []*components.Player {
	if len(team) <= places {
		return team
	}
	slices.SortStableFunc(team, func(a, b *components.Player) int {
		switch {
		case !a.AtDesk() && !b.AtDesk():
			return b.Score.Points - a.Score.Points
		case !a.AtDesk():
			return 1
		case !b.AtDesk():
			return -1
		}
		return 0
	})
	return team[:places]
}
