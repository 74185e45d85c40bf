description: The Proconsul is got to the meeting
at: noon
set: {port: noon, sent_to_noon: true}
steps:
  - work_at_noon
  - lunch_notice
  - lunch_own_up
  - {choose: lunch_drive, outcome: success, expect: lunch == 'driven' and welcome_noon}
