// Package browser starts the game in a web page, as package cli does on a desktop. Its tests drive Chromium.
package browser
