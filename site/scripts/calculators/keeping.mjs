// The bar that keeps, shares, saves and opens a build. Nothing here ever loses the reader's work.
import { encode } from "../../evaluator/values.mjs";
import { button, el, fill } from "../page.mjs";
import { normalised, tried } from "./answers.mjs";
import {
  LARGEST_SAVED,
  Shelf,
  download,
  linkTo,
  readSaved,
  savedText,
  textOfLink,
} from "./saving.mjs";

/** @import { Form } from "./form.mjs" */
/** @import { Saved } from "./saving.mjs" */

export class Keeper {
  #status = el("div", { role: "status", class: "kb-status" });

  /** @param {Form} form */
  constructor(form) {
    this.form = form;
    const { id, formerly = [] } = form.calculator;
    this.shelf = new Shelf(id);
    this.formerShelves = formerly.map(
      (/** @type {string} */ slug) => new Shelf(id.replace(/[^/]+$/, slug)),
    );
    this.earlier = new Shelf(`${id} earlier`);
    this.name = el("input", {
      type: "text",
      id: "kb-build-name",
      autocomplete: "off",
      oninput: () => form.changed(false),
    });
  }

  text(indent = 0) {
    return savedText(
      this.form.calculator,
      { name: this.name.value, state: this.form.state },
      indent,
    );
  }

  keep() {
    if (!this.shelf.write(this.text()))
      this.#say("This browser cannot keep your build. Save it as a file before you leave.");
  }

  /** Opens what was kept, and then what the address asks for. */
  restore() {
    const kept = [this.shelf, ...this.formerShelves].map((shelf) => shelf.read()).find(Boolean);
    if (kept) this.#restore(kept);
    else this.form.changed(true);
    this.#followAddress();
    addEventListener("hashchange", () => this.#followAddress());
  }

  /** Keeps every input that still reads, and offers the whole as a file if any does not. @param {string} kept */
  #restore(kept) {
    const { library, calculator } = this.form;
    const faults = [];
    try {
      const { name, state } = readSaved(library, calculator, kept);
      this.name.value = name;
      for (const [input, answer] of Object.entries(state)) {
        const { result, error } = tried(() => normalised(library, calculator, { [input]: answer }));
        Object.assign(this.form.state, result);
        if (error) faults.push(error.message);
      }
    } catch (error) {
      faults.push(/** @type {Error} */ (error).message);
    }
    if (faults.length) {
      this.earlier.write(kept);
      const save = button("Save it as it was", () => download(calculator.name, kept));
      this.#say(`Part of your build could not be opened: ${faults.join("; ")} `, save);
    }
    this.form.changed(true);
  }

  #followAddress() {
    const { hash, search, pathname } = location;
    const from = new URLSearchParams(search).get("from");
    if (hash.startsWith("#build=")) this.#open("The link", () => textOfLink(hash));
    else if (from) this.#startFrom(from);
    else return;
    history.replaceState(null, "", pathname);
  }

  /** @param {string} id */
  #startFrom(id) {
    this.#open("The example", () => {
      const { name, given } = this.form.library.entry(id);
      return savedText(this.form.calculator, { name, state: encode(given) });
    });
  }

  /** @param {string} what @param {() => string} read */
  #open(what, read) {
    const { library, calculator } = this.form;
    try {
      const { name, state } = readSaved(library, calculator, read());
      this.#replace({ name, state: normalised(library, calculator, state) }, `${what} is open.`);
    } catch (error) {
      const why = /** @type {Error} */ (error).message.replace(/\.$/, "");
      this.#say(
        el(
          "span",
          { class: "kb-problem" },
          `${what} could not be opened: ${why}. Your build is as it was.`,
        ),
      );
    }
  }

  /** @param {Saved} saved @param {string} words */
  #replace({ name, state }, words) {
    const before = this.text();
    const hadWork = Object.keys(this.form.state).length > 0;
    this.name.value = name;
    this.form.state = state;
    if (hadWork && before !== this.text()) this.earlier.write(before);
    this.form.changed(true);
    this.#say(
      `${words} `,
      hadWork && button("Bring back my earlier build", () => this.#bringBack(before)),
    );
  }

  /** @param {string} text */
  #bringBack(text) {
    this.earlier.write(this.text());
    this.form.state = {};
    this.#say("Your earlier build is back.");
    this.#restore(text);
  }

  /** @param {any[]} words */
  #say(...words) {
    fill(this.#status, words);
  }

  #share() {
    const link = linkTo(this.text());
    const field = el("input", {
      type: "text",
      readonly: true,
      value: link,
      "aria-label": "Link to this build",
    });
    this.#say("Copy this link:", field);
    field.select();
    navigator.clipboard?.writeText(link).then(
      () => this.#say("The link is copied.", field),
      () => {},
    );
  }

  bar() {
    const { library, calculator } = this.form;
    const file = el("input", {
      type: "file",
      accept: ".json,application/json",
      hidden: true,
      onchange: async () => {
        const text = await file.files?.[0]?.slice(0, LARGEST_SAVED + 1).text();
        if (text !== undefined) this.#open("The file", () => text);
        file.value = "";
      },
    });
    const examples = library.inPlay(calculator.game, calculator.$examples);
    const starts = el(
      "select",
      {
        "aria-label": "Start from an example",
        onchange: () => {
          this.#startFrom(starts.value);
          starts.value = "";
        },
      },
      el("option", { value: "", disabled: true, selected: true }, "Start from…"),
      examples.map((value) => el("option", { value }, library.entry(value).name)),
    );
    const earlier = this.earlier.read();
    return el(
      "div",
      { class: "kb-tools" },
      button("Share", () => this.#share()),
      button("Save", () => download(this.name.value || calculator.name, this.text(2))),
      button("Open", () => file.click()),
      button("Print", () => print()),
      button("Clear", () => this.#replace({ name: "", state: {} }, "The form is empty.")),
      earlier && button("Earlier build", () => this.#bringBack(this.earlier.read() ?? earlier)),
      examples.length > 0 && starts,
      file,
      this.#status,
    );
  }
}
