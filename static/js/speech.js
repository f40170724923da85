// Reads the prompt aloud, with a voice in the board's language that the browser reports as local.
const button = document.getElementById("speak");
const speech = window.speechSynthesis;
const { plus, equals, minus, cross } = button.dataset;
const SIGNS = { "+": plus, "=": equals, "−": minus, "✕": cross };
const NATURAL = /natural|enhanced|premium|siri/i;
// Apple lists its joke voices and its oldest robots beside the real ones.
const ROBOTIC = /eloquence|speech\.synthesis\.voice|espeak/i;
let isDue = true;
let hasSpoken = false;

function merit(voice) {
  const id = `${voice.name} ${voice.voiceURI}`;
  const marks = [!ROBOTIC.test(id), voice.default, NATURAL.test(id), voice.lang.endsWith("GB")];
  return marks.reduce((sum, mark) => 2 * sum + Boolean(mark), 0);
}

function bestVoice() {
  const languageOf = (tag) => tag.split(/[-_]/)[0];
  const wanted = languageOf(document.getElementById("board").lang);
  const voices = speech.getVoices().filter((voice) => voice.localService && languageOf(voice.lang) === wanted);
  return voices.sort((one, other) => merit(other) - merit(one))[0];
}

function read() {
  const prompt = document.querySelector("#still-there[open] h2") ?? document.querySelector(".prompt");
  const words = new SpeechSynthesisUtterance(prompt.innerText.replace(/[+=−✕]/g, (sign) => SIGNS[sign]));
  words.voice = bestVoice();
  words.lang = words.voice.lang.replace("_", "-"); // Android ignores the voice without it
  words.rate = .85;
  words.onstart = () => {
    hasSpoken = true;
  };
  isDue = false;
  speech.cancel();
  speech.speak(words);
}

function readIfDue() {
  button.hidden = !bestVoice();
  document.getElementById("no-voice").hidden = !button.hidden;
  if ("byItself" in button.dataset && !button.hidden && isDue) read();
}

if (speech) {
  button.onclick = read;
  speech.onvoiceschanged = readIfDue;
  document.addEventListener("htmx:beforeSwap", () => speech.cancel());
  for (const newPrompt of ["htmx:afterSettle", "still-there"]) {
    document.addEventListener(newPrompt, () => {
      isDue = true;
      readIfDue();
    });
  }
  // An iPad stays silent, and says nothing about it, until the page has been touched.
  document.addEventListener("click", () => {
    isDue = !hasSpoken;
    readIfDue();
  }, { once: true });
  addEventListener("pagehide", () => speech.cancel());
  readIfDue();
}
