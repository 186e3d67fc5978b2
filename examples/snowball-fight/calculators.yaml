builders:
  thrower:
    name: Thrower
    summary: Makes a thrower and checks the points spent.
    inputs:
      role: {from: roles}
      tricks: {from: tricks, many: true}
    values:
      aim:
        value: role.aim
        signed: true
        roll: throw
        with:
          aim: aim
      dodge: 7
      warmth: role.warmth
      points_left: 3 - points(tricks)
    checks:
      overspent:
        requires: points_left >= 0
        message: Your tricks cost {{ -points_left }} more than you have.
    examples:
      - name: "Aim 2 + 1, warmth 3 + 1, and 3 - 2 - 1 points"
        given: {role: pitcher, tricks: [curveball, mittens]}
        expect: {aim: 3, dodge: 7, warmth: 4, points_left: 0}
      - name: A digger's fort is free
        given: {role: digger}
        expect: {dodge: 9, points_left: 3}
      - name: A digger lacks the aim for a curveball
        given: {role: digger, tricks: [curveball]}
        problems: [unmet-requirement]
      - name: "1 + 2 + 2 points are too many"
        given: {role: pitcher, tricks: {mittens: 2, snow-fort: 1}}
        problems: [overspent]

rolls:
  throw:
    name: Throw
    summary: Roll 2d6 and add your aim. On two sixes, add another d6.
    inputs:
      aim: {type: integer, default: 0}
    steps:
      pair: 2d6
      extra: 1d6 if pair == 12 else 0
    value: pair + extra + aim
    targets: {In the open: 7, Behind a fort: 9}
    examples:
      - {given: {aim: 2}, faces: [3, 4], expect: 9}
      - {faces: [6, 6, 5], expect: 17}
      - {expect: {lowest: 2, highest: 18}}
