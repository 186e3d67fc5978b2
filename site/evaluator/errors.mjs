// The ways in which a calculation fails, and the bound on its work.

/** A rule cannot be worked out. */
export class RuleError extends Error {
  name = "RuleError";
}

/** A calculator was given something that it does not accept. */
export class InputError extends RuleError {
  name = "InputError";

  /** @param {(string | number)[]} path @param {string} reason */
  constructor(path, reason) {
    const names = path.filter((step) => typeof step === "string" && step !== "choose");
    super(names.length ? `${names.join(".")}: ${reason}` : reason);
    this.path = path;
    this.reason = reason;
  }
}

export class UnknownNameError extends RuleError {}
export class UnansweredError extends RuleError {}
export class ValueFailedError extends RuleError {}

/** @type {number | null} */
let stepsLeft = null;
/** @type {Map<string, any>} */
const doneOnce = new Map();

/**
 * Counts the steps of a calculation. One that runs inside another shares its count.
 * @template T @param {() => T} work @returns {T}
 */
export function budget(work, steps = 300_000) {
  if (stepsLeft !== null) return work();
  stepsLeft = steps;
  try {
    return work();
  } catch (error) {
    // A full stack is an InternalError in Firefox.
    if (error instanceof Error && ["RangeError", "InternalError"].includes(error.name)) {
      throw new RuleError("the formulas call each other too deeply");
    }
    throw error;
  } finally {
    stepsLeft = null;
    doneOnce.clear();
  }
}

/** @param {number} steps */
export function spend(steps) {
  if (stepsLeft === null) return;
  stepsLeft -= steps;
  if (stepsLeft < 0) throw new RuleError("the calculation takes too many steps");
}

/**
 * The result of `work`, which one calculation does only once for each key.
 * @param {string} key @param {() => any} work
 */
export function oncePerCalculation(key, work) {
  if (stepsLeft === null) return work();
  if (!doneOnce.has(key)) doneOnce.set(key, work());
  return doneOnce.get(key);
}

/**
 * The result of `work`, or of `otherwise` if it fails with that kind of error.
 * @template T, U @param {() => T} work @param {typeof RuleError | typeof InputError} kind
 * @param {(error: any) => U} otherwise @returns {T | U}
 */
export function attempt(work, kind, otherwise) {
  try {
    return work();
  } catch (error) {
    if (error instanceof kind) return otherwise(error);
    throw error;
  }
}

/** The message, ending in one full stop. @param {Error} error */
export const sentence = (error) => `${error.message.replace(/\.$/, "")}.`;
