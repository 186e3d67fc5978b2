tables:
  super-strength-damage:
    name: Super strength damage
    summary: The bonus melee damage for being, or lifting as if you were, a larger size.
    page: 66
    text: Count the sizes above Medium from all sources together, and use that one row.
    columns:
      steps: {type: integer, name: Sizes above Medium}
      size: text
      multiplier: integer
      damage: {type: dice, name: Bonus damage}
    rows:
      - [1, Large, 1, 2d4]
      - [2, Huge, 2, 2d6]
      - [3, Gargantuan, 4, 2d8]
      - [4, Colossal, 8, 2d10]
      - [5, Enormous, 16, 2d12]

  evasion:
    name: Evasion against energy
    summary: The share of an energy attack's damage that you take.
    page: 64
    text: Energy attacks are so vast that no talent avoids one altogether.
    columns:
      talent: text
      saved: {type: integer, name: Save made, unit: "%"}
      failed: {type: integer, name: Save failed, unit: "%"}
    rows:
      - [No evasion, 50, 100]
      - [Evasion, 50, 75]
      - [Improved evasion, 25, 50]

  structures:
    name: Structures
    summary: The hardness and hit points of buildings.
    page: 70
    text: For other sizes, use [[builders/structure]].
    columns:
      structure: text
      size: text
      hardness: integer
      hit_points: integer
    rows:
      - [Portable toilet, Medium, 4, 12]
      - [Shed, Large, 6, 28]
      - [Three-bedroom house, Huge, 15, 65]
      - [Mansion or building of 3-4 floors, Gargantuan, 32, 126]
      - [Building of 12-15 floors, Colossal, 50, 190]
      - [Building of 20-25 floors, Colossal x2, 60, 240]
      - [Skyscraper of 40 floors or more, Colossal x4, 80, 340]

  land-masses:
    name: Land masses
    summary: The hardness and hit points of hills, mountains and asteroids.
    page: 71
    text: These are guides for the game master, who sets the figures for anything else.
    columns:
      land_mass: text
      extent: text
      size: text
      hardness: integer
      hit_points: integer
    rows:
      - ["Meteor, hill or cliff", 100 yards across or high, Colossal x2, 90, 60]
      - [Small asteroid or mountain, 1 mile across or high, Colossal x6, 270, 180]
      - [Medium asteroid or mountain, "10 miles across, high or long", Colossal x16, 720, 480]
      - [Large asteroid or mountain range, 100 miles in radius or length, Colossal x160, 7200, 4800]

  combat-figures:
    name: Figures for combat
    summary: The fixed numbers behind charges, throws, falls, counters, recovery and buildings.
    page: 65
    text: A quick reference for the rules of combat.
    columns:
      figure: text
      amount: integer
      meaning: text
    rows:
      - [charge step, 10, Feet of a charge or throw for each 1d6]
      - [charge bonus, 15, Damage added to a charge at any Mach]
      - [charge save, 10, How far the Reflex DC of a charge is below the attack roll]
      - [escape step, 30, Feet of a ballistic charge for each try to break free]
      - [throw step, 20, Feet of a throw for each Reflex save]
      - [throw DC for strength, 2, Added to that DC for each level of super strength]
      - [throw DC for Mach, 5, Added to that DC for each Mach of spin]
      - [fall step, 50, Feet of a fall for each Reflex save]
      - [counter room, 10, Feet needed to counter an attack on yourself]
      - [counter penalty, 8, Penalty to hit with a counter from 10 feet]
      - [counter easing, 2, How far that penalty shrinks with each further 10 feet]
      - [countering lead, 100, Lead in energy that knocks an attack away]
      - [reflecting lead, 500, Lead in energy that sends an attack back]
      - [breakthrough lead, 500, Lead in energy that wins a power struggle]
      - [energy kept, 5, Percent of their energy that a giver always keeps]
      - [recovery, 4, Rounds between recoveries of hit points]
      - [hit points per size, 10, A building's extra hit points for each size above Medium]
      - [hardness per multiple, 10, Its extra hardness for each further multiple of Colossal]
      - [hit points per multiple, 20, Its extra hit points for each such multiple]
