description: Mrs. Crake cannot be read, so the cord is pulled.
at: getaway
steps:
  - cab
  - {choose: bluff, outcome: failure}
  - {choose: pull, outcome: success}
ending: late
