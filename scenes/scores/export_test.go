package scores

// Describe gives a key's title, details and changes.
func Describe(key string) [3]string {
	d := describe(key)
	return [3]string{d.title, d.details, d.changes}
}
