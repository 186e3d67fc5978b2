// Sorting and filtering a collection's table. The state lives in the address.
import { el, fill, mentions } from "../page.mjs";

const MOST_CHOICES = 30;

/** @param {HTMLTableElement} table */
export function setUpListing(table) {
  const state = new URLSearchParams(location.search);
  const headers = [...table.rows[0].cells];
  const rows = [...table.tBodies[0].rows];
  const keys = headers.map((header) => header.dataset.column ?? "");
  const count = el("p", { role: "status", class: "kb-meta" });

  /** @param {string} key @param {string} value */
  function change(key, value) {
    if (value) state.set(key, value);
    else state.delete(key);
    history.replaceState(
      null,
      "",
      `${state.size ? "?" : location.pathname}${state}${location.hash}`,
    );
    apply();
  }

  function apply() {
    const sort = state.get("_sort") ?? "";
    const [column, direction] = [
      keys.indexOf(sort.replace(/^-/, "")),
      sort.startsWith("-") ? -1 : 1,
    ];
    const sorted =
      column < 0
        ? rows
        : [...rows].sort((a, b) => compareCells(a.cells[column], b.cells[column], direction));
    table.tBodies[0].append(...sorted);
    headers.forEach(
      (header, n) =>
        (header.ariaSort = n !== column ? null : direction < 0 ? "descending" : "ascending"),
    );
    for (const row of rows) {
      const words = [row.dataset.words, ...[...row.cells].map((cell) => cell.textContent)].join(
        " ",
      );
      const fits = keys.every(
        (key, n) => !state.has(key) || valuesOf(row.cells[n]).includes(state.get(key) ?? ""),
      );
      row.hidden = !fits || !mentions(words, state.get("_text") ?? "");
    }
    count.textContent = `${rows.filter((row) => !row.hidden).length} of ${rows.length} shown`;
  }

  const filters = headers.map((header, n) => {
    const [key, label] = [keys[n], header.textContent];
    const onclick = () => change("_sort", state.get("_sort") === key ? `-${key}` : key);
    fill(header, el("button", { type: "button", onclick }, label));
    const choices = [
      ...new Set([...rows.flatMap((row) => valuesOf(row.cells[n])), ...state.getAll(key)]),
    ].sort();
    if ((choices.length < 2 || choices.length > MOST_CHOICES) && !state.has(key)) return null;
    const options = choices.map((value) =>
      el("option", { value, selected: value === state.get(key) }, value),
    );
    const select = el(
      "select",
      { onchange: () => change(key, select.value) },
      el("option", { value: "" }, "Any"),
      options,
    );
    return el("label", {}, el("span", {}, label), select);
  });
  const text = el("input", {
    type: "search",
    value: state.get("_text"),
    oninput: () => change("_text", text.value),
  });
  table.parentElement?.before(
    el("div", { class: "kb-filters" }, el("label", {}, el("span", {}, "Filter"), text), filters),
    count,
  );
  apply();
}

/** @param {HTMLElement} cell @returns {string[]} */
const valuesOf = (cell) => JSON.parse(cell.dataset.values ?? "[]");

/** Numbers, then words, then empty cells, whichever the direction. @param {HTMLElement} a @param {HTMLElement} b @param {number} direction */
function compareCells(a, b, direction) {
  const [first, second] = [a, b].map((cell) => ({
    kind: cell.dataset.number ? 0 : cell.textContent ? 1 : 2,
    number: Number(cell.dataset.number ?? 0),
    text: (cell.matches("th") ? cell.querySelector("a") : cell)?.textContent ?? "",
  }));
  const order =
    first.number - second.number ||
    first.text.localeCompare(second.text, undefined, { numeric: true });
  return first.kind - second.kind || direction * order;
}
