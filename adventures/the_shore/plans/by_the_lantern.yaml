description: Goes round the ring of ports, starting with the Lantern
otherwise: best_odds
rules:
  - include: [housekeeping, prudence]
  - {choose: to_lantern, if: port == 'tollgate'}
  - {choose: to_hush, if: port == 'lantern'}
  - {choose: to_candlemas, if: port == 'hush'}
  - {choose: to_noon, if: port == 'candlemas'}
  - {choose: to_armistice, if: port == 'noon'}
  - {choose: to_offcut, if: port == 'armistice'}
  - {choose: to_tollgate, if: port == 'offcut'}
