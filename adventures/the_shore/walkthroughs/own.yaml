description: A made character hears an old friend's news
crew: [new]
at: tollgate
steps:
  - own_news
  - {choose: own_owe_friend, expect: "own.here and own_tale == 'told'"}
