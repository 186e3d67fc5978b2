// What every page runs. Calculators are larger, and load only where there is one.
import { fetchScript } from "../page.mjs";
import { setUpListing } from "./listings.mjs";
import { offerOffline } from "./offline.mjs";
import { setUpPreviews } from "./previews.mjs";
import { setUpSearch } from "./search.mjs";

setUpSearch();
setUpPreviews();
for (const table of document.querySelectorAll("table")) {
  if ("filters" in table.dataset) setUpListing(table);
}
for (const place of document.querySelectorAll("p")) {
  if (place.dataset.offline) offerOffline(place);
}
const calculator = document.querySelector("[data-calculator]");
if (calculator)
  fetchScript("calculators").catch((error) => (calculator.textContent = error.message));
