// In Make N the tiles run from 0 to 20, so they are picked by typing their number: 1 then 5 is 15.
const PAUSE_MS = 1500;
const tileFor = (number) => document.querySelector(`.rack [type=radio][value="${number}"]`);
let last = { key: "", at: 0 };

addEventListener("keydown", ({ key: typed, code, timeStamp, repeat, ctrlKey, metaKey, altKey }) => {
  const key = /^Digit(\d)$/.exec(code)?.[1] ?? typed; // a French keyboard has & é " on 1 2 3
  if (!/^\d$/.test(key) || repeat || ctrlKey || metaKey || altKey) return;
  if (!document.getElementById("shortcuts").checked || document.querySelector("dialog[open]")) return;
  const tile = (timeStamp - last.at < PAUSE_MS && tileFor(last.key + key)) || tileFor(key);
  last = { key, at: timeStamp };
  if (!tile) return;
  tile.click();
  document.getElementById("primary").focus();
});

document.addEventListener("htmx:afterSettle", () => {
  last.key = "";
});
