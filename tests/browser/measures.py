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

TOO_WIDE = """() => {
  const { scrollWidth, clientWidth } = document.documentElement;
  if (scrollWidth <= clientWidth) return [];
  const culprits = [...document.querySelectorAll('body *:not(.scroll *)')]
    .filter(e => e.getBoundingClientRect().right + scrollX > clientWidth + 0.5);
  return [`${scrollWidth} px wide`, ...culprits.slice(0, 4).map(e => e.outerHTML.slice(0, 80))];
}"""
