package store

import (
	"crypto/rand"
	"regexp"
	"strings"
	"time"
)

// NewRoundID names a round that starts now. IDs sort by time and are safe as file names.
func NewRoundID(now time.Time) string {
	return now.UTC().Format("20060102-150405-") + strings.ToLower(rand.Text()[:8])
}

var roundID = regexp.MustCompile(`^\d{8}-\d{6}-[a-z0-9]{8}$`)

// IsRoundID reports whether a name is one that NewRoundID gives.
func IsRoundID(name string) bool { return roundID.MatchString(name) }
