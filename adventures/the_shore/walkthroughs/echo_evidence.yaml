description: Echo's plea fails, but the chart and the spanner clear her
at: hush
set: {days: 55, reckoned: 55, port: hush, ninth: known, ninth_chart: true, ninth_dial: true}
steps:
  - ninth_call
  - {choose: ninth_plead, outcome: failure, expect: ninth == 'cleared', see: The spanner goes round}
