formulas:
  by-zero:
    name: Division by zero
    tags: [fails]
    value: 1 / 0

  whole-by-zero:
    name: Whole division by zero
    tags: [fails]
    value: 1 // 0

  remainder-by-zero:
    name: A remainder by zero
    tags: [fails]
    value: 1 % 0

  zero-inverted:
    name: A negative power of zero
    tags: [fails]
    value: 0 ** -1

  root:
    name: An exponent that is not whole
    tags: [fails]
    value: 4 ** 0.5

  too-long:
    name: A number of 201 digits
    tags: [fails]
    value: 10 ** 200

  too-fine:
    name: A denominator of 201 digits
    tags: [fails]
    value: 0.1 ** 200

  tower:
    name: A tower of powers
    tags: [fails]
    value: 9 ** 9 ** 9

  long-range:
    name: Too many steps
    tags: [fails]
    value: len(range(10 ** 9))

  nested-loops:
    name: Too many steps in nested loops
    tags: [fails]
    value: sum(1 for a in range(999) for b in range(999))

  past-the-end:
    name: An index past the end
    tags: [fails]
    value: >-
      [1, 2][2]

  before-the-start:
    name: An index before the start
    tags: [fails]
    value: >-
      [1, 2][-3]

  half-an-index:
    name: An index that is not whole
    tags: [fails]
    value: >-
      [1, 2][1 / 2]

  lowest-of-nothing:
    name: The lowest of an empty list
    tags: [fails]
    value: min(range(0))

  negative-dice:
    name: Fewer than no dice
    tags: [fails]
    value: dice(-1, 6)

  no-sides:
    name: A die with no sides
    tags: [fails]
    value: dice(1, 0)

  many-sides:
    name: A die with too many sides
    tags: [fails]
    value: dice(1, 1001)

  many-dice:
    name: Too many dice
    tags: [fails]
    value: dice(100000, 6) + 1d4

  half-dice:
    name: Dice times a fraction
    tags: [fails]
    value: 2d6 * 0.5

  dice-squared:
    name: Dice times dice
    tags: [fails]
    value: 1d6 * 1d6

  none-added:
    name: Arithmetic on none
    tags: [fails]
    value: entry("charms/anchor").weight + 1

  field-of-none:
    name: A field of none
    tags: [fails]
    value: entry("charms/anchor").virtue.name

  no-row:
    name: A key that no row has
    tags: [fails]
    value: table("omens", 0).omen

  out-of-range:
    name: A call with a number out of range
    tags: [fails]
    value: scaled(11)

  not-whole:
    name: A call with a fraction for a whole number
    tags: [fails]
    value: scaled(1 / 2)

  truth-for-number:
    name: A call with a truth for a number
    tags: [fails]
    value: scaled(1) + scaled(true)
