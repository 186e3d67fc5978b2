stats:
  nerve: {name: Nerve}
  wits: {name: Wits}

knacks:
  keen-eye:
    name: Keen Eye
    aliases: [鷹の目]
    formerly: [hawk-eye]
    page: 3
    tags: [basic, senses]
    points: [1, 2, 4]
    summary: Adds {{ effect("guard") }} to guard.
    effects:
      - {to: guard, add: 1}
      - to: [aim, speed]
        add: 2 * rank
  drilled:
    name: Drilled
    points: 3 * rank
    max_rank: 2
    repeatable: differently
    choices:
      stat: {from: stats}
    effects:
      - to: $stat
        add: rank
      - to: ${stat}_bonus
        add: 1
        when: rank > 1
  stubborn:
    name: Stubborn
    repeatable: true
    effects: {to: guard, add: 1}
  veteran:
    name: Veteran
    previous: keen-eye
    requires: has("keen-eye") and nerve >= 6
    grants:
      - plating
      - {pick: drilled, choose: {stat: wits}}
    choices:
      trophy: {from: [fittings/harpoon], optional: true, replaces: [fittings/plating]}
  quartermaster:
    name: Quartermaster
    grants: {ballast: 2}
    choices:
      favourites: {from: stats, count: 2, take: false}
  "no": {name: No}

fittings:
  harpoon:
    name: Harpoon
    cost: 12
    weight: 2.5
    size: large
    fragile: false
    damage: 2d6+1
    reach: sight
    mounts: {bow: 1}
    spares: {ballast: 2}
    suits: [stats/nerve, knacks/veteran]
    modes:
      - Hooked
      - name: Barbed
        bonus: this.cost // 5
        note: "Costs {{ cost * 2 }} with [[stubborn]]."
  plating:
    <<: &cheap {cost: 4, size: small}
    name: Plating
    page: 9
    effects:
      - {to: guard, at_least: 5}
      - {to: speed, multiply: 0.5}
  ballast:
    <<: *cheap
    name: Ballast
    reach: 0
    max_rank: unlimited
    effects: [{to: speed, at_most: 20}]
  long-harpoon:
    extends: harpoon
    name: Long Harpoon
    cost: 20

winds:
  gale:
    name: Gale
    effects:
      - {to: speed, set: 30}
      - {to: nerve, add: -2}

tricks:
  dive:
    name: Dive
    given: {height: 3, edges: {hawk-eye: 2}}
    expect: {cost: 9}
    printed: {cost: 10}
    ruling: halves
    text: It costs {{ computed.cost }}.
  plunge:
    name: Plunge
    builder: trick
    given: {height: 6}
    expect: {cost: 12}
    problems: [too-steep]
