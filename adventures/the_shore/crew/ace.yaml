routines:
  remember_ace: {}
