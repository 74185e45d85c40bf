description: Bram shoots out the cameras, and puts a grenade through the open lid
crew: [bram]
at: the_yard
steps:
  - go_at_dawn
  - {choose: "attack:walker:carbine:sensors", dice: [6, 5, 5]}
  - {outcome: success, expect: foe.walker.blinded}
  - "move:forward"
  - {choose: "attack:walker:grenade:hatch", outcome: won, expect: lid_open and foe.walker.captured, see: one foot in the air}
