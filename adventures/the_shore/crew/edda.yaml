routines:
  remember_edda: {}
