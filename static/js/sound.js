// Wood and dice, made from filtered noise and a short tone.
const TUNES = {
  "shut-box": [523, 659, 784, 1047],
  "not-that": [262, 220],
  star: [784, 1175],
  win: [523, 523, 659, 784, 659, 784, 1047, 1047],
};
const mute = document.getElementById("mute");
const isMuted = () => mute.getAttribute("aria-pressed") === "true";
let audio, noise, rattledAt;

// Browsers only allow sound that starts from a tap or a key.
function wake() {
  if (isMuted() || !window.AudioContext) return false;
  if (!audio) {
    audio = new AudioContext();
    noise = audio.createBuffer(1, 8192, audio.sampleRate);
    noise.copyToChannel(Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1), 0);
  }
  audio.resume();
  return true;
}

function strike(source, output, delay, volume, length) {
  const at = audio.currentTime + delay;
  const gain = audio.createGain();
  gain.gain.setValueAtTime(volume, at);
  gain.gain.exponentialRampToValueAtTime(.001, at + length);
  output.connect(gain).connect(audio.destination);
  source.start(at);
  source.stop(at + length);
}

function tone(delay, frequency, volume, length) {
  const wave = new OscillatorNode(audio, { frequency, type: "triangle" });
  strike(wave, wave, delay, volume, length);
}

function knock(delay, frequency, volume) {
  const burst = new AudioBufferSourceNode(audio, { buffer: noise });
  const filter = new BiquadFilterNode(audio, { type: "bandpass", frequency, Q: 4 });
  strike(burst, burst.connect(filter), delay, volume * 2, .06);
  tone(delay, frequency / 4, volume / 3, .07);
}

function rattle(delay = 0) {
  rattledAt = performance.now();
  for (let i = 0; i < 9; i++) {
    knock(delay + i * i * .006 + Math.random() * .03, 2200 + Math.random() * 1800, .5 - i * .045);
  }
}

function clack() {
  const tiles = document.querySelectorAll(".passing .falling").length || document.querySelectorAll(".falling").length;
  for (let i = 0; i < Math.max(tiles, 1); i++) knock(.22 + i * .07, 1100 + Math.random() * 250, .9);
}

document.addEventListener("click", wake, true);
document.addEventListener("change", (event) => event.target.closest(".rack") && wake() && knock(0, 2000, .2));
document.addEventListener("rattle", () => wake() && rattle());
document.addEventListener("htmx:afterSettle", ({ target }) => {
  const event = target.id === "board" && target.dataset.event;
  if (!event || !wake()) return;
  const isRattling = performance.now() - rattledAt < 300;
  if (event.endsWith("roll") && !isRattling) rattle(target.querySelector(".solved") ? 1 : 0);
  if (target.querySelector(".lid-down")) knock(.95, 320, 1);
  if (event.startsWith("shut")) clack();
  const start = event === "shut-box" ? .55 : .1;
  const volume = event === "not-that" ? .12 : .25; // a slip is no alarm
  TUNES[event]?.forEach((note, i) => tone(start + i * .13, note, volume, .6));
});

function remember(use) {
  try {
    use(localStorage);
  } catch {
    // Storage is blocked, so mute lasts only for this page.
  }
}

mute.onclick = () => {
  mute.setAttribute("aria-pressed", !isMuted());
  remember((storage) => storage.setItem("muted", isMuted() ? "1" : ""));
};
remember((storage) => mute.setAttribute("aria-pressed", Boolean(storage.muted)));
mute.hidden = false;
