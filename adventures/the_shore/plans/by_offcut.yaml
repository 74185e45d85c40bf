description: Goes round the ring of ports, starting with Offcut
otherwise: best_odds
rules:
  - include: [housekeeping, prudence]
  - {choose: to_offcut, if: port == 'tollgate'}
  - {choose: to_armistice, if: port == 'offcut'}
  - {choose: to_noon, if: port == 'armistice'}
  - {choose: to_candlemas, if: port == 'noon'}
  - {choose: to_hush, if: port == 'candlemas'}
  - {choose: to_lantern, if: port == 'hush'}
  - {choose: to_tollgate, if: port == 'lantern'}
