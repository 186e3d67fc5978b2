// Dice as values that can be added, scaled and written out.
import { RuleError } from "./errors.mjs";
import { MAX_DIGITS, compare, exact, magnitude } from "./numbers.mjs";

/** @typedef {[count: bigint, sides: bigint, factor: bigint]} Pool */

export const MAX_SIDES = 1000n;

export class Dice {
  /** @param {Pool[]} pools @param {bigint} bonus */
  constructor(pools, bonus) {
    this.pools = pools;
    this.bonus = bonus;
  }

  toString() {
    const pools = this.pools.map(([count, sides, factor]) => {
      const times = magnitude(factor) === 1n ? "" : `*${magnitude(factor)}`;
      return `${factor < 0n ? "-" : "+"}${count}d${sides}${times}`;
    });
    const bonus = this.bonus > 0n ? `+${this.bonus}` : this.bonus || "";
    return `${pools.join("")}${bonus}`.replace(/^\+/, "");
  }

  /** @param {boolean} high */
  end(high) {
    return this.pools.reduce(
      (total, [count, sides, factor]) =>
        total + count * factor * (factor > 0n === high ? sides : 1n),
      this.bonus,
    );
  }
}

/**
 * Merges like pools, so that equal dice read the same. With no dice left, the bonus alone.
 * @param {Pool[]} pools
 */
export function gather(pools, bonus = 0n) {
  /** @type {Map<string, Pool>} */
  const merged = new Map();
  for (const [count, sides, factor] of pools) {
    if (count < 0n) throw new RuleError(`there cannot be ${count} dice`);
    if (sides < 1n || sides > MAX_SIDES) {
      throw new RuleError(`a die has from 1 to 1,000 sides, not ${sides}`);
    }
    const key = `${sides}*${factor}`;
    if (count && exact(factor))
      merged.set(key, [count + (merged.get(key)?.[0] ?? 0n), sides, factor]);
  }
  const ordered = [...merged.values()].sort(
    (a, b) => Number(a[2] < 0n) - Number(b[2] < 0n) || compare(b[1], a[1]) || compare(b[2], a[2]),
  );
  if (ordered.reduce((total, [count]) => total + count, 0n) > 100_000n) {
    throw new RuleError("there cannot be more than 100,000 dice");
  }
  exact(bonus);
  return ordered.length ? new Dice(ordered, bonus) : bonus;
}

/** Reads 2d10+3, d6, 4d10*3 or a whole number. @param {string} text */
export function parseDice(text) {
  const term = /([+-])(?:(\d*)d(\d+)(?:[*x×](\d+))?|(\d+))/g;
  const tight = text
    .trim()
    .toLowerCase()
    .replace(/ *([-+*x×]) */g, "$1");
  const signed = /^[+-]/.test(tight) ? tight : `+${tight}`;
  if (text.length > MAX_DIGITS || signed.replace(term, "")) return null;
  /** @type {Pool[]} */
  const pools = [];
  let bonus = 0n;
  for (const [, sign, count, sides, factor, number] of signed.matchAll(term)) {
    if (number) bonus += BigInt(sign + number);
    else pools.push([BigInt(count || 1), BigInt(sides), BigInt(sign + (factor ?? 1))]);
  }
  return gather(pools, bonus);
}
