description: A first landing at Hush
at: land_at_hush
set: {port: hush}
steps:
  - {draw: widow_walk}
  - {choose: widow_enter, scene: hush}
