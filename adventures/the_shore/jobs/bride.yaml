# Hush to Candlemas. A pear cutting is to be married. Opened by bringing the cuttings from the Lantern.

vars:
  bride: {start: open, options: [open, lit, dark, grafted, passed, jilted]}
  bride_shone: false
  bride_forewarned: false

foes:
  bride_felt:
    name: A Felt
    damage: 3D
    range: engaged
    cover: light
    morale: flees
    says:
      attack:
        - cycle: [A breath on your neck. The hook comes from the other side., Something pats your face to find where the eyes are.]
      down: Somebody sits down against the wall and begins, in an ordinary voice, to cry.
      fled: A patch of the dark is less warm than it was.
  bride_elder:
    name: The one who smells of cloves
    damage: 3D
    hits: 2
    range: engaged
    cover: light
    boss: true
    says:
      attack:
        - sequence: ['"You won''t miss them," he whispers. "We never have."', The hook whistles.]
      hurt: He takes it without a sound, so as not to be recognised.
      captured: He begs you not to make him walk.
      fled: A slipper comes off. For six steps he is plainly the schoolmaster.

decks:
  work_hush:
    cards:
      bride_notice:
        label: Counts-the-Drip wants a bride escorted to Candlemas. There have been threats (you get Cr4,600, and expect a fight)
        once: true
        if: sent_to_hush and days > short_days
        weight: 3
        goto: bride_offer
  business_candlemas:
    cards:
      bride_deliver: {label: Take the bride to meet her intended, if: bride == 'lit' or bride == 'dark', goto: bride_wedding}

scenes:
  bride_offer:
    title: A Young Person of Good Stock
    text:
      - |
        Counts-the-Drip locks two doors, and guides your hand into a cupboard. One of your pear cuttings has been
        kept back in a pot. It has put out five soft, cool things that smell faintly of fish.

        "She's in flower. I've been *lighting* her." It comes out in a rush. "She came in bud, and I had a lamp. I don't watch.
        But she can't fruit by herself, and nothing with roots may leave Hush except in marriage. I've been
        corresponding for two years, in hope. There's a gentleman at Candlemas, sixty years old, against a south wall."

        The bride will travel with her lamp and an aunt, who holds the fee. But the Felts have heard. They go in
        slippers, so that nobody knows them, and what they do to people who make light is done with a mushroom hook.
    choices:
      bride_accept:
        label: Go up tonight, while the stairs are empty
      bride_ask_about:
        label: Wait, and have the aunt find out who has been buying slippers
        cost: {days: 1}
        text: She pays nine calls, and comes back with three names and a seed cake. She will know them if they make a sound.
        set: {bride_forewarned: true}
      bride_decline: {label: Say that she is too young, text: '"That''s what I think," says the gardener wretchedly.', goto: port}
    goto: bride_stairs

  bride_stairs:
    title: The Fifth Landing
    add: {days: -1}
    text:
      - |
        You go up with the lamp in a lidded bucket. Aunt Brooks-No-Noise comes behind with the trousseau, which is
        a bag of bone meal.

        On the fifth landing she stops complaining. There has been no footstep, but the air is warmer by about
        three people, and one of them has been chewing cloves.

        "Put down the bucket," says a whisper, "and nine hundred for the insult, and you may keep your eyes."
      - if: crew.ace
        text: '"There''s a drain on the left," Ace mutters. "It goes up. I don''t say it''s nice."'
    choices:
      bride_pay:
        label: Give them the lamp and the money (she will travel badly in the dark)
        cost: 900
        text: They break it inside a sack, slowly, so as not to enjoy it.
        set: {bride: dark}
      bride_slip:
        label: Throw your visitor's bell down the stairs, and go up by the drain
        test:
          skill: [sneaking, recon]
          situation: [dark, tunnels, ambush]
          free_edge: bride_forewarned
          free_edge_label: the aunt's inquiries
          success:
            text: The bell goes down four flights, and the warmth goes after it. The aunt takes the drain in silence, and will be mentioning it for the rest of her life.
            set: {bride: lit}
          failure: {text: '"I am not going in *there*," says the aunt.', goto: bride_fight}
      bride_stand: {label: Hand the pot to the aunt and fight, goto: bride_fight}
    goto: bride_away

  bride_fight:
    title: Felts
    fight:
      foes: [bride_felt, bride_felt, bride_elder]
      objective: "Get the bride and her lamp past the landing. {not bride_shone: They are hard to hit while it is dark.}"
      range: close
      cover: none
      situation: [dark]
      actions:
        bride_unlid:
          label: Take the lid off the bucket (it may blind them for life, and the fine is Cr500)
          once: true
          text: |
            A flour sack with no eyeholes, and a pair of carpet slippers. The walls are pink; nobody has ever
            known. Then the screaming starts. {crew.echo: Echo got her arm across her face in time, and is swearing into it.}
          set: {bride_shone: true}
          foes_exposed: [bride_felt, bride_elder]
          foes_delayed: [bride_felt, bride_elder]
          foes_hit: {bride_elder: 1}
        bride_name_them:
          label: Stamp on a foot, so that the aunt can hear whose it is
          once: true
          test:
            skill: [close_quarters, recon, psychology]
            who: actor
            situation: [dark]
            free_edge: bride_forewarned
            free_edge_label: the aunt's inquiries
            success:
              text: Somebody hops. "Sorts-the-Spawn," says the aunt, "I know that hop, and I know who you go about with, and I shall be calling on both your mothers."
              foes_flee: [bride_felt]
            failure: {text: '"That was mine," says the aunt.'}
      won:
        text: The aunt counts the blossoms with a fingertip. They are all there.
        set: {bride: lit}
      fled:
        label: Drop the bucket, and run with the pot
        text: You hear them find the bucket. Then you hear them stamping.
        set: {bride: dark}
      lost:
        label: They take the lamp
        text: A hook is laid along your eyelid while they go through your pockets. Then it is lifted off, and the lamp is broken in a sack.
        credits: -900
        set: {bride: dark}
    goto: bride_away

  bride_away:
    text:
      - if: bride_shone
        text: The woman at the curtain takes your Cr500 with tongs.
      - The aunt ties a stocking round her eyes, boards the ship, and claims the best bunk for the bride. The gentleman lives behind the hospital at Candlemas.
      - if: bride == 'dark'
        text: Your cabin lights are the wrong sort. By the time the lock is shut there is a petal on the deck.
    credits: if(bride_shone, -500, 0)
    goto: port

  bride_wedding:
    title: The Gentleman
    text:
      - |
        He stands in a glasshouse against the hospital's boiler wall, and he is certainly sixty. The boilerman, Mr
        Ottery, has put on a collar. While the aunt is feeling the gentleman's trunk, he draws you behind the pots.

        "He's a quince," he says. "I meant to say in the second letter. But they were such good letters, and I'd
        never had any. She'll get nothing from him, not in the usual way."
      - if: crew.edda
        text: '"My father grew all his pears on quince," says Edda. "You cut her off at the ankle and bind her in. I shouldn''t describe it to the aunt."'
      - if: crew.tull
        text: Tull has found the label on the gentleman's trunk, and turned it to the wall. He looks ill.
    choices:
      bride_graft:
        label: Graft her on to him, where she will at least live and grow (you get Cr4,600 if she takes)
        cost: {days: 1}
        test:
          skill: [biology, survival, mechanical]
          situation: [medicine]
          hindrance: bride == 'dark'
          hindrance_label: her journey in the dark
          success:
            text: |
              {actor} makes two long cuts, and binds them together with the aunt's other stocking. By morning the
              blossom has lifted. "One flesh," says the aunt. "I had always taken it for a figure of speech."

              She pays, and asks for a moment alone. Through the glass you see her push the blindfold up with one
              thumb, and stand there with the water running down her face, looking.
            credits: 4600
            set: {bride: grafted}
          failure:
            label: She dies
            text: By morning she has dropped everything. The aunt feels along the bench, collects the petals in an envelope, and pays you as for a funeral.
            credits: 2300
            set: {bride: jilted}
      bride_bluff:
        label: Hold the wedding at once, and swear that he is a pear (you get Cr4,600 if she believes it)
        test:
          skill: [deceive, bureaucracy, charm]
          hindrance: bride == 'dark'
          hindrance_label: a wilting bride
          success:
            text: Ottery does what is needful with a paintbrush, scarlet to the ears. The aunt asks why the gentleman's leaves are furry, and {actor} tells her it is the climate. She pays.
            credits: 4600
            set: {bride: passed}
          failure:
            label: The match is off
            text: The aunt has found a windfall, and bitten it. When she can unpurse her mouth, she pays you your expenses.
            credits: 2300
            set: {bride: jilted}
      bride_confess:
        label: Make Ottery tell her himself (you get Cr3,000, for the escort)
        text: |
          She hears him out. "The match is off," she says. "You will write to the gardener and explain. It will
          need a long letter, and I expect there will be questions." He has already started looking for a pencil.
        credits: 3000
        set: {bride: jilted}
    goto: job_done

journal:
  bride_promise:
    kind: promise
    if: bride != 'open'
    text: Take Counts-the-Drip's pear cutting, and its aunt, to be married at Candlemas.
    kept: bride == 'grafted' or bride == 'passed' or bride == 'jilted'
  bride_errand:
    kind: promise
    if: sent_to_hush and bride == 'open' and not visited.bride_offer
    text: Counts-the-Drip has more work for you. Look among the notices at Hush.
