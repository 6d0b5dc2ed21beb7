// Each function lists what is wrong with the page as it is laid out now. An empty list is a pass.

for (const details of document.querySelectorAll("details")) details.open = true;

const describe = (element, detail) => `${element.tagName} "${element.textContent.trim().slice(0, 30)}": ${detail}`;

function visibleTexts() {
  const walker = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) {
    const range = document.createRange();
    range.selectNode(walker.currentNode);
    const box = range.getBoundingClientRect();
    if (walker.currentNode.data.trim() && box.width) texts.push({ element: walker.currentNode.parentElement, box });
  }
  return texts;
}

// Text that leaves its cell, its card or the window, a row's name with no room, and anything that scrolls or clips inside the page.
function outOfSight() {
  const faults = [];
  if (document.documentElement.scrollWidth > innerWidth) faults.push("the page scrolls sideways");
  for (const { element, box } of visibleTexts()) {
    for (const holder of [element.closest("td, th"), element.closest(".card"), document.documentElement]) {
      const room = holder?.getBoundingClientRect();
      const leaves = room && (box.left < room.left - 1 || box.right > room.right + 1);
      if (leaves) faults.push(describe(element, `leaves its ${holder.tagName}`));
    }
  }
  for (const name of document.querySelectorAll("tbody th")) {
    if (name.offsetWidth < 48) faults.push(describe(name, "is squeezed"));
  }
  for (const element of document.querySelectorAll("main :not(svg, svg *, input)")) {
    const clips = getComputedStyle(element).overflow !== "visible";
    if (clips && element.textContent.trim()) faults.push(describe(element, "scrolls or clips"));
  }
  return faults.slice(0, 5);
}

// A figure's heading is either above it or, where rows are stacked, drawn inside its cell.
function cellsWithoutHeadings() {
  const faults = [];
  for (const cell of document.querySelectorAll(".figures td, .heat td:not(:empty)")) {
    const heading = cell.closest("table").tHead.rows[0].cells[cell.cellIndex];
    const hasOwn = getComputedStyle(cell, "::before").content.includes(heading.textContent);
    if (!cell.checkVisibility()) faults.push(describe(cell, "is hidden"));
    if (!heading.checkVisibility() && !hasOwn) faults.push(describe(cell, "has no heading"));
  }
  return faults.slice(0, 5);
}

// A number that runs over two lines. In a cell of figures, so does an interval or a share's "3 of 4", on a phone.
function brokenFigures() {
  const faults = [];
  const walker = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const element = walker.currentNode.parentElement;
    if (element.closest("code")) continue;
    const figure = innerWidth < 768 && element.closest(".figures td") ? /\d[\d.,]*( (to|of) [\d.,]+)?/g : /\b\d[\d.,]*\d\b/g;
    for (const found of walker.currentNode.data.matchAll(figure)) {
      const range = document.createRange();
      range.setStart(walker.currentNode, found.index);
      range.setEnd(walker.currentNode, found.index + found[0].length);
      const lines = new Set([...range.getClientRects()].map((box) => box.top));
      if (lines.size > 1) faults.push(describe(element, `breaks ${found[0]}`));
    }
  }
  return faults.slice(0, 5);
}

// The browser scrolls to a focused element only if it thinks that it is out of view, so each starts under the menu.
function coveredByMenu() {
  const faults = [];
  const menu = document.querySelector("nav");
  for (const element of document.querySelectorAll("main > :not(nav, header) :is(a, button, input, summary)")) {
    scrollBy(0, element.getBoundingClientRect().top - 2);
    element.focus();
    if (element.getBoundingClientRect().top < menu.getBoundingClientRect().bottom) faults.push(describe(element, "is covered"));
  }
  return faults.slice(0, 5);
}

function overlappingCaptions() {
  const captions = [...document.querySelectorAll(".caption")];
  const faults = [];
  captions.forEach((one, place) => {
    for (const other of captions.slice(place + 1)) {
      const [a, b] = [one.getBBox(), other.getBBox()];
      const overlaps = a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
      if (overlaps) faults.push(describe(one, `covers ${other.textContent}`));
    }
  });
  return faults.slice(0, 5);
}

// The style of each piece of text, and of each heading that is drawn inside a cell.
function textStyles() {
  const styles = visibleTexts().map(({ element }) => ({ element, style: getComputedStyle(element) }));
  for (const element of document.querySelectorAll("[data-heading]")) {
    const style = getComputedStyle(element, "::before");
    if (style.content !== "none") styles.push({ element, style });
  }
  return styles;
}

// 11 px is 8.25 pt. A chart's text is as large as the chart is scaled.
function smallText() {
  const faults = [];
  for (const { element, style } of textStyles()) {
    const scale = element.getScreenCTM ? element.getScreenCTM().a : element.currentCSSZoom;
    const size = parseFloat(style.fontSize) * scale;
    if (size < 11) faults.push(describe(element, `${size} px`));
  }
  return faults.slice(0, 5);
}

const canvas = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
const luminances = new Map();

// WCAG's relative luminance of these colours, painted one over another.
function luminance(colours) {
  const key = colours.join();
  if (!luminances.has(key)) {
    for (const colour of ["#fff", ...colours]) {
      canvas.fillStyle = colour;
      canvas.fillRect(0, 0, 1, 1);
    }
    const linear = (byte) => (byte / 255 <= 0.04045 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4);
    const [red, green, blue] = [...canvas.getImageData(0, 0, 1, 1).data].map(linear);
    luminances.set(key, 0.2126 * red + 0.7152 * green + 0.0722 * blue);
  }
  return luminances.get(key);
}

function faintText() {
  const faults = [];
  for (const { element, style } of textStyles()) {
    const backgrounds = [];
    for (let node = element; node; node = node.parentElement) backgrounds.unshift(getComputedStyle(node).backgroundColor);
    const ink = element instanceof SVGElement ? style.fill : style.color;
    const [darker, lighter] = [luminance(backgrounds), luminance([...backgrounds, ink])].sort((a, b) => a - b);
    const contrast = (lighter + 0.05) / (darker + 0.05);
    if (contrast < 4.5) faults.push(describe(element, contrast.toFixed(2)));
  }
  return faults.slice(0, 5);
}
