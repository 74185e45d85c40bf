description: The right tray wins the listener's hearing
at: hush
set: {port: hush}
steps:
  - work_at_hush
  - {choose: listen_notice}
  - listen_ask_nephew
  - listen_ask_trays
  - listen_accept
  - {choose: listen_carry, outcome: success}
  - listen_tray_porridge
  - {choose: listen_say_warm, expect: lead_hush and welcome_hush and jobs_done == 1}
