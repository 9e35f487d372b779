package levels

// LevelsRead counts the levels whose files have been read.
func (l *List) LevelsRead() (read int) {
	for _, item := range l.items {
		if item.file != nil {
			read++
		}
	}
	return read
}
