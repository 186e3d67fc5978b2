formulas:
  exact:
    name: Decimals are exact
    value: >-
      [floor(0.29 * 100), 0.1 + 0.2, 1 / 3 * 3, -0.5]
    examples: [{expect: [29, 0.3, 1, -1/2]}]

  arithmetic:
    name: Add, subtract, multiply, divide and negate
    inputs: &pair {a: {type: number}, b: {type: number}}
    value: >-
      [a + b, a - b, a * b, a / b, -a]
    examples:
      - {given: {a: 7, b: 2}, expect: [9, 5, 14, 7/2, -7]}
      - {given: {a: -6, b: -4}, expect: [-10, -2, 24, 3/2, 6]}
      - {given: {a: 1/3, b: -1/6}, expect: [1/6, 1/2, -1/18, -2, -1/3]}
      - name: 2^53 + 1, which a double cannot hold
        given: {a: 9007199254740993, b: 2}
        expect:
          - 9007199254740995
          - 9007199254740991
          - 18014398509481986
          - 9007199254740993/2
          - -9007199254740993

  whole-division:
    name: Division rounds down, and a remainder has the divisor's sign
    inputs: *pair
    value: >-
      [a // b, a % b]
    examples:
      - {given: {a: 7, b: 2}, expect: [3, 1]}
      - {given: {a: -7, b: 2}, expect: [-4, 1]}
      - {given: {a: 7, b: -2}, expect: [-4, -1]}
      - {given: {a: -7, b: -2}, expect: [3, -1]}
      - {name: 7/2 = 4 x 3/4 + 1/2, given: {a: 7/2, b: 3/4}, expect: [4, 1/2]}
      - {given: {a: 100000000000000000007, b: 10}, expect: [10000000000000000000, 7]}

  raised:
    name: Powers
    inputs: *pair
    value: a ** b
    examples:
      - {given: {a: 2, b: 64}, expect: 18446744073709551616}
      - {given: {a: -2, b: 3}, expect: -8}
      - {given: {a: -2/3, b: -3}, expect: -27/8}
      - {given: {a: 0, b: 0}, expect: 1}
      - {given: {a: 0, b: 5}, expect: 0}
      - {given: {a: -1, b: 100000000000000000001}, expect: -1}

  precedence:
    name: Precedence
    value: >-
      [2 + 3 * 4, -2 ** 2, 2 ** 3 ** 2, 10 - 4 - 3, 12 / 2 / 3, 2 ** -1]
    examples: [{expect: [14, -4, 512, 3, 2, 1/2]}]

  roundings:
    name: Floor, ceiling, halves up and size
    inputs: {x: {type: number}}
    value: >-
      [floor(x), ceil(x), round(x), abs(x)]
    examples:
      - {given: {x: 2.5}, expect: [2, 3, 3, 2.5]}
      - {given: {x: -2.5}, expect: [-3, -2, -2, 2.5]}
      - {given: {x: -8/3}, expect: [-3, -2, -3, 8/3]}
      - {given: {x: -4}, expect: [-4, -4, -4, 4]}
      - given: {x: 9007199254740992.5}
        expect: [9007199254740992, 9007199254740993, 9007199254740993, 9007199254740992.5]

  comparisons:
    name: Comparisons
    inputs: *pair
    value: >-
      [a == b, a != b, a < b, a <= b, a > b, a >= b, 0 < a <= b]
    examples:
      - {given: {a: 2/4, b: 0.5}, expect: [true, false, false, true, false, true, true]}
      - {given: {a: -1/2, b: -1/3}, expect: [false, true, true, true, false, false, false]}
      - given: {a: 9007199254740993, b: 9007199254740992}
        expect: [false, true, false, false, true, true, false]

  truths:
    name: Truths count as 1 and 0
    value: >-
      [true + true, false * 5, -true, max(true, 0), abs(true), true == 1]
    examples: [{expect: [2, 0, -1, 1, 1, true]}]

  logic:
    name: And and or give one of their sides
    inputs: {a: {type: number, optional: true}}
    value: >-
      [a or 5, a and 6, not a, 7 if a else 8, a == none]
    examples:
      - {given: {a: -1/2}, expect: [-1/2, 6, false, 7, false]}
      - {given: {a: 0}, expect: [5, 0, true, 8, false]}
      - {expect: [5, none, true, 8, true]}

  falsehoods:
    name: What is false
    value: >-
      [not "", not [], not none, not "0", not [0], not 1d6]
    examples: [{expect: [true, true, true, false, false, false]}]

  short-circuit:
    name: The side that is not needed does not run
    value: >-
      [0 and 1 / 0, 2 or 1 / 0, 3 if true else 1 / 0, 1 / 0 if false else 4]
    examples: [{expect: [0, 2, 3, 4]}]

  longest:
    name: A number may have 200 digits
    value: (9 * 10 ** 199 + 7) % 1000
    examples: [{expect: 7}]

  dice-arithmetic:
    name: Like dice merge, the largest come first and those taken away last
    value: >-
      [1d6 + 2d10 + 1d6 + 3, (4d10 + 1) * 3, 2 - 1d4, 1d6 - 1d6, 2d6 * 0, -1d8 + 1d4]
    examples: [{expect: [2d10+2d6+3, 4d10*3+3, -1d4+2, 1d6-1d6, 0, 1d4-1d8]}]

  dice-made:
    name: Dice from numbers
    inputs: {count: {type: integer}}
    value: dice(count, 6)
    examples:
      - {given: {count: 3}, expect: 3d6}
      - {given: {count: 0}, expect: 0}

  dice-facts:
    name: Facts about dice
    inputs: {thrown: {type: dice}}
    value: >-
      [lowest(thrown), highest(thrown), average(thrown), dice_count(thrown), thrown == 1d6 + 1d6]
    examples:
      - {given: {thrown: 2d6}, expect: [2, 12, 7, 2, true]}
      - {given: {thrown: 1d10*3+1}, expect: [4, 31, 17.5, 1, false]}
      - {given: {thrown: 1d4-2d6}, expect: [-11, 2, -4.5, 3, false]}
      - {given: {thrown: -5}, expect: [-5, -5, -5, 0, false]}
