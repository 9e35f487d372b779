package options

func (o *Options) RowCount() int     { return len(o.rows(&o.app.Frame)) }
func (o *Options) SetColor(slot int) { o.setColor(slot) }
