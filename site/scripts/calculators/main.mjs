// Runs on the page of a formula, a roll or a builder, on the same evaluator as rules.mjs.
import { Library } from "../../evaluator/library.mjs";
import { fetchScript } from "../page.mjs";
import { mountBuilder } from "./builder.mjs";
import { mountSimple } from "./simple.mjs";

const app = /** @type {HTMLElement} */ (document.querySelector("[data-calculator]"));

fetchScript(`games-${app.dataset.game}`).then(
  (entries) => {
    const library = new Library(entries);
    const calculator = library.entry(app.dataset.calculator);
    (calculator.collection === "builders" ? mountBuilder : mountSimple)(app, library, calculator);
  },
  (error) => (app.textContent = error.message),
);
