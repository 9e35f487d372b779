package revisions

// Newest is the revision of today's rules. Raise it at the first change after a release.
const Newest = 2

// table lists every change to a released rule, oldest first.
var table = []change{}
