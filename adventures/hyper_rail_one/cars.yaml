# The three cars that need not be visited. Each holds something that changes the end of the job.

scenes:
  steerage:
    title: Steerage
    text:
      - |
        Four hundred people, on shelves. Each has signed for ten years in the Crake mines to pay the
        fare, and is being charged for the shelf.

        A woman with a burn-scarred forearm is ladling out beans. She looks at your hands and then at
        what is under your coat. "Yeva Marsh," she says. "You're robbing it. Don't tell me you're not,
        I've got four hundred to feed. There's a tin box in that vault with our contracts in.
        No paper, no debt. Are you any use?"
      - if: has.cow
        text: She looks at the cow, too, and decides to take one thing at a time.
    choices:
      promise:
        label: Promise to bring her the box
        once: true
        text: |
          "People do say that." But she moves along the bench. "There's a spur short of the terminus, goes down
          to the free towns. Get the box here, get this car unhooked, and we'll all go home together."
        set: {promised: true}
        note: You promised Yeva Marsh the contracts. With them, steerage can be unhooked and taken to the free towns.
      beans:
        label: Stop for the last bowl of beans (Mars +1)
        once: true
        needs: promised
        why: Yeva feeds her own.
        tick: {mars: 1}
        steps:
          - pick: {label: "Who eats?"}
          - text: They are the best beans that {actor} has ever met. Yeva watches every spoonful go down, like a bank.
            health: 3
            gain: well_fed
      rouse:
        label: Get up on a shelf and start some trouble
        once: true
        test:
          skill: tootin
          situation: [crowds]
          minor:
            label: it takes a long speech; Mars +1
            text: There are questions from the floor. One of them is more of a comment.
            tick: {mars: 1}
          boon:
            text: An old man tells {actor} that he hasn't believed anyone in years, and that it made a nice change.
            gain: honest_face
          success:
            text: |
              By the end they are beating time on the pipes with their bowls. Half the police on the train
              come running, and Yeva bolts the door behind them. "They can have a shelf," she says.
            set: {police_thinned: true}
            note: Half the police are locked in steerage.
          failure:
            label: The police car stays fully manned
            text: They listen politely. They have been promised things by someone standing on a box before, and it is how they got here.
      leave:
        label: Slip out to the service corridor
        goto: corridor

  stock_car:
    title: The Stock Car
    text: |
      The whole car has been laid to grass. In the middle, under a sun lamp, stands a small brown cow
      with a brass plate on her collar: CLEMENTINE. PROPERTY OF MRS H. CRAKE. DO NOT ADDRESS.

      There are thirty cows left anywhere, and this one is going to Mars so that Mrs Crake can have
      milk at both ends of the line. A vet's cabinet hangs on the wall. The vet is asleep under it,
      with his mouth open.
    choices:
      cow:
        label: Steal the cow (Mars +1)
        once: true
        tick: {mars: 1}
        test:
          skill: [tootin, bootin]
          situation: [hauling]
          minor:
            label: "{actor} is Reeking for the heist"
            text: '{actor} has only ever seen pictures, and starts at the wrong end.'
            suffer: reeking
          major:
            text: Clementine looks round, measures the distance, and kicks {actor} into the fire bell.
            health: -3
            tick: {alarm: 1}
          success:
            text: |
              Clementine thinks it over and takes a step. Once started she turns out to have no way of
              stopping, and follows {actor} about with her chin on one shoulder.
            give: cow
            note: Clementine goes where you go, so long as it is a corridor.
          failure:
            label: The cow stays where she is
            text: Clementine lies down. It is done in stages, like the closing of a large shop, and is just as final.
      cabinet:
        label: Raid the vet's cabinet
        once: true
        needs: anyone.hurt or anyone.broken_gear or anyone.consequence.limping or anyone.consequence.deafened or anyone.consequence.reeking
        why: Nobody needs patching up yet.
        test:
          skill: rootin
          situation: [sneaking]
          minor:
            label: the vet will remember you; Alarm +1
            text: The vet opens one eye, says "You're not the cow," and shuts it again. It will come back to him.
            tick: {alarm: 1}
          success:
            text: Liniment, soap, ear drops, glue. The doses are by the hundredweight, so you guess. You have never felt better or wanted grass more.
            recover: true
          failure:
            label: No medicine
            text: The vet rolls over and puts an arm round the cabinet.
      leave:
        label: Let yourself out to the service corridor
        goto: corridor

  saloon:
    title: The Saloon
    text:
      - |
        There is a chandelier, and a fountain, and a man whose job is the fountain. At the card table a
        youth in a dressing gown is losing on purpose to see if it feels like anything. A vault key
        hangs round his neck.

        "I say, are you *bandits*?" he whispers. "Toby Fanshawe-Li. I've done this trip nineteen times
        in hopes. Do say you are."
      - if: has.cow
        text: Nobody mentions the cow. It would look as if they had never seen one.
      - if: crew.deacon and not has.cow
        text: Deacon breathes in through his nose, like a farmer after rain.
    choices:
      cards:
        label: Play Toby for the key (Mars +1)
        once: true
        if: not toby_along
        tick: {mars: 1}
        test:
          skill: [tootin, rootin]
          situation: [cards]
          minor:
            label: "{actor} is Tipsy while in the saloon"
            text: The house rule is a glass of something green with every trick.
            suffer: tipsy
          boon:
            text: People drift over to watch {actor} deal. A duchess asks to hold the hat.
            gain: adored
          success:
            text: '{actor} lays down five queens. "Oh, well *cheated*," says Toby, and lifts the key over his head.'
            give: vault_key
          failure:
            label: Toby keeps his key
            text: Toby tries his hardest to lose, but he has had so little practice at trying. He wins four hands and apologises.
      hostage:
        label: Take Toby hostage, since he asks (Alarm +1)
        once: true
        text:
          - He has brought his own rope. "Help," he tells the room, beaming. "Oh, help. Say I was frightfully brave."
          - if: not has.vault_key
            text: Before you can stop him he posts the key into the purser's box. "Mother says always, when kidnapped."
        set: {toby_along: true}
        tick: {alarm: 1}
        note: Toby Fanshawe-Li is your hostage, and is having a lovely time.
      collection:
        label: Pass a hat round for the orphans of Mercury
        once: true
        if: not has.jewels
        test:
          skill: tootin
          situation: [society]
          minor:
            label: somebody looks up Mercury; Alarm +1
            text: A retired judge is almost sure that nobody lives on Mercury. He rings for an atlas.
            tick: {alarm: 1}
          success:
            text: '{actor} lets slip what the lady opposite has given. After that it is a matter of holding the hat still.'
            give: jewels
          failure:
            label: The hat comes back empty
            text: The hat comes back with a button in it, and a leaflet on thrift.
      stick_up:
        label: Shoot down the chandelier and rob the room (Alarm +1)
        once: true
        if: not has.jewels
        tick: {alarm: 1}
        test:
          skill: shootin
          situation: [crowds]
          minor:
            label: "{actor} loses 2 Health to falling crystal"
            text: It is a bigger chandelier than it looked, and {actor} is under some of it.
            health: -2
          boon:
            text: The one shot also lights a bishop's cigar. {actor} will be able to do that from now on.
            gain: dead_eye
          success:
            text: It comes down in the fountain. The passengers form a queue, in order of rank, and several ask for receipts.
            give: jewels
          failure:
            label: No jewels
            text: There is a polite patter of applause. They take you for the entertainment, and go back to their soup.
      leave:
        label: Leave by the waiters' door
        goto: corridor
