# A made-up game that exercises every node, function and builder rule. It ships inside
# conformance.json. Every expected value is worked out by hand; a formula tagged `fails` must fail.
pack:
  id: conformance
  name: Conformance
  game: conformance

formulas:
  exact:
    name: Exact arithmetic
    value: floor(0.29 * 100)
    examples: [{expect: 29}]
  by-zero:
    name: Division by zero
    tags: [fails]
    value: 1 / 0
