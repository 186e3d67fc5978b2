// Which entries a query means, best first.
import { folded } from "../page.mjs";

/** @import { Listed } from "../page.mjs" */
/** @typedef {{listed: Listed, rank: number, excerpt?: string}} Hit */

const [AS_TYPED, SAME, STARTS, WORDS_START, CONTAINS, NEAR, IN_TEXT] = [0, 1, 2, 3, 4, 5, 8];

export class Finder {
  /** @type {string[]} */
  #texts = [];
  /** @type {string[]} */
  #foldedTexts = [];

  /** @param {Listed[]} names */
  constructor(names) {
    this.items = names.map((listed) => ({
      listed,
      names: [listed.name, ...listed.aliases].map(spelling),
    }));
  }

  /** Adds full-text search. @param {string[]} texts - in the order of the names */
  read(texts) {
    this.#texts = texts;
    this.#foldedTexts = texts.map(
      (text, n) => ` ${folded(`${this.items[n].listed.name} ${text}`)}`,
    );
  }

  /** @param {string} query @param {string} game - the one being read @returns {Hit[]} */
  find(query, game) {
    const asked = spelling(query);
    if (!asked.typed) return [];
    const hits = this.items.flatMap(({ listed, names }, n) => {
      const ranks = names.map((name) => rankOf(name, asked));
      const rank = Math.min(...ranks);
      const byAlias = ranks[0] > rank;
      if (rank < Infinity) return [{ listed, rank, byAlias, often: 0, n }];
      const often = timesIn(this.#foldedTexts[n] ?? "", asked);
      return often ? [{ listed, rank: IN_TEXT, byAlias, often, n }] : [];
    });
    /** @param {Listed} listed */
    const isBeingRead = (listed) => Number(Boolean(game) && listed.game === game);
    hits.sort(
      (a, b) =>
        a.rank - b.rank ||
        isBeingRead(b.listed) - isBeingRead(a.listed) ||
        b.often - a.often ||
        Number(!a.listed.id) - Number(!b.listed.id) ||
        Number(a.byAlias) - Number(b.byAlias) ||
        a.listed.weight - b.listed.weight ||
        a.listed.name.length - b.listed.name.length,
    );
    return hits.slice(0, 40).map(({ listed, rank, n }) => ({
      listed,
      rank,
      excerpt: rank === IN_TEXT ? excerptOf(this.#texts[n], asked.words[0]) : undefined,
    }));
  }
}

/** @param {string} text */
function spelling(text) {
  const words = folded(text).split(" ");
  return { typed: text.trim().toLowerCase(), words, tight: words.join("") };
}

/** @param {ReturnType<typeof spelling>} name @param {ReturnType<typeof spelling>} asked */
function rankOf(name, asked) {
  if (name.typed === asked.typed) return AS_TYPED;
  if (!asked.tight) return Infinity;
  if (name.tight === asked.tight) return SAME;
  if (name.tight.startsWith(asked.tight)) return STARTS;
  if (asked.words.every((word) => name.words.some((own) => own.startsWith(word))))
    return WORDS_START;
  const isLongEnough = asked.tight.length > 3 || /[^\0-\u07ff]/.test(asked.tight);
  if (isLongEnough && name.tight.includes(asked.tight)) return CONTAINS;
  const allowed = Math.min(2, Math.floor(asked.tight.length / 4));
  const whole = slips(name.tight, asked.tight, allowed);
  const inWord = Math.min(...name.words.map((word) => slips(word, asked.tight, allowed) + 0.5));
  return NEAR + Math.min(whole, inWord);
}

/**
 * How many letters are missing, extra, wrong or swapped; Infinity if more than allowed.
 * @param {string} a @param {string} b @param {number} allowed @returns {number}
 */
function slips(a, b, allowed) {
  if (Math.abs(a.length - b.length) > allowed) return Infinity;
  let same = 0;
  while (same < a.length && a[same] === b[same]) same++;
  if (same === a.length && same === b.length) return 0;
  if (!allowed) return Infinity;
  const swapped = a[same] === b[same + 1] && a[same + 1] === b[same];
  const repairs = [[1, 0], [0, 1], [1, 1], ...(swapped ? [[2, 2]] : [])];
  return (
    1 +
    Math.min(...repairs.map(([x, y]) => slips(a.slice(same + x), b.slice(same + y), allowed - 1)))
  );
}

/** A score for a text that has every word, higher with the whole phrase. @param {string} text @param {ReturnType<typeof spelling>} asked */
function timesIn(text, { words, tight }) {
  // Scripts that put no spaces between words are matched anywhere.
  const starts = words.map((word) => (/^[\0-\u07ff]/.test(word) ? ` ${word}` : word));
  if (!tight || !starts.every((word) => text.includes(word))) return 0;
  return text.split(starts.join("")).length;
}

/** @param {string} text @param {string} word */
function excerptOf(text, word) {
  const start = text.lastIndexOf(" ", text.toLowerCase().indexOf(word) - 40) + 1;
  return `${start ? "…" : ""}${text.slice(start, start + 150)}…`;
}
