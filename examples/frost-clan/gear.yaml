gear:
  ice-mail:
    name: Ice Mail
    summary: A battle suit of ice that never melts.
    category: battle-suit
    cost: 15
    weight: 30
    break_value: 6
    effects:
      - to: soak
        add: 3
    text: It adds {{ effect("soak") }} to your soak, and needs no [[rules/armor|proficiency]].

boosters:
  # A copy of one of the game's boosters. Its text follows the fields that are replaced here.
  glacier-draught:
    extends: d10/boosters/aura-booster-s
    name: Glacier Draught
    cost: 70
    rounds: 5
