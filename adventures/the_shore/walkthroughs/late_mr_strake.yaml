description: Mr Strake nods
at: noon
set: {port: noon, strake: carrying, strake_story: sulking, strake_lifelike: true}
steps:
  - strake_deliver
  - strake_go_in
  - {choose: strake_forbid, outcome: success, expect: strake == 'alive' and sent_to_noon}
