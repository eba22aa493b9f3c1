// The report's behaviour: it paints grids, filters the gallery, and unpacks the task that the
// address names. All markup comes ready-made and escaped from the program that wrote the page.

const byId = (id) => document.getElementById(id);
const palette = JSON.parse(document.body.dataset.palette);
const [overview, task, filters, digits] = ["overview", "task", "filters", "digits"].map(byId);
const cards = [...byId("gallery").children];
const idOf = (card) => card.querySelector("bdi").textContent;
const reportTitle = document.title;

// Grids

const LARGEST_CELL = 26;
const SMALLEST_CELL_WITH_DIGIT = 14;
const SMALLEST_CELL_WITH_LINES = 6;

const rowsOf = (literal) => literal.slice(1, -1).split("/");
const longerSide = (rows) => Math.max(rows.length, rows[0].length);

// The grids of a group share a scale, at which the largest fits the room that the style gives.
function cellSide(canvas, withDigits) {
  const room = parseFloat(getComputedStyle(canvas).getPropertyValue("--room"));
  const peers = canvas.closest(".group")?.querySelectorAll("canvas") ?? [canvas];
  const longest = Math.max(...[...peers].map((peer) => longerSide(rowsOf(peer.dataset.cells))));
  const side = Math.min(room / longest, LARGEST_CELL);
  return withDigits ? Math.max(side, SMALLEST_CELL_WITH_DIGIT) : side;
}

function paint(canvas) {
  const rows = rowsOf(canvas.dataset.cells);
  const wrong = canvas.dataset.wrong && rowsOf(canvas.dataset.wrong);
  const withDigits = digits.checked && !canvas.closest(".thumbnails");
  const wanted = cellSide(canvas, withDigits);
  // Whole device pixels keep the cells sharp and equal.
  const side = Math.max(1, Math.floor(wanted * devicePixelRatio));
  const line = wanted >= SMALLEST_CELL_WITH_LINES ? 1 : 0;
  const inner = side - line;
  canvas.width = rows[0].length * side + line;
  canvas.height = rows.length * side + line;
  const shown = Math.min(canvas.width / devicePixelRatio, rows[0].length * wanted + line);
  canvas.style.width = `${shown}px`;

  const pen = canvas.getContext("2d");
  pen.fillStyle = palette.line;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.font = `${0.68 * side}px system-ui, sans-serif`;
  pen.textAlign = "center";
  pen.lineWidth = Math.max(1.5, side / 10);
  rows.forEach((row, y) => {
    [...row].forEach((digit, x) => {
      const [fill, ink] = palette.cells[digit];
      const [left, top] = [x * side + line, y * side + line];
      pen.fillStyle = fill;
      pen.fillRect(left, top, inner, inner);
      pen.fillStyle = pen.strokeStyle = ink;
      if (withDigits) pen.fillText(digit, left + inner / 2, top + 0.76 * inner);
      if (wrong && wrong[y][x] !== ".") {
        pen.beginPath();
        const radius = Math.max(0, inner - pen.lineWidth) / 2;
        pen.arc(left + inner / 2, top + inner / 2, radius, 0, 2 * Math.PI);
        pen.stroke();
      }
    });
  });
}

const paintAll = (root) => root.querySelectorAll("canvas:not([hidden] *)").forEach(paint);

// The gallery

const cardsInSight = new IntersectionObserver(
  (entries) => {
    for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
      paintAll(target);
      cardsInSight.unobserve(target);
    }
  },
  { rootMargin: "400px" },
);

function filter() {
  const { search, status, operation, shown } = filters.elements;
  const words = search.value.toLowerCase().split(/\s+/);
  for (const card of cards) {
    const text = `${idOf(card)} ${card.dataset.program ?? ""}`.toLowerCase();
    card.hidden = !(
      words.every((word) => text.includes(word)) &&
      (!status.value || card.dataset.status === status.value) &&
      (!operation.value || card.dataset.operations.split(" ").includes(operation.value))
    );
  }
  shown.value = `${cards.filter((card) => !card.hidden).length} of ${cards.length} shown`;
}

// A task's view

let openCard;

async function unpack(base64) {
  const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).text();
}

const stepButtons = () => [...task.querySelectorAll(".stepper button")];

function showStep(index) {
  const panels = task.querySelectorAll(".panel");
  if (!panels[index]) return;
  panels.forEach((panel, at) => (panel.hidden = at !== index));
  stepButtons().forEach((button, at) => (button.ariaCurrent = at === index ? "step" : null));
  paintAll(panels[index]);
}

function moveStep(by) {
  const buttons = stepButtons();
  const index = buttons.findIndex((button) => button.ariaCurrent) + by;
  showStep(index);
  buttons[index]?.focus();
  byId("steps")?.scrollIntoView({ block: "nearest" });
}

// Previous and next keep to the tasks that the filters let through.
function linkNeighbours(card) {
  const shown = cards.filter((other) => !other.hidden || other === card);
  for (const [id, offset] of [["previous", -1], ["next", 1]]) {
    const neighbour = shown[shown.indexOf(card) + offset];
    if (neighbour) byId(id).href = neighbour.hash;
    else byId(id).removeAttribute("href");
  }
}

async function followAddress() {
  const id = new URLSearchParams(location.hash.slice(1)).get("task");
  const [left, card] = [openCard, cards.find((other) => idOf(other) === id)];
  openCard = card;
  if (card) linkNeighbours(card);
  const view = card ? await unpack(card.dataset.view) : "";
  // The address may have moved on while the view was unpacked.
  if (openCard !== card) return;
  task.innerHTML = view;
  overview.hidden = Boolean(card);
  task.hidden = byId("neighbours").hidden = !card;
  document.title = card ? `${id} · ${reportTitle}` : reportTitle;
  if (card) {
    paintAll(task);
    showStep(0);
    scrollTo(0, 0);
  } else {
    left?.focus();
  }
}

// Events

const shortcuts = {
  ArrowLeft: () => openCard && byId("previous").click(),
  ArrowRight: () => openCard && byId("next").click(),
  Escape: () => openCard && byId("home").click(),
  j: () => moveStep(1),
  k: () => moveStep(-1),
  d: () => digits.click(),
  "/": () => filters.elements.search.focus(),
};

addEventListener("keydown", (event) => {
  const typing = !openCard && event.target.matches("[type=search], select");
  const shortcut = shortcuts[event.key];
  if (!shortcut || typing || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  shortcut();
});
addEventListener("hashchange", followAddress);
digits.addEventListener("change", () => paintAll(task));
filters.addEventListener("input", filter);
filters.addEventListener("submit", (event) => {
  event.preventDefault();
  cards.find((card) => !card.hidden)?.click();
});
task.addEventListener("click", (event) => {
  showStep(stepButtons().indexOf(event.target.closest("button")));
});
for (const bar of byId("usage").children) {
  bar.addEventListener("click", () => {
    filters.elements.operation.value = bar.value;
    filter();
  });
}
for (const card of cards) {
  card.href = `#${new URLSearchParams({ task: idOf(card) })}`;
  cardsInSight.observe(card);
}
followAddress();
