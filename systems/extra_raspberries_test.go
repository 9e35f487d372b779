package systems_test

import (
	"strings"
	"testing"

	"snake/systems"
	"snake/systems/systemstest"
)

func TestExtraRaspberries(t *testing.T) {
	for _, c := range []struct {
		name                         string
		supply, percent, least, most int
	}{
		{"follows its chance", 1, 15, 45, 77},
		{"one a step at most, and none at the opening", 1, 100, 401, 401},
		{"none with no chance", 1, 0, 1, 1},
		{"none with no supply", 0, 100, 0, 0},
	} {
		g := systemstest.New(t, "> A"+strings.Repeat(".", 410), keep(c.supply), systems.ExtraRaspberryChance(c.percent), systems.ExtraRaspberries, systems.Restock)
		if g.Wait(400); len(g.Raspberries) < c.least || len(g.Raspberries) > c.most {
			t.Errorf("%s: %d raspberries after 400 steps, want %d to %d", c.name, len(g.Raspberries), c.least, c.most)
		}
	}
}

func TestNoExtraRaspberryComesWithAReplacement(t *testing.T) {
	g := systemstest.New(t, `> A * . . .`, keep(1), systems.Movement, systems.Eating, systems.ExtraRaspberryChance(100), systems.ExtraRaspberries, systems.Restock)
	if g.Wait(1); len(g.Raspberries) != 1 {
		t.Errorf("%d raspberries, want 1", len(g.Raspberries))
	}
}

func TestNoExtraRaspberryLandsBesideAHead(t *testing.T) {
	g := systemstest.New(t, `* > A . .`, keep(1), systems.ExtraRaspberryChance(100), systems.ExtraRaspberries)
	g.Wait(5)
	g.Want(`* > A . *`)
}
