description: Pim gives the last cuttings to the ship that sold the ring
at: lantern
set: {port: lantern, lantern_fate: sold}
steps:
  - work_at_lantern
  - pear
  - {choose: pear_by_the_tank, expect: "pear == 'carrying' and pear_slips == 6"}
