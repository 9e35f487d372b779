// Loads the game and starts it. `page` is all that the program asks of the browser besides what Ebitengine does.
"use strict";

const words = navigator.language.startsWith("zh") ? {
  building: "服务器正在构建游戏。第一次大约需要一分钟。",
  noWasm: "此浏览器不支持 WebAssembly，或版本太旧，无法运行游戏。",
  noWebGL: "此浏览器没有开启 WebGL 2，无法绘制游戏。",
  failed: "无法加载游戏。",
  ended: "游戏已结束。",
  again: "重新开始",
} : {
  building: "The server is building the game. That takes about a minute, the first time.",
  noWasm: "This browser cannot run the game: it has no WebAssembly, or is too old.",
  noWebGL: "This browser cannot draw the game: WebGL 2 is missing or turned off.",
  failed: "The game could not be loaded.",
  ended: "The game has ended.",
  again: "Start again",
};

const cover = document.getElementById("cover");
const [, bar, status, again] = cover.children;

function stop(message) {
  cover.hidden = again.hidden = false;
  bar.hidden = true;
  status.textContent = message;
  again.textContent = words.again;
  again.onclick = () => location.reload();
}

globalThis.page = {
  link: "",     // of the room that the page is at, if a server of rooms gave it
  lasts: false, // whether what is stored outlives the page
  opened: [],   // the paths of the files that the player has brought, until the game takes them

  show() { cover.hidden = true; },

  afterFrame(call) { requestAnimationFrame(() => setTimeout(call)); },

  pick(extensions) {
    const input = Object.assign(document.createElement("input"), { type: "file", accept: extensions });
    input.onchange = () => bring(input.files[0]);
    input.click();
  },

  download(name, bytes) {
    const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(new Blob([bytes])), download: name });
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  },
};

async function bring(file) {
  const most = 64 << 20; // more than the game reads of any file, so that it refuses a larger one in its own words
  if (file) page.opened.push(await storage.borrow(file.name, new Uint8Array(await file.slice(0, most).arrayBuffer())));
}

addEventListener("dragover", event => event.preventDefault());
addEventListener("drop", event => {
  event.preventDefault();
  event.stopPropagation(); // Ebitengine's dropped files have no path
  bring(event.dataTransfer.files[0]);
}, { capture: true });

async function fetched(name, options) {
  const response = await fetch(name, options);
  if (!response.ok) throw new Error(await response.text());
  return response;
}

async function start() {
  if (!globalThis.WebAssembly?.instantiateStreaming || !globalThis.DecompressionStream) return stop(words.noWasm);
  if (!document.createElement("canvas").getContext("webgl2")) return stop(words.noWebGL);

  const slow = setTimeout(() => status.textContent = words.building, 1500);
  const game = await fetched("game.json", { cache: "no-cache" }).then(answer => answer.json()).finally(() => clearTimeout(slow));
  status.textContent = "";
  if (game.rooms) page.link = location.href;

  // The program is unpacked here, so that any web server can host it as it is.
  Object.assign(bar, { max: game.size, value: 0 });
  const counted = new TransformStream({ transform(part, to) { bar.value += part.length; to.enqueue(part); } });
  const program = (await fetched(game.program, { cache: "force-cache" })).body.pipeThrough(counted).pipeThrough(new DecompressionStream("gzip"));
  page.lasts = await storage.open();
  await import("./" + game.runtime);
  const go = new Go();
  go.env = { SNAKE_HOME: "/home" };
  const wasm = new Response(program, { headers: { "Content-Type": "application/wasm" } });
  const { instance } = await WebAssembly.instantiateStreaming(wasm, go.importObject);
  // Only now, so that the worker finds the program in the browser's cache. The game plays without it.
  if (!game.rooms) navigator.serviceWorker?.register("worker.js").catch(() => {});
  await go.run(instance);
  stop(words.ended);
}

start().catch(error => stop(words.failed + " " + error.message));
