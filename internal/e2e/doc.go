// Package e2e has no code. Its tests build the real program, run it as a guest
// of Ebitengine's vmhost, press its keys and read its pixels. They need a
// display; the window stays hidden.
package e2e
