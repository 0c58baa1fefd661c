const OTHER_KEYS = { ArrowRight: 1, ArrowDown: 1, " ": 1, ArrowLeft: -1, ArrowUp: -1 };
const screens = [...document.querySelectorAll("[cell-index]")];

// A slider that was just dragged would take a clicker's Page Down for itself.
addEventListener("keydown", (event) => {
  const free = !event.target.closest(".gd-controls");
  const move = { PageDown: 1, PageUp: -1, ...(free && OTHER_KEYS) }[event.key];
  if (!move || event.ctrlKey || event.altKey || event.metaKey) return;
  event.preventDefault();
  event.stopPropagation();
  document.activeElement.blur();
  screens[Math.round(screens[0].parentElement.scrollTop / innerHeight) + move]?.scrollIntoView();
}, { capture: true });

// Shrink what is too big for its screen. It never grows back, so a moving explorer stays steady.
function fit(screen) {
  const cell = screen.querySelector(".jp-Cell");
  const tooWide = (formula) => formula.offsetWidth > 0.92 * cell.offsetWidth;
  const tooBig = () =>
    cell.offsetHeight > 0.97 * innerHeight || [...cell.querySelectorAll("mjx-math")].some(tooWide);
  let size = Number(screen.style.getPropertyValue("--fit") || 1);
  while (size > 0.5 && tooBig()) screen.style.setProperty("--fit", (size -= 0.02));
}

for (const screen of screens) {
  const observer = new ResizeObserver(() => requestAnimationFrame(() => fit(screen)));
  observer.observe(screen.querySelector(".jp-Cell"));
}
