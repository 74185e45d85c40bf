description: Edda earns the spool from Sennar
crew: [edda]
at: noon
set: {port: noon}
steps:
  - bus_call_on_sennar
  - {choose: bus_treat, outcome: success, expect: bus == 'seen'}
