description: Florian comes aboard
at: noon
set: {port: noon}
steps:
  - work_at_noon
  - duel_notice
  - {choose: duel_call, expect: duel == 'carrying'}
