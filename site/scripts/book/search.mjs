// The search box.
import { button, dialog, el, fetchScript, fill, urlOf } from "../page.mjs";
import { Finder } from "./ranking.mjs";

/** @import { Hit } from "./ranking.mjs" */

export function setUpSearch() {
  /** @type {(() => void) | undefined} */
  let show;
  const open = () => (show ??= searchDialog())();
  const opener = el(
    "button",
    { type: "button", class: "kb-search-button", "data-search": true, "aria-keyshortcuts": "/" },
    "Search",
    el("kbd", { "aria-hidden": "true" }, "/"),
  );
  document.querySelector(".md-header__inner")?.append(opener);
  for (const trigger of document.querySelectorAll("[data-search]")) {
    trigger.removeAttribute("hidden");
    trigger.addEventListener("click", open);
  }
  document.addEventListener("keydown", (event) => {
    const isTyping = /** @type {Element} */ (event.target).matches("input, select, textarea");
    if (
      (event.key === "/" && !isTyping) ||
      (event.key === "k" && (event.ctrlKey || event.metaKey))
    ) {
      event.preventDefault();
      open();
    }
  });
}

function searchDialog() {
  const game = document.querySelector("[data-game]")?.getAttribute("data-game") ?? "";
  /** @type {Finder | undefined} */
  let finder;
  let current = 0;
  const results = el("div", {
    id: "kb-results",
    role: "listbox",
    "aria-label": "Results",
    class: "kb-results",
  });
  const status = el("p", { role: "status", class: "kb-meta" });
  const input = el("input", {
    type: "text",
    name: "query",
    role: "combobox",
    "aria-label": "Search",
    "aria-controls": "kb-results",
    "aria-expanded": "false",
    placeholder: "A name, or words of a rule",
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    enterkeyhint: "go",
    oninput: update,
    onkeydown: steer,
  });
  const box = dialog(
    "Search",
    el(
      "header",
      {},
      input,
      button("Close", () => box.close()),
    ),
    status,
    results,
  );

  function update() {
    const hits = finder?.find(input.value, game) ?? [];
    fill(results, hits.map(resultOf));
    input.setAttribute("aria-expanded", String(hits.length > 0));
    const nothing = input.value.trim() && !hits.length;
    status.textContent = !finder ? "Loading…" : nothing ? "Nothing found. Try fewer words." : "";
    select(0);
  }

  /** @param {number} n */
  function select(n) {
    const options = [...results.children];
    current = (n + options.length) % (options.length || 1);
    options.forEach((option, at) => option.setAttribute("aria-selected", String(at === current)));
    options[current]?.scrollIntoView({ block: "nearest" });
    input.setAttribute("aria-activedescendant", options[current]?.id ?? "");
  }

  /** @param {KeyboardEvent} event */
  function steer(event) {
    if (event.isComposing || !["ArrowDown", "ArrowUp", "Enter"].includes(event.key)) return;
    event.preventDefault();
    if (event.key === "Enter")
      /** @type {HTMLElement | undefined} */ (results.children[current])?.click();
    else select(current + (event.key === "ArrowDown" ? 1 : -1));
  }

  // Names come first and are small, so that a look-up never waits for the full text.
  async function prepare() {
    finder ??= new Finder(await fetchScript("names"));
    update();
    finder.read(await fetchScript("texts"));
    if (current === 0) update();
    box.dataset.ready = "";
  }

  return () => {
    if (!box.open) box.showModal();
    input.select();
    if (!("ready" in box.dataset)) prepare().catch((error) => (status.textContent = error.message));
  };
}

/** @param {Hit} hit @param {number} n */
function resultOf({ listed, excerpt }, n) {
  return el(
    "a",
    {
      href: urlOf(listed.page),
      role: "option",
      id: `kb-result-${n}`,
      tabindex: n ? "-1" : "0",
      "data-id": listed.id,
    },
    el("strong", {}, listed.name),
    el("span", { class: "kb-where" }, [listed.game, listed.kind].filter(Boolean).join(" · ")),
    el("small", {}, excerpt ?? listed.summary),
  );
}
