pack:
  id: arena
  name: Arena
  game: arena
  version: 1.10

attributes:
  might: {name: Might}
  grace: {name: Grace}

talents:
  tough:
    name: Tough
    points: [2, 3]
    attribute: might
    tags: [body, basic]
    effects:
      - to: soak
        add: 2 * rank
    text: |
      Goes well with [[gear/shield|a shield]].

      It costs {{ points }} points.
  gifted:
    name: Gifted
    formerly: [blessed]
    points: 4 * rank
    max_rank: 2
    choices:
      attribute: {from: attributes}
    effects:
      - to: $attribute
        add: 1
        when: not has("tough")
  veteran:
    name: Veteran
    previous: tough
    requires: has("tough") and might >= 4
    grants:
      - shield
      - {pick: gifted, choose: {attribute: grace}}

gear:
  shield:
    name: Shield
    aliases: [Buckler]
    page: 7
    cost: 10
    weight: 2.5
    size: small
    fragile: false
    damage: 1d4+1
    reach: 1
    slots: {hand: 1}
    modes:
      - Raised
      - name: Thrown
        bonus: this.cost // 5
        note: "Costs {{ cost }}, as [[tough]] knows."
    effects:
      - {to: soak, at_least: 4}
    summary: Costs {{ cost }} and keeps soak at {{ effect("soak") }} or more.
  tower-shield:
    extends: shield
    name: Tower Shield
    size: large

moves:
  jab:
    name: Jab
    given: {power: 2, edges: {tough: 2}}
    expect: {cost: 9}
    text: It costs {{ computed.cost }}.

rules:
  fighting:
    name: Fighting
    chapter: Combat
    order: 1
    see: [falls, gear]
    text: >-
      A shield costs {{ entry("gear/shield").cost }},
      and a score of 6 gives {{ modifier(6) }}.

rulings:
  halves:
    name: Halves
    kind: misprint
    about: [formulas/modifier]
    reading: Round down.
