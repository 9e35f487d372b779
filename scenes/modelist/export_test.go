package modelist

func (l *List) PreviewErr() error { return l.showcase.Preview.Err() }
