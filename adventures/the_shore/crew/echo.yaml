routines:
  remember_echo: {}
