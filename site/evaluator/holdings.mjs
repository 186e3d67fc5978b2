// Everything that a build holds: its picks, and what they grant and choose in turn.
import { spend } from "./errors.mjs";
import { InputReader, isRequired, writeAnswer } from "./inputs.mjs";
import { truthy } from "./operators.mjs";
import { Picked, encode, identifier, identity, mapRecord, record, slugOf } from "./values.mjs";

/** @import { Library } from "./library.mjs" */
/** @import { Fields } from "./values.mjs" */
/** @typedef {{pick: Picked, entry: Fields, answers: Fields, temporary: boolean, cameWith: string[]}} Holding */

export const UNANSWERED = Symbol("unanswered");

/** @param {any} answer @returns {any[]} */
export const listed = (answer) =>
  answer === null || answer === UNANSWERED ? [] : Array.isArray(answer) ? answer : [answer];

/** The answer to each of an entry's own choices. @param {Library} library @param {Picked} pick */
export function answersOf(library, pick) {
  const entry = pick.id ? library.entry(pick.id) : {};
  return mapRecord(entry.choices ?? {}, (spec, name) => {
    if (name in pick.choose) return pick.choose[name];
    return isRequired(spec)
      ? UNANSWERED
      : new InputReader(library, entry.game).absent(spec, [name]);
  });
}

/**
 * The builder itself, then each pick followed by what it brings, less what is replaced.
 * @param {Library} library @param {Fields} builder @param {Fields} inputs
 */
export function gatherHoldings(library, builder, inputs) {
  const found = [
    ...hold(library, new Picked(builder.id), false, []),
    ...holdAnswers(library, builder.inputs, inputs, false, []),
  ];
  const asked = [
    [builder.inputs, inputs],
    ...found.map((held) => [held.entry.choices ?? {}, held.answers]),
  ];
  const replaced = new Set(
    asked.flatMap(([specs, given]) =>
      Object.entries(specs).flatMap(
        ([name, spec]) => (listed(given[name]).some(truthy) && spec.replaces) || [],
      ),
    ),
  );
  return found.filter((held) => ![held.pick.id, ...held.cameWith].some((id) => replaced.has(id)));
}

/**
 * @param {Library} library @param {Fields} specs @param {Fields} given
 * @param {boolean} temporary @param {string[]} cameWith @returns {Holding[]}
 */
function holdAnswers(library, specs, given, temporary, cameWith) {
  return Object.entries(specs).flatMap(([name, spec]) =>
    (spec.take ? listed(given[name]) : [])
      .filter((pick) => pick.id)
      .flatMap((pick) => hold(library, pick, temporary || Boolean(spec.temporary), cameWith)),
  );
}

/**
 * @param {Library} library @param {Picked} pick @param {boolean} temporary
 * @param {string[]} cameWith @returns {Holding[]}
 */
function hold(library, pick, temporary, cameWith) {
  spend(10);
  const entry = library.entry(pick.id);
  const held = { pick, entry, answers: answersOf(library, pick), temporary, cameWith };
  const chain = [...cameWith, entry.id];
  /** @type {Fields[]} */
  const grants = entry.grants ?? [];
  return [
    held,
    ...grants
      .filter((grant) => !library.entry(grant.pick).disabled)
      .flatMap((grant) => hold(library, grantedPick(library, grant, pick), temporary, chain)),
    ...holdAnswers(library, entry.choices ?? {}, held.answers, temporary, chain),
  ];
}

/** @param {Library} library @param {Fields} grant @param {Picked} granter */
function grantedPick(library, grant, granter) {
  const entry = library.entry(grant.pick);
  const prefix = `${slugOf(entry.id)}.`;
  const handedOn = Object.entries(granter.choose)
    .filter(([name]) => name.includes("."))
    .map(([name, answer]) => [name.startsWith(prefix) ? name.slice(prefix.length) : name, answer]);
  const preset = Object.entries(
    new InputReader(library, entry.game).choices(entry, grant.choose, []),
  );
  return new Picked(entry.id, {
    rank: grant.rank,
    choose: record([...handedOn, ...preset]),
    granted: true,
  });
}

/** Holdings with the same key count as one. @param {Holding} held */
export function repeatKey(held) {
  if (held.entry.repeatable !== "differently") return held.entry.repeatable ? held : held.pick.id;
  return (
    held.pick.id +
    JSON.stringify(encode(Object.values(held.answers).map((a) => writeAnswer(listed(a)))))
  );
}

/**
 * The values that an effect changes, with each $choice filled in by each of its answers.
 * @param {string[]} patterns @param {Fields} given
 */
export function effectTargets(patterns, given) {
  return patterns.flatMap((pattern) =>
    pattern
      .split(/\$\{?([a-z][a-z0-9_]*)\}?/)
      .reduce(
        (starts, piece, n) => {
          const words =
            n % 2
              ? listed(given[piece]).map((answer) => slugOf(String(identity(answer))))
              : [piece];
          spend(starts.length * words.length);
          return starts.flatMap((start) => words.map((word) => start + word));
        },
        [""],
      )
      .map(identifier),
  );
}
