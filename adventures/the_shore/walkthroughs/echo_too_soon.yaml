description: Hush will not hear Echo in the first days of the season
at: hush
set: {port: hush, ninth: known}
steps:
  - not_offered: ninth_call
