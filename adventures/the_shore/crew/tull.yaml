routines:
  remember_tull: {}
