// Package x11 does three things for the game's window that Ebitengine leaves undone on X11, and that no
// other library can do for a window of Ebitengine's:
//
//   - It tells when the window has been uncovered. Other desktops keep each window's picture.
//   - It follows a full screen that the window manager has entered or left.
//   - It keeps the input method away from keys that steer. Ebitengine does that on Windows and macOS.
package x11
