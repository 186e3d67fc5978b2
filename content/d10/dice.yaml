rolls:
  check:
    name: Check
    aliases: [Ability check, Strike roll, Dodge roll, Wound roll, Dice score]
    summary: The game's one basic roll, used for checks, saves, strikes, dodges and wounds.
    page: 9
    text: |
      Roll the base d10 and any extra dice, and add your modifier. A [[rules/critical]] on the base
      die adds one more die, and a [[rules/botch]] lowers the score. Extra and repeated dice do
      neither. Count your [[formulas/tier-dice|tier dice]] among the extra dice.
    inputs:
      extra_dice:
        type: integer
        minimum: -50
        maximum: 50
        default: 0
        summary: Extra dice less dropped dice. The base die is never dropped.
      modifier: {type: integer, default: 0}
      critical_on:
        type: integer
        minimum: 3
        maximum: 10
        default: 10
        summary: The lowest face that is a critical. It is 9 for a keen characteristic.
      best_of_two:
        type: boolean
        default: false
        summary: Roll two base dice and keep the higher. A critical or botch is never discarded.
      perseverance:
        type: boolean
        default: false
        summary: Repeat every 2, and lose 2 less to a botch.
      botch_penalty:
        type: integer
        minimum: 0
        maximum: 20
        default: 5
        summary: What a botch takes off. It is 6 after a blitz, and 0 if you ignore botches.
    steps:
      first: 1d10
      second: 1d10 if best_of_two else 0
      # Steps of their own, because a repeated die can be neither a critical nor a botch.
      first_repeat: 1d10 if perseverance and first == 2 else 0
      second_repeat: 1d10 if perseverance and second == 2 else 0
      extra:
        dice: dice(max(0, extra_dice) + (first >= critical_on) + (second >= critical_on), 10)
        reroll: perseverance and face == 2
    value: >-
      max(first_repeat or first, second_repeat or second)
      + ((first if first == 1 or first >= critical_on else 0)
      if (first_repeat or first) < (second_repeat or second)
      else (second if second == 1 or second >= critical_on else 0))
      + extra + modifier
      - ((first == 1) + (second == 1)) * max(0, botch_penalty - (2 if perseverance else 0))
    examples:
      - {name: A plain 7 with +3, given: {modifier: 3}, faces: [7], expect: 10}
      - {name: "A critical adds a die: 10 + 4", faces: [10, 4], expect: 14, page: 9}
      - {name: The added die is no critical, faces: [10, 10], expect: 20, page: 9}
      - {name: "A botch: 1 - 5", faces: [1], expect: -4, page: 9}
      - {name: "Extra dice neither botch nor add a die: 6 + 1 + 10", given: {extra_dice: 2}, faces: [6, 1, 10], expect: 17}
      - {name: The base die is never dropped, given: {extra_dice: -1}, faces: [6], expect: 6}
      - {name: "Keen: 9 + 3", given: {critical_on: 9}, faces: [9, 3], expect: 12, page: 51}
      - {name: Best of 4 and 7, given: {best_of_two: true}, faces: [4, 7], expect: 7, page: 10}
      - {name: "A botch is solid, so it stays: 7 + 1 - 5", given: {best_of_two: true}, faces: [1, 7], expect: 3}
      - {name: "Two criticals both stay: 10 + 10 + 2 + 3", given: {best_of_two: true}, faces: [10, 10, 2, 3], expect: 25}
      - {name: A repeated die is no botch, given: {perseverance: true}, faces: [2, 1], expect: 1, page: 9}
      - {name: "Perseverance softens a botch: 1 - 3", given: {perseverance: true}, faces: [1], expect: -2, page: 41}
      - {name: "Average: 5.5 + 5.5 / 10 - 5 / 10", expect: {lowest: -4, highest: 20, average: 5.55}}
