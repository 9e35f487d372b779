// Package exposure tells when the game's window has been uncovered and needs
// painting again, which Ebitengine does not. Only X11 asks for that: other
// desktops keep each window's picture.
package exposure
