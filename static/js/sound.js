// Wood and dice, made from filtered noise and a short tone.
const mute = document.getElementById("mute");
let audio, noise;

try { mute.ariaPressed = !!localStorage.muted; } catch { /* storage is blocked */ }
mute.hidden = false;
mute.onclick = () => {
  mute.ariaPressed = mute.ariaPressed !== "true";
  if (mute.ariaPressed === "true") localStorage.muted = 1;
  else localStorage.removeItem("muted");
};

// Browsers only allow sound that starts from a tap or a key.
function wake() {
  if (mute.ariaPressed === "true" || !window.AudioContext) return false;
  if (!audio) {
    audio = new AudioContext();
    noise = audio.createBuffer(1, 8192, audio.sampleRate);
    noise.getChannelData(0).forEach((_, i, samples) => { samples[i] = Math.random() * 2 - 1; });
  }
  audio.resume();
  return true;
}

function strike(source, output, delay, volume, length) {
  const at = audio.currentTime + delay, gain = audio.createGain();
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
  strike(burst, burst.connect(new BiquadFilterNode(audio, { type: "bandpass", frequency, Q: 4 })), delay, volume * 2, .06);
  tone(delay, frequency / 4, volume / 3, .07);
}

document.addEventListener("click", wake, true);
document.addEventListener("change", (event) => event.target.closest(".rack") && wake() && knock(0, 2000, .2));
document.addEventListener("htmx:afterSettle", () => {
  const { event } = document.getElementById("board").dataset;
  if (!event || !wake()) return;
  if (event === "roll") {
    for (let i = 0; i < 9; i++) knock(i * i * .006 + Math.random() * .03, 2200 + Math.random() * 1800, .5 - i * .045);
    return;
  }
  const tiles = document.querySelectorAll(".falling").length || 1;
  for (let i = 0; i < tiles; i++) knock(.22 + i * .07, 1100 + Math.random() * 250, .9);
  if (event === "shut-box") [523, 659, 784, 1047].forEach((note, i) => tone(.55 + i * .13, note, .25, .6));
});
