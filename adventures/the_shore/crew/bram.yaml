routines:
  remember_bram: {}
