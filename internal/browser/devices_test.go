package browser_test

import (
	"net/http/httptest"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

// listener sets loudest to the peak of all that reaches the speakers.
const listener = `globalThis.loudest = 0;
	const connect = AudioNode.prototype.connect;
	AudioNode.prototype.connect = function (speakers) {
		const ear = new AnalyserNode(this.context, { fftSize: 32768 }), samples = new Float32Array(ear.fftSize);
		connect.call(connect.call(this, ear), speakers);
		setInterval(() => { ear.getFloatTimeDomainData(samples); loudest = samples.reduce((a, b) => Math.max(a, b), loudest); }, 100);
	}`

func TestSoundPlaysWithAndWithoutASecureContext(t *testing.T) {
	b, web := chromium(t), httptest.NewServer(pageHandler())
	defer web.Close()
	b.beforeEachPage(listener)
	for _, url := range []string{plain(web.URL), web.URL} {
		b.open(url)
		b.until("a sound from "+url, func() bool {
			b.press(kb.ArrowDown)
			return b.value(`await new Promise(done => setTimeout(() => done(loudest > 0.01), 500))`) == "true"
		})
	}
}

func TestAGamepadStartsARoundAndSteers(t *testing.T) {
	const a, up = "0", "12" // of the standard layout
	b, web := chromium(t), httptest.NewServer(pageHandler())
	defer web.Close()
	b.beforeEachPage(`globalThis.pad = { id: "Pad", index: 0, mapping: "standard", axes: [0, 0, 0, 0], buttons: Array(17).fill({ pressed: false, value: 0 }) };
		navigator.getGamepads = () => [pad]`)
	b.open(plain(web.URL))
	for _, button := range []string{a, up} {
		for _, state := range []string{"{ pressed: true, value: 1 }", "{ pressed: false, value: 0 }"} {
			b.value(`pad.buttons[` + button + `] = ` + state)
			b.frames(6)
		}
	}
	b.untilTrue(`(await list("/home/replays")).some(name => name.endsWith(".replay"))`)
	if result, err := b.savedRound().Check(nil); err != nil || result.Snakes[0].Head.Y >= b.savedRound().Setup.Size().Height/2 {
		t.Errorf("the round gives %+v, %v", result, err)
	}
}
