// Keeping a game on the device, for tables with no signal.
import { ROOT, button, el, fetchScript, urlOf } from "../page.mjs";

/** @import { Listed } from "../page.mjs" */

/** @param {HTMLElement} place - names the game */
export function offerOffline(place) {
  if (!("serviceWorker" in navigator) || location.protocol === "file:") return;
  const status = el("span", { role: "status", class: "kb-meta" });
  /** @param {string} words */
  const say = (words) => (status.textContent = ` ${words}`);
  const keep = () =>
    keepOffline(place.dataset.offline ?? "", say).catch(() =>
      say("Not all of it was saved. Try again with a signal."),
    );
  place.append(button("Keep offline", keep), status);
}

/** @param {string} game @param {(words: string) => void} say */
async function keepOffline(game, say) {
  await navigator.serviceWorker.register(new URL("offline.js", ROOT));
  /** @type {Listed[]} */
  const names = await fetchScript("names");
  const linked = [
    ...document.querySelectorAll("script[src], link[rel=stylesheet], link[rel=icon]"),
  ];
  const addresses = [
    ...linked.map(
      (tag) =>
        new URL(tag.getAttribute("src") ?? tag.getAttribute("href") ?? "", location.href).href,
    ),
    ...["calculators", "texts", `games-${game}`].map(
      (name) => new URL(`assets/kibook/${name}.js`, ROOT).href,
    ),
    ...["index", ...names.filter((listed) => listed.game === game).map(({ page }) => page)].map(
      urlOf,
    ),
  ];
  const cache = await caches.open(`kibook ${ROOT}`);
  for (let done = 0; done < addresses.length; done += 20) {
    say(`Saving… ${Math.round((100 * done) / addresses.length)}%`);
    await cache.addAll([...new Set(addresses.slice(done, done + 20))]);
  }
  await navigator.serviceWorker.ready;
  say("Saved. This game now opens here with no signal.");
}
