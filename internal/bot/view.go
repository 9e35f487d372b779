package bot

// view is what a crew's bots share.
type view struct{ seed uint64 }

func newView(seed uint64) *view { return &view{seed: seed} }
