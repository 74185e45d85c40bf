routines:
  remember_lanes: {}
