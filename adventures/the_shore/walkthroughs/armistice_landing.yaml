description: A wedding at the foot of the ramp
at: land_at_armistice
set: {port: armistice}
steps:
  - {draw: banns_corporal}
  - {choose: banns_marry, scene: armistice}
