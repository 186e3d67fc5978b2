# Homebrew whose text tries to be more than text, with awkward slugs and names.
pack:
  id: stranger
  name: &markup <img src=x onerror="window.pwned=1"> & "Co" {onclick=alert(1)} *
  game: d10
  summary: *markup
  authors: [*markup]

talents:
  index:
    name: *markup
    aliases: [</script><script>window.pwned=1</script>]
    tags: [*markup]
    summary: '"><script>window.pwned=1</script>'
    effects:
      - to: soak
        add: 3
    text: |
      ---
      template: 404.html
      ---

      <script>window.pwned=1</script>

      [Click](javascript:window.pwned=1) and [titled](https://example.org "[[prone]]")

      Styled
      {: onclick="window.pwned=1" }

      --8<-- "pyproject.toml"

      {% raw %} \{{ config }} {# gone #}

      ![Tracker](https://example.org/pixel.png)

      # Heading {onclick=alert(1)}

      ```{ .x onclick=alert(1) }
      </div>
      # inside
      ```

      | Link | Words |
      |---|---|
      | [[prone|<b>*down*</b>]] | kept |
  con:
    name: かめはめ波の極意
    text: 両手から気を放つ。
  class:
    name: Ледяная кровь
    formerly: [ice-blood]
  2-handed:
    name: 🔥 “Blaze’s” Grip
  constructor:
    name: "Line\n# Break"

rules:
  odd:
    name: *markup
    chapter: *markup
    text: Shown as typed.

formulas:
  echo:
    name: *markup
    inputs:
      constructor: {type: text, name: *markup, default: *markup}
    value: constructor

patches:
  d10/gear/backpack:
    set: {cost: 15}
  d10/talents/lucky:
    disable: true
