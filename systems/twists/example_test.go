package twists_test

import (
	"fmt"

	"snake/systems/twists"
)

func ExampleParse() {
	poison, _ := twists.Parse("poison=3")
	fmt.Println(poison, poison.Params.Value("strength"))

	_, err := twists.Parse("timer=0")
	fmt.Println(err)
	// Output:
	// poison=3,2 2
	// twist timer: seconds must be from 1 to 3600, not 0
}

func ExampleMerge() {
	fmt.Println(twists.Merge([]twists.Twist{twists.Wrap, twists.Timer}, []twists.Twist{twists.Timer.With(30)}))
	// Output: [timer=30 wrap]
}
