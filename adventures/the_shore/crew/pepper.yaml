routines:
  remember_pepper: {}
