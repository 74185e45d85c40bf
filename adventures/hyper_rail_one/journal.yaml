journal:
  lom:
    kind: person
    name: Lom Sabato
    text: |
      Pawnbroker. He sold you the plan{visited.chop_house: , and he sold it to the Pargeters too}. He buys silver, diamonds, cows and paper.
      {lom_shamed: He has knocked $5,000 off his fee.} {owes_lom: You owe him $15,000 for a crane.}
  zuzu:
    kind: person
    name: Zuzu
    text: "Your pilot. {zuzu_gone: The Phobos guns have run her off.|She will keep up with the train until the Mars clock fills.}"
  crake:
    kind: person
    name: Mrs. Crake
    text: "Owns the railroad, punches the tickets and drives. {motive == 'grudge': She once put you off between stations.}"
  marshal:
    kind: person
    name: Marshal Obuya
    text: |
      The railroad's law. He takes people alive, and no more of them than a mine needs.
      {marshal_quit: He has read his contract, and is hunting the directors.}
      {marshal_left == 'shot': You left him full of lead.} {marshal_left == 'outdrawn': You shot off his finger.}
      {marshal_left == 'bought': He took your diamonds and let you by.}
  ma:
    kind: person
    name: Ma Pargeter
    if: visited.chop_house
    text: |
      Claim jumper, with three big sons and a thin one.
      {pargeters == 'shopped': You sold her to the law.} {pargeters == 'misled': Other Middle has learned the wrong car.}
      {not visited.winter_garden: She means to meet you on your way out of the vault.}
      {ma_left == 'beaten': You got the better of her, and she has a long memory.}
  spare:
    kind: person
    name: Spare Pargeter
    if: visited.mail_car
    text: "Ma's youngest. {spare == 'arrested': The law has him, thanks to you.|{spare == 'dropped': You dropped him off the train.|You saved his life.}} {spare_sent: He went to tell her so.}"
  yeva:
    kind: person
    name: Yeva Marsh
    if: visited.steerage
    text: "Feeds four hundred miners in steerage, and wants their contracts. {police_thinned: She has half the guards locked in with her.}"
  toby:
    kind: person
    name: Toby Fanshawe-Li
    if: visited.saloon
    text: "Rich and bored. {toby_along: He is your hostage as far as the gap, and no guard dares shoot near him.}"
  ames:
    kind: person
    name: Mr. Ames
    if: ames != 'stranger'
    text: "The old porter. {ames_helps: His kitchen door will get you to customs at Mars Central, even with the Alarm full.|You cost him two years.}"
  friend:
    kind: person
    name: An old friend
    if: gift_taken or friend_aboard
    text: "{greenhorn} has been to see {old_friend}, who {gift_taken: will answer to the Marshal if the Alarm ends full|is aboard, and will come if you are caged}."

  the_box:
    kind: promise
    if: promised
    text: Bring Yeva Marsh the contracts, or burn them. With the box aboard, steerage can be cut loose for the free towns.
    kept: burned or visited.spur
    broken: visited.paid_off
  halves:
    kind: promise
    if: pargeters == 'partners'
    text: Pay Ma Pargeter half the payroll, in the palm car.
    kept: halved
    broken: visited.winter_garden and not halved
  oath:
    kind: promise
    if: sworn
    text: Nobody gets left. A bandit who falls at the gap will be hauled back.
    kept: visited.getaway and captured == 0
    broken: broke_oath
  double_share:
    kind: promise
    if: top_hand.here
    text: "{top_hand} is top hand, and draws a double share."
  box_nine:
    kind: promise
    if: greenhorn.here
    text: "{greenhorn} wants {greenhorn.goal}, and the way to it is in Box 9, in the vault."
    kept: box_opened
    broken: visited.telephone and not box_opened

  luck:
    kind: evidence
    name: How luck runs
    if: crew.size >= 2
    text: |
      A job is any roll outside a gunfight. The first one that a bandit pulls off takes {crew.size >= 3 or captured > 0: 2|1} from the total of all their later ones.
      {not cabinet_tried and not visited.stock_car and not visited.ticket_round: The horse doctor in the stock car has a cure.}
  bonds:
    kind: evidence
    name: Mrs. Crake's bonds
    if: knows_crake
    text: If the train is ever one minute late, the banks get the railroad. There is a brake cord in the cab.
  under_o:
    kind: evidence
    name: The Marshal's contract
    if: knows_marshal
    text: It is a swindle, and he has never read it. It is in the tin box in the vault, under O.
  hymn:
    kind: evidence
    name: The hymn
    if: knows_draw
    text: The Marshal draws on the word "river". In a duel, you won't be Stared Down.
  family:
    kind: evidence
    name: Pargeter table talk
    if: knows_family
    text: Spare is coming by parcel post, and the red crank brings him in. Eldest gets the mule, and Middle doesn't know.
  blueprints:
    kind: evidence
    name: The blueprints
    if: has.drawings
    text: A crawlway runs under the guard car. The vault's traps are marked. One bolt holds steerage on.
  piano:
    kind: evidence
    name: The piano
    if: pod_aboard
    text: Your escape pod is in the baggage car. It has no room for livestock.
  brick:
    kind: evidence
    name: The gold brick
    if: visited.the_skim
    text: "{skimmer} tried to hold it out on the gang. {not brick_kept: You had it out in front of everybody.|You let it ride.}"
