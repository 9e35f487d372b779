package sound

import "github.com/ebitengine/purego"

// quietenDriver stops ALSA from listing, on standard error, every device that it fails to open. Oto has no option for that.
func quietenDriver() {
	alsa, err := purego.Dlopen("libasound.so.2", purego.RTLD_LAZY|purego.RTLD_GLOBAL)
	if err != nil {
		return
	}
	if setHandler, err := purego.Dlsym(alsa, "snd_lib_error_set_handler"); err == nil {
		purego.SyscallN(setHandler, purego.NewCallback(func() {}))
	}
}
