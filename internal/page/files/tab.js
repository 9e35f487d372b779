// What happens to the game as its tab is hidden, reloaded or given the full screen.
"use strict";

// A hidden tab gets no more frames, and may be about to close. So the game is given one last frame, in which it pauses and saves.
{
  const request = requestAnimationFrame, waiting = new Map();
  globalThis.requestAnimationFrame = run => {
    const id = request(time => { waiting.delete(id); run(time); });
    waiting.set(id, run);
    return id;
  };
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) return;
    storage.hurry();
    for (const [id, run] of [...waiting]) {
      waiting.delete(id);
      cancelAnimationFrame(id);
      run(performance.now());
    }
  });
}

// A hidden tab's timers run once a second or once a minute, but those of a worker are not slowed.
{
  const script = URL.createObjectURL(new Blob(["setInterval(() => postMessage(0), 200)"], { type: "text/javascript" }));
  let ticker;
  const follow = () => {
    ticker?.terminate();
    ticker = document.hidden ? Object.assign(new Worker(script), { onmessage: () => dispatchEvent(new Event("hiddentick")) }) : null;
  };
  document.addEventListener("visibilitychange", follow);
  follow();
}

// A seat is stored only between the page's end and its next start, or a copy of the tab would claim it too.
Object.assign(page, {
  keepSeat(link, token, devices) {
    try { sessionStorage.seat = JSON.stringify({ link, token, devices }); } catch { /* storage is refused */ }
  },
  takeSeat() {
    try {
      const seat = JSON.parse(sessionStorage.seat);
      delete sessionStorage.seat;
      return seat;
    } catch {
      return null;
    }
  },
});
addEventListener("pageshow", event => event.persisted && page.takeSeat());

// Ebitengine would keep every key from the browser.
addEventListener("keydown", event => {
  if (event.key === "F5" || event.key === "F12" || (event.ctrlKey || event.metaKey) && ["r", "l"].includes(event.key)) event.stopPropagation();
}, { capture: true });

// The whole page goes full screen, since a field is typed in over the canvas. An iPhone has no full screen at all.
HTMLCanvasElement.prototype.requestFullscreen = async () => {
  try {
    await document.documentElement.requestFullscreen();
  } catch {
    dispatchEvent(new Event("fullscreenchange"));
  }
};
