package components

// Gauge is a figure that a rule wants the players to see.
type Gauge struct {
	Label string
	Style GaugeStyle
	Value int
	Max   int
}

// GaugeStyle says how a gauge reads.
type GaugeStyle uint8

// The styles.
const (
	Number  GaugeStyle = iota // Value alone
	Bar                       // Value out of Max
	Seconds                   // Value is the time left
)

// Gauges keeps gauges in the order in which they were first set.
type Gauges []Gauge

// Set adds the gauge, or replaces the one with its label.
func (gs *Gauges) Set(gauge Gauge) {
	for i := range *gs {
		if (*gs)[i].Label == gauge.Label {
			(*gs)[i] = gauge
			return
		}
	}
	*gs = append(*gs, gauge)
}
