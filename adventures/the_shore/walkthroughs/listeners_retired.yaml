description: The wrong tray still turns up the lead
at: listen_hearing
set: {port: hush}
steps:
  - {choose: listen_tray_latest, expect: lead_hush and listen == 'retired'}
