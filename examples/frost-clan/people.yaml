races:
  frostborn:
    name: Frostborn
    summary: Patient people of the polar ice, hard to hurt.
    attributes: [tenacity, spirit]
    health_modifier: 4
    grants: [skills/survival, traits/rime-skin]
    text: |
      The Frostborn live where nothing else does.

      - **Attributes:** +{{ attribute_bonus }} to {{ attributes }}.
      - **Health modifier:** +{{ health_modifier }}.
      - **Skill:** [[skills/survival]].
      - **Trait:** [[traits/rime-skin]].

# A subspecies names its race, and the race's page then lists it.
subspecies:
  glacier-dweller:
    name: Glacier Dweller
    race: frostborn
    summary: Raised inside the ice, and slow to tire.
    effects:
      - to: life
        add: 2 * power_level
    text: You have 2 more life points for each power level.

traits:
  rime-skin:
    name: Rime Skin
    summary: A crust of frost takes the edge off each blow.
    effects:
      - to: soak
        add: 1
    text: Your soak is {{ effect("soak") }} higher.

talents:
  cold-blood:
    name: Cold Blood
    summary: Your body shrugs off what would stagger others.
    requires: has("diehard") and tenacity >= 6
    effects:
      - to: soak
        add: max(2, floor(power_level / 2))
    text: |
      Add half your power level to your soak, rounded down, and at least 2. This works alongside
      [[talents/resolve]].

transformations:
  winter-form:
    name: Winter Form
    summary: Ice closes over you like armor.
    races: [frostborn]
    stress_test: 12
    effects:
      - to: tenacity_modifier
        add: 4
      - to: ground_speed
        add: -3
    text: |
      Your Tenacity modifier rises by {{ effect("tenacity_modifier") }}, and your ground speed falls
      by {{ -effect("ground_speed") }} yards.

# A finished character is a worked example too: every check compares `expect` with the sheet.
characters:
  frostborn-guardian:
    name: Frostborn guardian
    summary: A level 1 Martial Artist who stands in front.
    given:
      race: frostborn
      subspecies: glacier-dweller
      archetype: martial-artist
      primary: tenacity
      secondary: strength
      tertiary: agility
      skills: [athletics, perception]
      talents:
        - {pick: diehard, choose: {attribute: tenacity}}
        - cold-blood
      wealth_rolled: 15
      gear: [ice-mail]
      techniques: [hoarfrost-shot]
    expect:
      tenacity: 13  # primary 8 + race 3 + Diehard 2, so its modifier is 6
      life: 23  # dice 11 + race 4 + modifier 6 + Glacier Dweller 2
      soak: 12  # modifier 6 + Rime Skin 1 + Cold Blood 2 + Ice Mail 3
      technique_points_left: 4  # 12 - 8
