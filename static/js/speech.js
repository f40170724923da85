// Reads the prompt aloud. Only a voice on the device is used, so no words leave it.
const button = document.getElementById("speak");
const speech = window.speechSynthesis;

function voice() {
  const english = speech.getVoices().filter((v) => v.localService && v.lang.startsWith("en"));
  return english.find((v) => v.lang.endsWith("GB")) ?? english[0];
}

if (speech) {
  const showIfAble = () => { button.hidden = !voice(); };
  showIfAble();
  speech.onvoiceschanged = showIfAble;
  document.addEventListener("htmx:beforeSwap", () => speech.cancel());
  button.onclick = () => {
    const prompt = document.querySelector(".prompt").innerText;
    const words = new SpeechSynthesisUtterance(prompt.replaceAll("+", "plus").replaceAll("=", "equals"));
    Object.assign(words, { voice: voice(), rate: .85 });
    speech.cancel();
    speech.speak(words);
  };
}
