description: What was overheard sends Middle off, and knowing the hymn makes the duel a fair one.
at: winter_garden
set: {knows_family: true, knows_draw: true}
steps:
  - stand
  - keep_order
  - {choose: the_will, expect: foe.middle.fled}
  - {outcome: won}
  - walk_on
  - duel
  - tuesday
  - {expect: not tuesday.consequence.stared_down}
  - {outcome: success}
  - {expect: "marshal_left == 'outdrawn'"}
