"use strict";
// Offsets here count UTF-16 units, as the browser does. The server's count code points.
const $ = (id) => document.getElementById(id);
const WORD = /[\p{Ideographic}]|(?:(?!\p{Ideographic})[\p{L}\p{N}\p{M}])+/gu;
const IN_WORD = /[\p{Lu}\p{Ll}\p{N}\p{M}]/u;
const LONGEST_PAUSE = 60; // seconds that count towards the time left

let view = null; // the document, as the server sent it
let spans = []; // {start, end, label}, in order, and never overlapping
let cursor = null; // {start, end}: what the next action is about
let history = [];
let words = [];
let graphemes = null;
let isBusy = false;
let seconds = 0;
let lastAction = Date.now();
const drafts = new Map(); // unsaved work, by document, while the tab is open

async function call(route, body) {
  if (isBusy) return null;
  isBusy = true;
  try {
    const reply = await fetch(route, body && { method: "POST", body: JSON.stringify(body) });
    if (reply.ok) return await reply.json();
    $("notice").textContent = await reply.text();
  } catch {
    $("notice").textContent = "The server has stopped, so this document is not saved. Run the same command to go on.";
  } finally {
    isBusy = false;
  }
  return null;
}

function show(next) {
  if (!next) return;
  view = next;
  const hasText = view.text !== undefined;
  for (const part of document.querySelectorAll(".editing")) part.hidden = !hasText;
  $("end").hidden = hasText;
  $("place").textContent = hasText ? `Document ${view.number + 1} of ${view.size}` : "Finished";
  Object.assign($("progress"), { max: view.size, value: view.done });
  const minutes = Math.ceil(view.seconds_left / 60);
  $("left").textContent = minutes ? `about ${minutes} min left` : "";
  $("notice").textContent = view.is_skipped ? "You skipped this document. Until it is done, it counts as leaking." : "";
  document.querySelector("[data-do=back]").disabled = view.number === 0;
  document.querySelector("[data-do=forward]").disabled = view.number >= view.done;
  [spans, history, cursor, seconds, lastAction] = [[], [], null, 0, Date.now()];
  if (hasText) showDocument();
}

function showDocument() {
  const units = [0]; // for each code point, where it starts
  for (const character of view.text) units.push(units.at(-1) + character.length);
  view.units = units;
  const asSpan = ([start, end, label]) => ({ start: units[start], end: units[end], label });
  words = [...view.text.matchAll(WORD)].map((word) => ({ start: word.index, end: word.index + word[0].length }));
  graphemes = new Intl.Segmenter().segment(view.text);
  view.passed_by = view.passed_by.map(asSpan);
  const draft = drafts.get(view.number);
  ({ spans, history } = draft?.revision === view.revision ? draft : { spans: view.spans.map(asSpan), history: [] });
  view.entities = [...new Set([...view.entities, ...spans.map((span) => span.label)])];
  $("entities").replaceChildren(...view.entities.map(entityButton));
  draw();
  window.scrollTo(0, 0);
  if (view.passed_by.length) {
    $("notice").textContent = "The dashed suggestions were held back, and you passed them by. Reject the wrong ones, then press Enter.";
    moveTo(view.passed_by[0]);
  }
}

function coloured(element, label) {
  element.style.setProperty("--hue", (255 + 137 * view.entities.indexOf(label)) % 360);
  return element;
}

function entityButton(label, place) {
  const button = coloured(document.createElement("button"), label);
  button.dataset.label = label;
  button.append(`${label} `);
  if (place < 9) button.append(Object.assign(document.createElement("kbd"), { textContent: place + 1 }));
  return button;
}

// The text is a row of pieces. Each has one text node, and knows where it starts.
function draw() {
  const pieces = document.createDocumentFragment();
  let done = 0;
  const add = (tag, end) => {
    const piece = pieces.appendChild(document.createElement(tag));
    piece.append(view.text.slice(done, end));
    piece.dataset.start = done;
    done = end;
    return piece;
  };
  for (const span of spans) {
    add("span", span.start);
    const mark = coloured(add("mark", span.end), span.label);
    mark.dataset.label = span.label;
    mark.classList.toggle("passed-by", view.passed_by.some((other) => other.start === span.start));
  }
  add("span", view.text.length);
  $("text").replaceChildren(pieces);
  drawCursor();
}

function drawCursor() {
  document.querySelector("mark.current")?.classList.remove("current");
  CSS.highlights.clear();
  if (!cursor) return null;
  const pieces = [...$("text").children];
  const point = (offset) => {
    const piece = pieces.findLast((each) => Number(each.dataset.start) <= offset);
    return [piece.firstChild, offset - piece.dataset.start];
  };
  const range = new Range();
  range.setStart(...point(cursor.start));
  range.setEnd(...point(cursor.end));
  if (current()) pieces[2 * spans.indexOf(current()) + 1].classList.add("current");
  else CSS.highlights.set("cursor", new Highlight(range));
  return range;
}

function moveTo(place) {
  if (!place) return;
  cursor = { start: place.start, end: place.end };
  getSelection().removeAllRanges();
  const { top, bottom } = drawCursor().getBoundingClientRect();
  const isCovered = top < document.querySelector("header").getBoundingClientRect().bottom || top < 0;
  if (isCovered || bottom > innerHeight) window.scrollBy(0, top - innerHeight * 0.6);
}

const overlaps = (one, other) => one.start < other.end && other.start < one.end;
const valueOf = (place) => view.text.slice(place.start, place.end);
const current = () => cursor && spans.find((span) => span.start === cursor.start && span.end === cursor.end);

// With no space at its edges, and never a part of an emoji or of an accented letter. Null if nothing is left.
function tidied(start, end) {
  const value = view.text.slice(Math.max(start, 0), Math.max(end, 0));
  if (!value.trim()) return null;
  start = Math.max(start, 0) + value.length - value.trimStart().length;
  const last = graphemes.containing(start + value.trim().length - 1);
  return { start: graphemes.containing(start).index, end: last.index + last.segment.length };
}

function selected() {
  const selection = getSelection();
  if (selection.isCollapsed || !selection.getRangeAt(0).intersectsNode($("text"))) return null;
  const offset = (node, within) => {
    const before = new Range();
    before.selectNodeContents($("text"));
    const side = before.comparePoint(node, within);
    if (side === 0) before.setEnd(node, within);
    return side < 0 ? 0 : before.toString().length;
  };
  const range = selection.getRangeAt(0);
  return tidied(offset(range.startContainer, range.startOffset), offset(range.endContainer, range.endOffset));
}

// The place itself and, if that is asked for, each other place where its text stands as a whole word.
function withRepeats(place) {
  const places = [place];
  const value = valueOf(place);
  const cutsAWord = (edge) => IN_WORD.test(view.text[edge - 1] ?? "") && IN_WORD.test(view.text[edge] ?? "");
  let start = $("repeats").checked ? view.text.indexOf(value) : -1;
  for (; start >= 0; start = view.text.indexOf(value, start + value.length)) {
    const repeat = { start, end: start + value.length };
    if (!overlaps(repeat, place) && !cutsAWord(repeat.start) && !cutsAWord(repeat.end)) places.push(repeat);
  }
  return places;
}

function change(next) {
  history.push({ spans, cursor });
  spans = next.sort((one, other) => one.start - other.start);
  drafts.set(view.number, { spans, history, revision: view.revision });
  draw();
}

// A new mark takes the place of those that it overlaps. A repeat leaves a longer mark alone, unless that is `resized`.
function mark(place, label, resized = null) {
  const isKept = (span, repeat) => valueOf(span) !== resized && (span.start < repeat.start || span.end > repeat.end);
  const isFree = (repeat) => !spans.some((span) => overlaps(span, repeat) && isKept(span, repeat));
  const added = withRepeats(place).filter((each) => each === place || isFree(each));
  const others = spans.filter((span) => !added.some((each) => overlaps(span, each)));
  change([...others, ...added.map(({ start, end }) => ({ start, end, label }))]);
  moveTo(place);
}

function resize(edge, byWord, isLater) {
  if (!cursor) return;
  const at = cursor[edge];
  const character = graphemes.containing(isLater ? at : at - 1);
  let to = character && character.index + (isLater ? character.segment.length : 0);
  if (byWord || !character?.segment.trim()) {
    to = (isLater ? words.find((word) => word[edge] > at) : words.findLast((word) => word[edge] < at))?.[edge];
  }
  const place = to === undefined ? null : edge === "start" ? tidied(to, cursor.end) : tidied(cursor.start, to);
  if (place && current()) mark(place, current().label, valueOf(cursor));
  else moveTo(place);
}

async function save(isSkipped) {
  const inCodePoints = new Map(view.units.map((unit, offset) => [unit, offset]));
  const saved = spans.map((span) => [inCodePoints.get(span.start), inCodePoints.get(span.end), span.label]);
  const number = view.number;
  const next = await call(`documents/${number}`, { revision: view.revision, spans: saved, seconds, is_skipped: isSkipped });
  if (next) drafts.delete(number);
  show(next);
}

const actions = {
  finish: () => save(false),
  skip: () => save(true),
  back: async () => view.number > 0 && show(await call(`documents/${view.number - 1}`)),
  forward: async () => view.number < view.done && show(await call(`documents/${view.number + 1}`)),
  end: async () => (await call("end", {})) && $("end").replaceChildren("The review has ended. You can close this tab."),
  nextMark: () => moveTo(spans.find((span) => !cursor || span.start > cursor.start) ?? spans[0]),
  lastMark: () => moveTo(spans.findLast((span) => cursor && span.start < cursor.start) ?? spans.at(-1)),
  nextWord: () => moveTo(words.find((word) => !cursor || word.start >= cursor.end)),
  lastWord: () => moveTo(words.findLast((word) => !cursor || word.end <= cursor.start)),
  startEarlier: () => resize("start", true, false),
  startLater: () => resize("start", true, true),
  endEarlier: () => resize("end", true, false),
  endLater: () => resize("end", true, true),
  startCharacterEarlier: () => resize("start", false, false),
  startCharacterLater: () => resize("start", false, true),
  endCharacterEarlier: () => resize("end", false, false),
  endCharacterLater: () => resize("end", false, true),
  repeats: () => $("repeats").click(),
  find: () => $("find").select(),
  labels: () => ($("entities").children[9] ?? $("entities").firstChild).focus(),
  label: (label) => cursor && label && mark(cursor, label),
  reject() {
    const hit = spans.filter((span) => cursor && overlaps(span, cursor));
    const values = new Set($("repeats").checked ? hit.map(valueOf) : []);
    if (hit.length) change(spans.filter((span) => !hit.includes(span) && !values.has(valueOf(span))));
  },
  undo() {
    if (!history.length) return;
    ({ spans, cursor } = history.pop());
    drafts.set(view.number, { spans, history, revision: view.revision });
    draw();
    moveTo(cursor);
  },
};

const KEYS = {
  Enter: "finish", s: "skip", b: "back", n: "forward", j: "nextMark", k: "lastMark",
  ArrowRight: "nextWord", ArrowLeft: "lastWord", ShiftArrowRight: "endLater", ShiftArrowLeft: "endEarlier",
  "[": "startEarlier", "]": "startLater", "<": "startCharacterEarlier", ">": "startCharacterLater",
  ",": "endCharacterEarlier", ".": "endCharacterLater",
  x: "reject", Delete: "reject", Backspace: "reject", u: "undo", r: "repeats", "/": "find", l: "labels",
};

function act(name, label) {
  if (isBusy || !view || (view.text === undefined && !["back", "end"].includes(name))) return;
  seconds += Math.min((Date.now() - lastAction) / 1000, LONGEST_PAUSE);
  lastAction = Date.now();
  if (view.text !== undefined) cursor = selected() ?? cursor;
  getSelection().removeAllRanges();
  actions[name](label);
}

function findNext() {
  const wanted = new RegExp($("find").value.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&"), "giu");
  const hits = $("find").value ? [...view.text.matchAll(wanted)] : [];
  const hit = hits.find((each) => cursor && each.index > cursor.start) ?? hits[0];
  if (hit) moveTo(tidied(hit.index, hit.index + hit[0].length));
  return hit;
}

document.addEventListener("keydown", (event) => {
  if (event.target === $("find")) {
    if (event.key === "Escape" || (event.key === "Enter" && findNext())) $("text").focus({ preventScroll: true });
    return;
  }
  const isUndo = (event.ctrlKey || event.metaKey) && event.key === "z";
  const isShortcut = event.metaKey || (event.ctrlKey && !event.altKey) || (event.altKey && event.key.startsWith("Arrow"));
  const pressesAControl = event.key === "Enter" && event.target.matches("button, summary");
  if (pressesAControl || (isShortcut && !isUndo)) return;
  const name = isUndo ? "undo" : (event.shiftKey && KEYS[`Shift${event.key}`]) || KEYS[event.key];
  const isDigit = /^[1-9]$/.test(event.key);
  if (!name && !isDigit) return;
  event.preventDefault();
  if (isDigit) act("label", view?.entities?.[event.key - 1]);
  else if (!event.repeat || !["finish", "skip"].includes(name)) act(name); // a key that is held finishes one document
});

// A click on a button must leave the selection as it is.
document.addEventListener("mousedown", (event) => event.target.closest("button") && event.preventDefault());
document.addEventListener("click", (event) => {
  const button = event.target.closest("button");
  if (button) {
    act(button.dataset.do ?? "label", button.dataset.label);
    $("text").focus({ preventScroll: true });
  } else if (event.target.closest("#text")) {
    const start = Number(event.target.dataset.start);
    cursor = selected() ?? (event.target.matches("mark") ? spans.find((span) => span.start === start) : null);
    drawCursor();
  }
});
window.addEventListener("beforeunload", (event) => {
  if ([...drafts.values()].some((draft) => draft.history.length)) event.preventDefault();
});

call("documents/next").then(show);
