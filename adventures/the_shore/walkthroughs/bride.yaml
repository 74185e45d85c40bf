description: The bride is got past the Felts
at: hush
set: {port: hush, sent_to_hush: true}
steps:
  - work_at_hush
  - bride_notice
  - bride_accept
  - {choose: bride_stand, outcome: won, expect: bride == 'lit'}
