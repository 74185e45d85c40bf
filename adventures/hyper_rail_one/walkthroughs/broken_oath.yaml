description: A gang that swore gives up Biscuit, and keeps the money.
at: marshal
set: {sworn: true, has.payroll: true}
steps:
  - stay_behind
  - biscuit
  - {choose: zuzu, outcome: success}
  - keep
  - {see: Nobody would pick it up}
ending: clean_away
