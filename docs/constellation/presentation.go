package main

import (
	"math"
	"time"

	"snake/components"
	"snake/scenes/game"
	"snake/systems/render"
)

// drawPath rings the next star, and joins each star to the one after it.
func drawPath(c *render.Canvas) {
	var previous *components.Thing
	for thing := range stars.In(c.World) {
		if previous == nil {
			c.Ring(c.At(thing), 0.85+0.1*math.Sin(2*math.Pi*c.Cycle(time.Second)), render.Magic)
		} else {
			c.Line(c.At(previous), c.At(thing), render.Magic.Alpha(0.45))
		}
		previous = thing
	}
}

// drawSparkles sends small stars out from one that has just been caught.
func drawSparkles(c *render.Canvas) {
	const count = 5
	for caught, age := range c.Recent(starCaught) {
		for i := range count {
			y, x := math.Sincos(2 * math.Pi * float64(i) / count)
			at := render.Centre(caught.At).Add(3*age*x, 3*age*y)
			c.Sprite(at, render.Sprite{Name: starSprite, Size: 0.6, Turn: age, Fade: age})
		}
	}
}

func starsGauge(w *components.World) (components.Gauge, bool) {
	sky := components.Get(w, w.Singletons, skyType)
	if sky == nil {
		return components.Gauge{}, false
	}
	return components.Gauge{Label: "Constellation", Style: components.Bar, Value: sky.caught, Max: sky.size}, true
}

var chime = game.Sound{On: starCaught, Volume: 0.15, Notes: []game.Note{
	{Start: 80, Length: 300, Pitch: 1319, Wave: game.Bell},
	{Start: 160, Length: 400, Pitch: 1976, Wave: game.Sine},
}}
