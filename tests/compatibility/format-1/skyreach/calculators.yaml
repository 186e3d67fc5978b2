formulas:
  bonus:
    name: Bonus
    inputs:
      score: {type: integer, minimum: 0, maximum: 99, name: Score, summary: A stat., unit: pips}
    value: floor(score / 2)
    unit: pips
    examples:
      - {name: A half, page: 2, given: {score: 7}, expect: 3, printed: 4, ruling: halves}
  arithmetic:
    name: Arithmetic
    inputs:
      x: {type: number}
    value: >-
      [x + 1, x - 4, -x * 3, x // 2, x % 2, x ** 2, ceil(x), round(x), abs(-x), floor(0.29 * 100)]
  logic:
    name: Logic
    inputs:
      n: {type: integer, options: [many]}
      calm: {type: boolean, default: true}
    value: >-
      ["lots"] if n == "many" else
      [1 < n <= 3, n != 2, n >= 4 or calm and not false, n in [1, 2], n not in [1], none or n]
  lists:
    name: Lists
    inputs:
      xs: {type: integer, many: true}
    value: >-
      [sum(xs), len(xs), min(xs), max(xs[0], 9), xs[-1]] + sorted(xs)[1:3]
      + [a * b for a in range(1, 3) for b in xs if b > 4]
  verdicts:
    name: Verdicts
    inputs:
      xs: {type: integer, many: true}
    value: >-
      [any(x > 4 for x in xs), all(x > 4 for x in xs)]
  volley:
    name: Volley
    inputs:
      shot: {type: dice, default: 1d6}
      label: {type: text, default: Volley}
      guns: {options: [1, 2], default: 2}
    value: >-
      text(label, ": ", shot * 2 + dice(guns, 4), ", ", lowest(shot), " to ", highest(shot), ", ",
      average(shot), ", ", dice_count(shot), ", ", bonus(score=9))
  stores:
    name: Stores
    value: >-
      [sum(f.cost for f in entries("fittings")), len(rows("altitudes")), table("altitudes", 5).chill,
      entry("fittings/harpoon").modes[1].name == "Barbed"]

tables:
  altitudes:
    name: Altitudes
    columns:
      miles: {type: range, name: Height, unit: miles}
      fall: dice
      wind: {from: winds, optional: true}
      chill: integer
      air: number
      safe: boolean
      called: text
    chart: [chill]
    rows:
      - [up to 2, 0, none, 0, 1, true, Low]
      - [3, 1d6, none, 1, 0.75, true, Middle]
      - [4-6, 2d6, gale, 2, 1/2, false, High]
      - {miles: 7+, fall: 4d6*2, chill: 5, air: 0.1, safe: false, called: Thin}
    examples:
      - {given: {miles: 5}, expect: {fall: 2d6, wind: gale}}

rolls:
  dare:
    name: Dare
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
  second-try:
    name: Second try
    steps:
      first: 1d6
      better:
        dice: 1d6
        joined_by: "[first]"
        keep_highest: 1
    value: better
    examples:
      - {faces: [5, 2], expect: 5}
  omen:
    name: Omen
    steps:
      worse: {dice: 2d2, keep_lowest: 1, score: 10 * face}
    examples:
      - {expect: {average: 12.5}}

builders:
  trick:
    name: Trick
    inputs:
      height: {type: integer, minimum: 1}
      discount: {type: integer, default: 0}
      edges: {from: knacks, many: true, take: false}
    values:
      cost: 2 * height + points(edges) - discount
    checks:
      too-steep: {requires: height <= 5, message: It is too steep.}
  captain:
    name: Captain
    effects: [{to: guard, add: 2}]
    grants: ["no"]
    inputs:
      best: {from: stats, take: false, group: Stats}
      knacks: {from: knacks, many: true}
      fittings:
        from: fittings
        many: true
        max_rank: 3
        rank_name: Quantity
        where: option.cost < 20
        refusal: It costs too much.
      wind: {from: winds, optional: true, temporary: true}
      tricks:
        builder: trick
        from: tricks
        many: true
        with:
          discount: wits_bonus
    values:
      $stat:
        each: stats
        group: Stats
        value: 6 if stat == best else 3
      ${stat}_bonus:
        each: stats
        name: $stat bonus
        value: bonus(value(stat))
      aim:
        value: value(best, "bonus")
        signed: true
        roll: dare
        with: {bonus: aim}
      guard: {value: 0, base_name: Hull, headline: true, summary: What a hit must beat.}
      speed: {value: 9, unit: knots, round: down}
      load:
        value: sum(f.weight * f.rank for f in held("fittings"))
        round: up
      morale:
        value: (base("nerve") + lasting("nerve") + rank("keen-eye")) / 4
        round: nearest
      gifts:
        hidden: true
        value: >-
          [k.choose.stat for k in held("knacks") if k.granted and k == "drilled"]
      spent: points(knacks) + sum(t.computed.cost for t in tricks)
    checks:
      overspent:
        requires: spent <= 25
        message: You have spent {{ spent }} of 25.
      underspent:
        reminder: true
        requires: spent >= 25
        message: You have {{ 25 - spent }} left.
      too-heavy:
        each: fittings
        requires: this.weight < 2
        message: "{{ this }} is too heavy."
    examples:
      - {given: {best: wits, fittings: [harpoon]}, expect: {load: 3}, problems: [too-heavy]}
