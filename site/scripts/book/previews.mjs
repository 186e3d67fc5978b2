// A card for a linked entry, on hover, focus or a first tap.
import { el, fetchScript, fill } from "../page.mjs";

/** @import { Listed } from "../page.mjs" */

export function setUpPreviews() {
  const card = el("div", {
    class: "kb-preview md-typeset",
    id: "kb-preview",
    role: "tooltip",
    hidden: true,
  });
  document.body.append(card);
  /** @type {HTMLAnchorElement | null} */
  let shownFor = null;
  let isTouch = false;
  let leaving = 0;

  /** @param {Event} event @returns {HTMLAnchorElement | null} */
  const linkOf = (event) => /** @type {Element} */ (event.target).closest?.("a[data-entry]");

  /** @param {HTMLAnchorElement | null} link */
  async function show(link) {
    clearTimeout(leaving);
    if (link === shownFor) return;
    shownFor?.removeAttribute("aria-describedby");
    shownFor = link;
    card.hidden = true;
    /** @type {Listed[]} */
    const names = link ? await fetchScript("names").catch(() => []) : [];
    const listed = names.find(({ id }) => id === link?.dataset.entry);
    if (!link || !listed || shownFor !== link) return;
    fill(
      card,
      el("a", { href: link.href, tabindex: "-1" }, el("strong", {}, listed.name), " →"),
      el("span", { class: "kb-where" }, `${listed.game} · ${listed.kind}`),
      el("p", {}, listed.summary),
      listed.facts?.map(([name, words]) =>
        el("p", { class: "kb-meta" }, el("b", {}, `${name}: `), words),
      ),
    );
    card.hidden = false;
    link.setAttribute("aria-describedby", card.id);
    placeBeside(card, link);
  }

  document.addEventListener("pointerdown", (event) => (isTouch = event.pointerType === "touch"));
  document.addEventListener("pointerover", (event) => {
    if (event.pointerType === "touch") return;
    clearTimeout(leaving);
    if (!card.contains(/** @type {Node} */ (event.target)))
      leaving = setTimeout(show, 200, linkOf(event));
  });
  document.addEventListener("focusin", (event) => {
    if (!isTouch && !card.contains(/** @type {Node} */ (event.target))) show(linkOf(event));
  });
  document.addEventListener("keydown", (event) => {
    isTouch = false;
    if (event.key === "Escape") show(null);
  });
  document.addEventListener("click", (event) => {
    const link = linkOf(event);
    if (isTouch && link && link !== shownFor) event.preventDefault();
    if (isTouch) show(link);
  });
}

/** Under the link if there is room, and never off the side. @param {HTMLElement} card @param {Element} link */
function placeBeside(card, link) {
  const box = link.getBoundingClientRect();
  const left = Math.max(
    8,
    Math.min(box.left, document.documentElement.clientWidth - card.offsetWidth - 8),
  );
  const fitsBelow =
    box.bottom + card.offsetHeight + 8 < innerHeight || box.top < card.offsetHeight + 60;
  card.style.left = `${left + scrollX}px`;
  card.style.top = `${scrollY + (fitsBelow ? box.bottom + 6 : box.top - card.offsetHeight - 6)}px`;
}
