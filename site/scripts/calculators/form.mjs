// The fields of a calculator's form, drawn from its inputs.
import { isMany, maxRank } from "../../evaluator/inputs.mjs";
import { encode } from "../../evaluator/values.mjs";
import { button, el, urlOf } from "../page.mjs";
import { answerAt, asMany, freshBuild, inFull, takesPicks, withAnswer } from "./answers.mjs";
import { offersFor } from "./offers.mjs";
import { openPicker } from "./picker.mjs";
import { scalarControl } from "./scalars.mjs";

/** @import { Library } from "../../evaluator/library.mjs" */
/** @import { Fields } from "../../evaluator/values.mjs" */
/** @import { Path } from "./answers.mjs" */

/** @param {Fields} entry */
export const entryLink = (entry) =>
  el("a", { href: urlOf(entry.$page), "data-entry": entry.id }, entry.name);

/** A control's id, which lets it keep the focus when the form is drawn again. @param {Path} path */
export const idAt = (path) => `kb-${path.join("-")}`;

export class Form {
  /** @type {Fields} */
  state = {};

  /**
   * @param {Library} library @param {Fields} calculator
   * @param {(redraw: boolean) => void} changed - `redraw` if fields have come or gone
   */
  constructor(library, calculator, changed) {
    this.library = library;
    this.calculator = calculator;
    this.changed = changed;
  }

  /** @param {Path} path @param {any} answer */
  set(path, answer, redraw = true) {
    this.state = withAnswer(this.state, path, answer);
    this.changed(redraw);
  }

  /** @param {[string, Fields][]} specs @param {Path} path @returns {HTMLElement[]} */
  fields(specs, path = []) {
    return specs.map(([name, spec]) =>
      takesPicks(spec) ? this.#picks(spec, [...path, name]) : this.#scalar(spec, [...path, name]),
    );
  }

  /** @param {Fields} spec @param {Path} path */
  #scalar(spec, path) {
    const id = idAt(path);
    const attributes = { id, "aria-describedby": spec.summary && `${id}-help` };
    const control = scalarControl(spec, answerAt(this.state, path), attributes, (answer) =>
      this.set(path, answer, false),
    );
    return el(
      "div",
      { class: "kb-field kb-scalar" },
      el("label", { for: id }, spec.name, spec.unit && ` (${spec.unit})`),
      control,
      spec.summary && el("small", { id: `${id}-help` }, spec.summary),
    );
  }

  /** @param {Fields} spec @param {Path} path @returns {HTMLElement} */
  #picks(spec, path) {
    const answer = answerAt(this.state, path);
    const picks = asMany(answer ?? encode(spec.default));
    /** The state with one more pick here, or with this one in place of the last. @param {any} pick */
    const adding = (pick) => (isMany(spec) ? [...picks, pick] : pick);
    const choose = () => {
      const without = isMany(spec) ? this.state : withAnswer(this.state, path, undefined);
      const offers = offersFor(this.library, this.calculator, spec, without, (id) =>
        withAnswer(this.state, path, adding(id)),
      );
      openPicker(spec.name, offers, (id) => this.set(path, adding(id)));
    };
    const verb = isMany(spec) ? "Add" : picks.length ? "Change" : "Choose";
    const design = () => this.set(path, adding(freshBuild(this.library, spec)));
    const amount = spec.count && ` (${spec.optional ? "up to " : ""}${spec.count.words})`;
    return el(
      "div",
      { class: "kb-field", role: "group", "aria-label": spec.name },
      el("span", { class: "kb-name" }, spec.name, amount),
      el(
        "span",
        { class: "kb-actions" },
        spec.from &&
          button(verb, choose, { id: idAt(path), "aria-label": `${verb}: ${spec.name}` }),
        spec.builder &&
          (isMany(spec) || !picks.length) &&
          button("Design", design, {
            id: idAt([...path, "design"]),
            "aria-label": `Design: ${spec.name}`,
          }),
      ),
      spec.summary && el("small", {}, spec.summary),
      picks.map((pick, n) => {
        const at = isMany(spec) ? [...path, n] : path;
        // A default is not in the state yet, so it goes in before any part of it changes.
        const settle = () =>
          (this.state = withAnswer(
            this.state,
            path,
            answerAt(this.state, path) ?? encode(spec.default),
          ));
        const card = this.#pick(spec, inFull(pick), at);
        if (answer == null)
          for (const type of ["click", "input"])
            card.addEventListener(type, settle, { capture: true });
        return card;
      }),
    );
  }

  /** @param {Fields} spec @param {Fields} pick @param {Path} path */
  #pick(spec, pick, path) {
    const entry = pick.pick && this.library.entry(pick.pick);
    const name = entry?.name ?? pick.name;
    const rename = el("input", {
      type: "text",
      id: idAt([...path, "name"]),
      "aria-label": "Its name",
      value: name,
      oninput: () => this.set([...path, "name"], rename.value, false),
    });
    const inner = entry
      ? spec.take
        ? Object.entries(this.library.choices(entry.id))
        : []
      : this.#innerInputs(spec);
    return el(
      "div",
      { class: "kb-pick" },
      el(
        "div",
        { class: "kb-pick-head" },
        entry ? entryLink(entry) : rename,
        entry && this.#rank(spec, entry, pick.rank ?? 1, path),
        button("×", () => this.set(path, undefined), {
          class: "kb-icon",
          "aria-label": `Remove ${name}`,
        }),
      ),
      entry && el("small", {}, entry.summary),
      el("div", { "data-problems-of": entry?.id }),
      this.fields(inner, [...path, entry ? "choose" : "given"]),
    );
  }

  /** @param {Fields} spec @returns {[string, Fields][]} */
  #innerInputs(spec) {
    return Object.entries(this.library.entry(spec.builder).inputs).filter(
      ([name]) => !spec.with?.[name],
    );
  }

  /** @param {Fields} spec @param {Fields} entry @param {number} rank @param {Path} path */
  #rank(spec, entry, rank, path) {
    const limit = maxRank(entry, spec);
    if (limit === 1n) return null;
    const what = spec.rank_name ?? "Rank";
    /** @param {string} sign @param {number} next @param {string} words */
    const step = (sign, next, words) =>
      button(sign, () => this.set([...path, "rank"], next), {
        class: "kb-icon",
        id: idAt([...path, words]),
        "aria-label": `${words} ${what.toLowerCase()}: ${entry.name}`,
        disabled: next < 1 || (limit !== null && next > limit),
      });
    const shown = el("span", { title: what }, rank, limit && el("small", {}, `/${limit}`));
    return el(
      "span",
      { class: "kb-rank" },
      step("−", rank - 1, "Lower"),
      shown,
      step("+", rank + 1, "Raise"),
    );
  }
}
