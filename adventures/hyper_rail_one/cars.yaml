# The three cars that need not be visited. Each holds something that changes the end of the job.

scenes:
  steerage:
    title: Steerage
    text:
      - |
        Four hundred people rode back there on shelves, packed so tight they had to breathe in shifts. Every one had
        signed for ten years in the Crake mines to pay the fare, and was being charged rent on the shelf.

        A woman with a powder-burned arm was dishing out beans. She looked at your hands, and then at the hang of your
        coat. "Yeva Marsh," she said. "You're robbing it. Don't waste my time saying you ain't. There's a tin box in
        that vault with our contracts in it. No paper, no debt. Are you any use?"
      - if: has.cow
        text: She saw the cow, too, and decided to take one thing at a time.
      - if: crew.biscuit and crew.deacon
        text: |
          "Paper like that would fetch a fortune," Deacon murmured. "I rode out on that shelf there," said Biscuit.
          "If we give this woman our word, Deacon, I'll see it kept, and you can pick which arm."
      - if: crew.biscuit and not crew.deacon
        text: Biscuit had found her own initials on a shelf. "If that woman gets my word," she said, "nobody is selling that box."
    choices:
      promise:
        label: Promise her the box, in front of four hundred people (Alarm +1)
        if: not promised
        text: |
          It went down the shelves like fire down a fuse, and somebody whooped. "Folks do say that," said Yeva, but
          she made room on the bench. "There's a spur short of Mars Central that runs down to the free towns. Get the
          box back here and this car unhooked, and we'll all go home together."
        set: {promised: true}
        tick: {alarm: 1}
        note: You promised Yeva Marsh the contracts.
      beans:
        label: Stop for the last bowl of beans (Mars +1; one bandit heals 3, and gets an extra die for Shootin' and Bootin')
        if: not fed
        needs: promised
        why: Yeva feeds her own.
        set: {fed: true}
        tick: {mars: 1}
        steps:
          - pick: {label: "Who eats?"}
          - text: Those beans had been on the boil since Kansas. {actor} got to the bottom of the bowl and stood up ready to fight a rockslide.
            health: 3
            gain: well_fed
      rouse:
        label: Start a ruckus, to draw guards away from the vault
        if: not roused
        set: {roused: true}
        test:
          skill: tootin
          situation: [jobs, crowds]
          minor:
            label: it takes a long speech
            text: There were questions from the floor, and one old mucker's question had three parts and a song.
            tick: {mars: 1}
          boon:
            text: A man who hadn't believed a word since his wedding believed {actor}, and said it was like getting his boots off.
            gain: honest_face
          success:
            text: |
              By the finish they were beating on the pipes with four hundred tin bowls. Half the guards on the train
              came pounding in, and Yeva barred the door behind them. "They can have a shelf," she said.
            set: {police_thinned: true}
            call: spend_luck
          failure:
            label: The guard car stays fully manned
            text: They heard you out. The last fellow who stood on a box and promised them things was how they came to be there.
      leave:
        label: Slip out to the service corridor
        if: not (fed and roused)
        goto: corridor
    otherwise:
      text: '"Now git," said Yeva, and you got.'
      goto: corridor

  stock_car:
    title: The Stock Car
    text:
      - |
        They had sodded that whole car with Kentucky bluegrass. In the middle of it, under a sunlamp, stood a small
        brown cow with a brass plate on her collar: CLEMENTINE. PROPERTY OF MRS. H. CRAKE. DO NOT ADDRESS.

        There were thirty cows left in creation, and this one was going to Mars so Mrs. Crake could have cream at both
        ends of the line. The horse doctor lay under his medicine chest, snoring like a ripsaw.
      - if: crew.magpie and crew.size >= 2
        text: '"No," said Magpie. "She won''t fit a crawlway, she can''t go on a roof, and I am not robbing a train with a cow." Nobody had said a thing yet.'
    choices:
      cow:
        label: Rustle the cow, who is worth $60,000 and can't climb or crawl (Mars +1)
        if: not cow_tried and not has.cow
        set: {cow_tried: true}
        tick: {mars: 1}
        branch:
          - if: has.salt
            text: You showed her Lom's block of salt. She came across that car like a widow across a dance floor, and from then on you couldn't have lost her with a shovel.
            give: cow
            take: salt
          - test:
              skill: [tootin, bootin]
              situation: [jobs, hauling]
              minor:
                label: it is a dirty job
                text: '{actor} had only ever seen pictures, and started at the wrong end.'
                suffer: reeking
              major:
                text: Clementine looked around, figured the windage, and kicked {actor} the length of the car into the fire bell.
                health: -3
                tick: {alarm: 1}
              success:
                text: |
                  Clementine thought it over and took a step. Once started she had no more brakes than an ore cart, and
                  she followed {actor} everywhere with her chin on one shoulder.
                give: cow
                call: spend_luck
              failure:
                label: The cow stays where she is
                text: Clementine lay down, one end at a time. You could have moved Pikes Peak sooner.
      cabinet:
        label: Rob the medicine chest (it mends everyone's hurts, gear and luck, and puts muscle on the thief)
        if: not cabinet_tried
        set: {cabinet_tried: true}
        test:
          skill: rootin
          situation: [jobs, sneaking]
          minor:
            label: the doctor will remember you
            text: The doctor opened one eye, said "You ain't the cow," and shut it. It would come back to him.
            tick: {alarm: 1}
          success:
            text: |
              The doses were by the hundredweight, so you guessed. That liniment closed cuts, glued gear, and tasted
              so bad it counted for all the hard luck you had coming. {actor} licked the spoon.
            recover: true
            gain: horse_tonic
          failure:
            label: No medicine
            text: The doctor rolled over, threw an arm around the chest, and called it Loretta.
      leave:
        label: Let yourself out to the service corridor
        if: not ((cow_tried or has.cow) and cabinet_tried)
        goto: corridor
    otherwise:
      text: 'The snoring hitched, and you cleared out{has.cow: , cow and all}.'
      goto: corridor

  saloon:
    title: The Saloon
    text:
      - |
        The saloon had a chandelier the size of a haystack, a champagne fountain, and a man whose whole job was the
        fountain. That was me, so I had a good view. There were so many diamonds in the room that the waiters wore smoked glasses.

        At the card table a young swell in a silk robe was losing on purpose to see if it felt like anything. He had
        a vault key around his neck. "Say, are you *bandits*?" he whispered. "Toby Fanshawe-Li. I've made this trip
        nineteen times, hoping. Oh, please be bandits."
      - if: has.cow
        text: Nobody mentioned the cow. It would have looked like they'd never seen one.
      - if: crew.deacon
        text: |
          Deacon breathed in through his nose like a farmer after rain.
          {crew.tuesday: "We came for the vault," said Tuesday. "Child," said Deacon, "we are standing in it."}
    choices:
      cards:
        label: Play Toby for the key to the vault (Mars +1)
        if: not cards_tried and not has.vault_key
        set: {cards_tried: true}
        tick: {mars: 1}
        test:
          skill: [tootin, rootin]
          situation: [jobs, cards]
          minor:
            label: there is a drink with every hand
            text: House rules called for a glass of something green with every hand. They used the same stuff to strip the boiler.
            health: -1
            suffer: tipsy
          boon:
            text: Folks climbed on chairs to watch {actor} deal. A senator's wife asked if she might hold the hat.
            gain: adored
          success:
            text: '{actor} laid down five queens. "Oh, *beautifully* cheated," said Toby, and hauled the key off over his head.'
            give: vault_key
            call: spend_luck
          failure:
            label: Toby keeps his key
            text: Toby did his level best to lose, but he'd never had to try at anything. He drew to an inside straight four times running and apologized.
      hostage:
        label: Walk out with Toby as a hostage, to get you past the guards (Alarm +1)
        text:
          - He had brought his own rope. "Help," he told the room, shining like a new dollar. "Oh, help. Tell the papers I was brave."
          - if: not has.vault_key
            text: On the way out he dropped his key down the purser's slot before you could grab it. "Mother says always, when kidnapped."
        set: {toby_along: true}
        tick: {alarm: 1}
        note: You took Toby Fanshawe-Li hostage, at his own request.
        goto: corridor
      collection:
        label: Pass the hat for the orphans of Mercury
        if: not hat_tried and not has.jewels
        set: {hat_tried: true}
        test:
          skill: tootin
          situation: [jobs, society]
          minor:
            label: somebody looks up Mercury
            text: A retired judge was pretty near sure nobody lived on Mercury. He sent a boy for the atlas.
            tick: {alarm: 1}
          success:
            text: '{actor} let slip what the lady across the aisle had given. After that it came down like hail, and all there was to do was hold the hat still.'
            give: jewels
            call: spend_luck
          failure:
            label: The hat comes back empty
            text: The hat went around a billion dollars and came back with a button in it.
      stick_up:
        label: Shoot down the chandelier, rob the room and run (Alarm +1)
        if: not has.jewels
        tick: {alarm: 1}
        test:
          skill: shootin
          situation: [jobs, crowds]
          minor:
            label: "{actor} is standing under it"
            text: There was more to that chandelier than showed, and {actor} was under a good deal of it.
            health: -2
          boon:
            text: The same bullet went on to light a bishop's cigar. {actor} could do that every time, after.
            gain: dead_eye
          success:
            text: It came down in my fountain like the crack of doom. The passengers lined up in order of net worth, and several asked for receipts.
            give: jewels
            call: spend_luck
          failure:
            label: No jewels
            text: They took you for the floor show. You got a nice hand, and the headwaiter showed you off through the kitchen.
        goto: corridor
      leave:
        label: Leave quietly by the waiters' door
        goto: corridor
