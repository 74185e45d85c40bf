description: A first landing at Offcut, where the Sleepers work
at: land_at_offcut
set: {port: offcut, ruling: signed}
steps:
  - {see: Berit Oduya signed}
  - {draw: doorframe}
  - {choose: doorframe_mother, scene: offcut}
