package scenetest

// Transfer stands in for a browser's. It notes what is downloaded, and picks nothing.
type Transfer struct{ Downloaded []string }

// UseTransfer makes the game behave as it does in a page.
func (h *Harness) UseTransfer() *Transfer {
	transfer := &Transfer{}
	h.Transfer = transfer
	return transfer
}

// Pick implements shell.Transfer.
func (*Transfer) Pick([]string) {}

// Picked implements shell.Transfer.
func (*Transfer) Picked() string { return "" }

// Download implements shell.Transfer.
func (t *Transfer) Download(path string) error {
	t.Downloaded = append(t.Downloaded, path)
	return nil
}
