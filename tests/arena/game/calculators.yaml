formulas:
  modifier:
    name: Modifier
    inputs:
      score: {type: integer, minimum: 1, maximum: 99}
    value: floor(score / 2)
    examples:
      - {given: {score: 13}, expect: 6, printed: 7, ruling: halves}
  price:
    name: Price
    inputs:
      goods: {from: gear, many: true}
      market: {options: [town, city], default: town}
    value: sum(g.cost for g in goods) * (2 if market == "city" else 1)
    examples:
      - {given: {goods: [shield], market: city}, expect: 20}

tables:
  falls:
    name: Falls
    columns:
      height: {type: range, unit: yards}
      damage: dice
      saves: {from: talents, optional: true}
      stun: integer
    chart: [stun]
    rows:
      - [up to 3, 0, none, 0]
      - [4-9, 1d10, tough, 1]
      - {height: 10+, damage: 3d10, stun: 2}
    examples:
      - {given: {height: 5}, expect: {damage: 1d10, saves: tough}}

rolls:
  check:
    name: Check
    inputs:
      bonus: {type: integer, default: 0}
    steps:
      first:
        dice: 2d6
        reroll: face == 1
        keep_highest: 1
      extra: 1d4 if first == 6 else 0
    value: first + extra + bonus
    targets: {Easy: 3}
    examples:
      - {faces: [1, 4, 6, 3], expect: 9}
      - {expect: {lowest: 1, highest: 10}}

builders:
  move:
    name: Move
    inputs:
      power: {type: integer, minimum: 1}
      discount: {type: integer, default: 0}
      edges: {from: talents, many: true, take: false}
    values:
      cost: 2 * power + points(edges) - discount
  hero:
    name: Hero
    inputs:
      best: {from: attributes, default: might}
      talents: {from: talents, many: true}
      knack:
        from: talents
        optional: true
        where: option.attribute == best
      gear: {from: gear, count: 2, optional: true, max_rank: unlimited}
      moves:
        builder: move
        from: moves
        many: true
        with:
          discount: modifier(grace)
    values:
      $attribute:
        each: attributes
        value: 6 if attribute == best else 2
      soak:
        value: modifier(might) + table("falls", 1).stun
        round: down
      strike:
        value: modifier(value(best))
        roll: check
        with:
          bonus: strike
      spent: points(talents) + sum(m.computed.cost for m in moves)
    checks:
      overspent:
        requires: spent <= 9
        message: You have spent {{ spent }} of 9.
      too-heavy:
        each: gear
        requires: this.weight < base("might")
        message: "{{ this }} is too heavy."
    examples:
      - {given: {talents: [tough, veteran]}, expect: {soak: 5, spent: 2}}
      - given:
          moves: [jab, {name: Kick, given: {power: 3}}]
        expect: {spent: 13}
        problems: [overspent]
