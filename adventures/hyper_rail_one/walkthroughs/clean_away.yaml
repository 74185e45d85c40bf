description: The plan pays off. Tickets, the crawlway and Toby's key lead to the payroll, and Zuzu is waiting.
steps:
  - take_job
  - {choose: tickets, outcome: success}
  - {choose: drawings, outcome: success}
  - steward
  - first_class
  - {choose: cards, outcome: success}
  - leave
  - forward
  - show
  - crawlway
  - wipe
  - key
  - {choose: payroll, outcome: success}
  - contracts
  - leave
  - wait
  - his_contract
  - {expect: marshal_quit and not zuzu_gone}
  - {choose: zuzu, outcome: success}
  - burn
  - {expect: credits == 90000, see: lamp shop}
ending: clean_away
