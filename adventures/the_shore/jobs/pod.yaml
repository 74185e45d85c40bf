# The man in the pod: a diagnosis that the player makes from the signs. Holds Candlemas's lead.

vars:
  pod: {start: open, options: [open, taken, named, nameless, sold]}
  pod_looks: {max: 2}
  pod_died: false

conditions:
  # Where GANYMEDE leases the spring, its agent has the run of the annexe and a budget to match.
  pod_bid: if(ruling == 'signed' or ruling == 'wreck', 2400, 1800)

decks:
  work_candlemas:
    cards:
      pod:
        label: The Receiver of Wreck wants a castaway kept alive long enough to give his name (Cr2,600, a day)
        once: true
        weight: 2
        goto: pod_annexe

journal:
  pod_lead:
    kind: evidence
    name: The mate of the Dorcas
    if: lead_candlemas
    text: >-
      Joost Terpstra was lost with the *Dorcas* eight years ago. He turned up fat, sunless and shot in the back, and
      said that it was lovely there. His lifeboat's drift log runs back along a straight line, to a part of the chart
      with no star in it.

scenes:
  pod_annexe:
    title: The Man in the Pod
    text:
      - |
        A trawler found the lifeboat, with its name ground off. The man from it lies in the annexe, plump and
        as white as a root, with a bullet hole under his shoulder blade. As you come in he arches off the bed, and
        the straps creak.

        The doctor is cut off by floods. There is only Kojo, a probationer of seventeen, with his finger in the handbook.
        "It's one of these three, and there'll only be time to try one."
      - "**Lockjaw.** From a foul wound. Begins in the jaw, which stays tight between fits. *Give serum.*"
      - "**Ratsbane.** Begins all over, within an hour of the dose, and kills in a day. Slack between fits. *Wash out the stomach.*"
      - "**Chalk hunger.** From years without sun. Begins in the hands, and worsens over weeks. Slack between fits. *Chalk, by the vein.*"
      - You can look at two things before the next fit.
    set: {pod: taken}
    add: {days: -1}
    goto: pod_bedside

  pod_bedside:
    choices:
      pod_wound:
        label: Look at the wound, and at his face
        once: true
        if: pod_looks < 2
        text: |
          It is a month old, and it stinks. He was shot from behind and below, as if on a ladder, and has plugged it
          with engine waste. While you turn him he yawns hugely, and you see good teeth, all the way back.
        add: {pod_looks: 1}
      pod_locker:
        label: Ask who has been in to see him
        once: true
        if: pod_looks < 2
        text: |
          "Only Mr Daalder, from GANYMEDE. He gets the boat if nobody lives to claim it. He brought that." It is a bottle of
          cordial, a third gone. "I gave him a spoonful at noon, and he had a fit at half past." Kojo has gone
          grey. "It was no worse than yesterday's, though."
        add: {pod_looks: 1}
      pod_boat:
        label: Go through the lifeboat
        once: true
        if: pod_looks < 2
        text: |
          The rations are home-made, and someone has crimped the pies. There is a tin of rat bait, opened. He has ticked
          off the days on the bulkhead, neatly at first. For the last fortnight he seems to have held the pencil in his fist.
        add: {pod_looks: 1}
      pod_examine:
        label: Examine him from head to foot
        once: true
        if: pod_looks < 2
        add: {pod_looks: 1}
        test:
          skill: [biology, survival, recon]
          situation: [diagnosis, medicine]
          success:
            text: |
              He has a spacer's old freckles, faded almost to nothing. {actor} pumps up the cuff on his arm, and the
              fingers draw slowly together into a beak. The rest of him lies as loose as washing.
          failure:
            label: The time is wasted
            text: "{actor} finds a quick pulse and a slight fever, which would go with any of them."
      pod_serum: {label: "It is lockjaw: give the serum", text: Kojo breaks the ampoule., goto: pod_wrong}
      pod_wash: {label: "It is ratsbane: wash out his stomach", text: Kojo fetches the funnel., goto: pod_wrong}
      pod_chalk: {label: "It is chalk hunger: put chalk in the vein", text: Kojo fills the big syringe., goto: pod_right}

  # Both cures have a title, so that the menu does not show their stakes and give the answer away.
  pod_right:
    title: The Next Fit
    text: It starts in his fingers, and is climbing his arms.
    test:
      task: Find a vein in a moving arm
      skill: [survival, biology, chemistry]
      situation: [first_aid]
      success: {text: "{actor} kneels on his elbow and gives it by the clock, over ten minutes. At the seventh his hands come open on the blanket."}
      failure:
        label: He lives, but it takes another day
        text: The needle goes through, and half the dose is lost in the arm. You spoon the rest into him all night and all the next day, until his hands come open.
        add: {days: -1}
    goto: pod_rain

  pod_wrong:
    title: The Next Fit
    text: |
      It makes no difference. His hands fold into beaks, his throat shuts, and he begins to crow for air.
      "It's the hands," Kojo says. "It was the chalk. Oh, God. It takes ten minutes to go in."
    test:
      task: Open his windpipe, and keep him breathing for ten minutes
      skill: [biology, survival]
      situation: [medicine]
      success:
        text: "{actor} goes in below the voice box with Kojo's penknife and a length of drip tube. It whistles. By the next night he can talk, with a finger over the hole."
        add: {days: -1}
        goto: pod_rain
      failure:
        label: He dies, and the Receiver pays half
        text: |
          There is a moment, near the end, when his throat lets go. He looks at Kojo quite comfortably. "It was lovely
          there," he says. "Tell them I wasn't complaining."

          Laying him out, you find a mate's ticket stitched into his belt. *Joost Terpstra, the Dorcas.* She was lost
          with all hands eight years ago, and has never missed an instalment. Kojo washes the same foot until you take the cloth away.
        set: {pod_died: true}
        goto: pod_log

  pod_rain:
    text:
      - |
        He asks what the noise is, and when he is told he begs to be wheeled out in it. He lies in the yard with
        his mouth open and the rain running into his ears.

        He is Joost Terpstra, mate of the *Dorcas*. She was lost with all hands eight years ago, and has never missed an instalment.
    choices:
      pod_ask_where:
        label: Ask where he has been
        text: '"Oh, it was lovely there. Warm as a cow. Nobody locks anything." You wait. "I only wanted to see a bit of weather," he says. "I''d have gone back."'
      pod_ask_who:
        label: Ask who shot him
        text: '"Piet. He was best man at my wedding. He was crying so hard I thought he''d miss." He shuts his eyes. "You mustn''t think badly of them. It was lovely there."'
    goto: pod_log

  pod_log:
    text:
      - |
        The lifeboat has kept a drift log, on paper tape. Laid along the ward floor, it gives a straight line, and
        the line runs back to a part of the chart with no star in it. It will take an evening to copy.

        Mr Daalder of GANYMEDE is waiting in the porch. He will give {money(pod_bid)} for the tape, uncopied, now.
      - if: not pod_died
        text: '"Don''t give the court my name," Terpstra says. "It''ll be in the papers. I''ve a little girl there, and she thinks I''m on nights."'
      - if: crew.edda and not pod_died
        text: '"What he told us, he told from a bed," says Edda. "I don''t repeat those."'
      - if: crew.tull
        text: '"There will be other families," Tull says. "A ship that size, six or seven. I''m afraid they have a right to it."'
    add: {jobs_done: 1}
    steps:
      - choices:
          pod_name_him:
            label: "Give the Receiver the name, and copy the tape ({pod_died: Cr1,300|Cr2,600})"
            text:
              - The Receiver enters the name, and refuses GANYMEDE the boat. It is on the relay by night.
              - if: not pod_died
                text: Terpstra hears it read out in the ward. He asks Kojo to move his bed away from the door.
            credits: if(pod_died, 1300, 2600)
            set: {pod: named}
          pod_hide_him:
            label: Swear that he remembers nothing, and copy the tape (Cr1,300)
            if: not pod_died
            text: |
              The Receiver looks at you over his spectacles, and writes *A man*. A skipper with her debts chalked on the
              wheelhouse takes him on that week, without papers. She will tell the rest of the Slate who sent him.
            credits: 1300
            set: {pod: nameless}
            add: {with_slate: 1}
          pod_sell_tape:
            label: "Give the Receiver the name, and sell Daalder the tape ({money(pod_bid + if(pod_died, 1300, 2600))}, and you lose the line)"
            text: Daalder winds it round two fingers. "A whole ship, with nobody looking for her," he says. "And where there's one." By morning you cannot agree with yourself about the bearing.
            credits: pod_bid + if(pod_died, 1300, 2600)
            set: {pod: sold}
            add: {with_ganymede: 1}
            tick: {ganymede: 1}
      - branch:
          - {if: pod != 'sold', set: {lead_candlemas: true}, add: {leads: 1}}
    goto: port
