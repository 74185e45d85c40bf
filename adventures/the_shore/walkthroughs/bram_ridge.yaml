description: The Eighth Ridge correct Bram's list
at: offcut
set: {port: offcut}
steps:
  - moth_ridge
  - {choose: moth_confess, expect: moth == 'heard'}
