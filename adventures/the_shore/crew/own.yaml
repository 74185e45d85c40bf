routines:
  remember_own: {}
