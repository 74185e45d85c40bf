description: A first landing on a Lantern that the crew saved
at: land_at_lantern
set: {port: lantern, lantern_fate: saved}
steps:
  - {draw: quiet_quay, scene: lantern}
