"""Functions that run in a page and list what is wrong with its layout. Firefox 102 runs them."""

ESSENTIALS = ".tile, .dice .die, .prompt, #primary"

_SHOWN = """e => e.getClientRects().length && getComputedStyle(e).visibility === 'visible'
  && !e.closest('details:not([open]) > :not(summary)')"""

SMALL_TARGETS = f"""least => [...document.querySelectorAll('a, button, input, select, summary')]
  .filter({_SHOWN})
  .filter(e => !(e.matches('a') && getComputedStyle(e).display === 'inline'))
  .map(e => [e, (e.closest('label') ?? e).getBoundingClientRect()])
  .filter(([, r]) => Math.min(r.width, r.height) < least - 0.1)
  .map(([e, r]) => `${{e.outerHTML.slice(0, 80)}} ${{r.width}}x${{r.height}}`)"""

OFF_SCREEN = """selector => [...document.querySelectorAll(selector)].filter(e => {
  const r = e.getBoundingClientRect();
  return r.left < 0 || r.right > innerWidth
    || r.top + scrollY < 0 || r.bottom + scrollY > innerHeight;
}).map(e => e.outerHTML.slice(0, 80))"""

# Words that start on one line and end on another, as "Muhamma / d".
SPLIT_WORDS = """selector => [...document.querySelectorAll(selector)].flatMap(e => {
  const texts = document.createTreeWalker(e, NodeFilter.SHOW_TEXT), split = [];
  while (texts.nextNode()) {
    for (const word of texts.currentNode.data.matchAll(/\\p{L}+/gu)) {
      const range = new Range();
      range.setStart(texts.currentNode, word.index);
      range.setEnd(texts.currentNode, word.index + word[0].length);
      const lines = [...range.getClientRects()].filter(r => r.width).map(r => Math.round(r.top));
      if (new Set(lines).size > 1) split.push(word[0]);
    }
  }
  return split;
})"""

# Things that are partly hidden by something round them that clips or scrolls.
CUT_OFF = """selector => [...document.querySelectorAll(selector)].filter(e => {
  if (e.closest('details:not([open]) > :not(summary)')) return false;
  const r = e.getBoundingClientRect();
  for (let frame = e.parentElement; frame !== document.body; frame = frame.parentElement) {
    const f = frame.getBoundingClientRect();
    const spill = Math.max(f.left - r.left, r.right - f.right, f.top - r.top, r.bottom - f.bottom);
    if (spill > 1 && getComputedStyle(frame).overflow !== 'visible') return true;
  }
  return false;
}).map(e => e.outerHTML.slice(0, 80))"""

TOO_WIDE = """() => {
  const { scrollWidth, clientWidth } = document.documentElement;
  if (scrollWidth <= clientWidth) return [];
  const culprits = [...document.querySelectorAll('body *:not(.scroll *)')]
    .filter(e => e.getBoundingClientRect().right + scrollX > clientWidth + 0.5);
  return [`${scrollWidth} px wide`, ...culprits.slice(0, 4).map(e => e.outerHTML.slice(0, 80))];
}"""

# Words that do not fit the button, label or heading that holds them.
SPILLS = f"""() => [
  ...document.querySelectorAll('a, button, label, summary, th, h1, h2, h3, p, dt, li')]
  .filter({_SHOWN})
  .filter(e => !e.closest('.unseen') && e.clientWidth > 1 && e.innerText.match(/\\p{{L}}/u))
  .filter(e => {{
    const texts = document.createTreeWalker(e, NodeFilter.SHOW_TEXT), range = new Range();
    const f = e.getBoundingClientRect();
    while (texts.nextNode()) {{
      if (texts.currentNode.parentElement.closest('.unseen, .scroll, select, .race')) continue;
      range.selectNode(texts.currentNode);
      const r = range.getBoundingClientRect();
      const tall = e.matches('button') && Math.max(f.top - r.top, r.bottom - f.bottom) > 3;
      if (r.width && (tall || Math.max(f.left - r.left, r.right - f.right) > 1)) return true;
    }}
  }}).map(e => e.outerHTML.slice(0, 120))"""

# Sums and rows of numbers that run from right to left.
BACKWARDS = """() => {
  const found = [], texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const isBefore = (a, b) => a.width && b.width && Math.abs(a.top - b.top) < 5 && b.left < a.left;
  while (texts.nextNode()) {
    const text = texts.currentNode, letter = (at) => {
      const range = new Range();
      range.setStart(text, at);
      range.setEnd(text, at + 1);
      return range.getBoundingClientRect();
    };
    if (text.parentElement.closest('.unseen')) continue;
    for (const sum of text.data.matchAll(/[\\d?]\\s*[+=−](?=\\s*[\\d?]|\\s*$)|[+−]\\d/g)) {
      if (isBefore(letter(sum.index), letter(sum.index + sum[0].length - 1))) {
        found.push(text.parentElement.outerHTML.slice(0, 120));
      }
    }
  }
  for (const row of document.querySelectorAll('.rack, .small-box, .dice, .number-line')) {
    if (getComputedStyle(row).direction === 'rtl') found.push(row.outerHTML.slice(0, 120));
  }
  return found;
}"""

# Everything that is written, or said by a screen reader.
WORDS = """() => [
  document.title,
  ...[...document.querySelectorAll('body *:not(noscript, code, [name=time_zone] *, .curriculum)')]
    .flatMap(e => [...e.childNodes].filter(n => n.nodeType === Node.TEXT_NODE).map(n => n.data)),
  ...['aria-label', 'alt', 'title', 'placeholder'].flatMap(
    name => [...document.querySelectorAll(`[${name}]`)].map(e => e.getAttribute(name))),
].join(' ')"""
