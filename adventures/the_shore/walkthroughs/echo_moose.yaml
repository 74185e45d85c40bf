description: Moose gives Echo the shard
at: lantern
set: {port: lantern}
steps:
  - ninth_moose
  - ninth_ask_why
  - {choose: ninth_buy_chart, expect: ninth == 'shard' and ninth_chart}
