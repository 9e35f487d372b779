package render

import (
	"image/color"
	"testing"

	"snake/components"
	"snake/internal/theme"
	"snake/systems/systemstest"
)

func (p photo) inGrey() photo {
	for y := range p.Bounds().Dy() {
		for x := range p.Bounds().Dx() {
			p.Set(x, y, color.GrayModel.Convert(p.RGBAAt(x, y)))
		}
	}
	return p
}

func TestTeamsDifferInGreyEvenInOneColour(t *testing.T) {
	for _, th := range theme.All() {
		var photos []photo
		for team := range teamMarks {
			w := systemstest.New(t, ".........\n>>>>>>>A.\n.........").World
			components.Attach(w, w.Players[0].Entity, components.SideType, components.Side(team))
			p := still(t, th, w).inGrey()
			for other, q := range photos {
				if apart := changed(p, q, p.cell(4, 1)); apart < 0.08 {
					t.Errorf("%s: teams %d and %d differ in %.2f of a segment", th.ID, other+1, team+1, apart)
				}
			}
			photos = append(photos, p)
		}
	}
}

func TestPeopleInOneTeamCanFindTheirOwnSnakes(t *testing.T) {
	for _, th := range theme.All() {
		w := systemstest.New(t, "......\n......\n>>>>A.\n......\n......\n>>>>B.").World
		for _, player := range w.Players {
			components.Attach(w, player.Entity, components.SideType, 0)
		}
		people := still(t, th, w)
		w.Players[1].Control.Bot = true
		withBot := still(t, th, w)
		if changed(people, withBot, people.cell(4, 3).Union(people.cell(4, 4))) < 0.05 {
			t.Errorf("%s: nothing points at a person", th.ID)
		}
		if changed(people, withBot, people.cell(3, 2)) < 0.03 {
			t.Errorf("%s: two people of a team wear the same marks", th.ID)
		}
	}
}
