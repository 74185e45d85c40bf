# The man in the pod: a diagnosis that the player makes from the signs. Holds Candlemas's lead.

vars:
  pod: {start: open, options: [open, taken, named, nameless]}
  pod_looks: {max: 2}
  pod_died: false
  pod_took_blame: false

decks:
  work_candlemas:
    cards:
      pod:
        label: The Receiver of Wreck wants a castaway kept alive long enough to give his name (you get Cr3,200, a day; wreckers are after his boat)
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
      pod_serum: {label: "It is lockjaw: give the serum", text: Kojo breaks the ampoule., hide_odds: true, goto: pod_wrong}
      pod_wash: {label: "It is ratsbane: wash out his stomach", text: Kojo fetches the funnel., hide_odds: true, goto: pod_wrong}
      pod_chalk: {label: "It is chalk hunger: put chalk in the vein", text: Kojo fills the big syringe., hide_odds: true, goto: pod_right}

  pod_right:
    text: It starts in his fingers, and is climbing his arms.
    test:
      task: Find a vein in a moving arm
      skill: [survival, biology, chemistry]
      situation: [first_aid]
      success: {text: "{actor} kneels on his elbow and gives it by the clock, over ten minutes. At the seventh his hands come open on the blanket."}
      failure:
        label: Half the dose is lost
        text: The needle goes through, and half the dose is lost in the arm. You spoon the rest into him all night and all the next day, until his hands come open.
        add: {days: -1}
    goto: pod_rain

  pod_wrong:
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
        label: He dies
        text: |
          There is a moment, near the end, when his throat lets go. He looks at Kojo quite comfortably. "It was lovely
          there," he says. "Tell them I wasn't complaining."

          Laying him out, you find a mate's ticket stitched into his belt. *Joost Terpstra, the Dorcas.* She was lost
          with all hands eight years ago, and has never missed an instalment. Kojo washes the same foot until you take the cloth away.
        set: {pod_died: true}
        goto: pod_slip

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
    goto: pod_slip

  pod_slip:
    title: The Slipway
    text: |
      The Receiver wants the lifeboat's drift log. When you go down for it there is a lantern inside her, and a cart
      backed up to the hatch. The Sallow brothers have lived off this beach all their lives. One is unscrewing the
      recorder, and the other is sitting on the keel in a steel breastplate, with a seal rifle across his knees.

      "Six hundred," he calls, down eighty yards of open shingle. "Or come and get it."
    steps:
      - choices:
          pod_rush:
            label: Go and get it (you get Cr600 from the Receiver if you win)
            fight:
              foes: [pod_rifle, pod_crowbar]
              objective: Drive the brothers off the boat. A long gun can answer theirs from here.
              range: medium
              cover: light
              actions:
                pod_chocks:
                  label: Let go the slipway winch, and launch them
                  once: true
                  test:
                    skill: [mechanical, athletics, survival]
                    who: actor
                    success: {text: She goes down the slip with one brother on top and one inside., foes_hit: {pod_rifle: 1}, foes_delayed: [pod_crowbar]}
                    failure: {text: The pawl has seventy years of rust on it.}
              won: {text: They leave the cart. The Receiver has had a price on it for years., credits: 600}
              fled: {text: "By morning they have had everything made of brass, and the Receiver charges you for it. The paper is blowing about the beach.", credits: -600}
              lost: {text: They go through your pockets and leave you above the tide line. The paper was no use to them., credits: -400}
          pod_pay_off: {label: Pay them, cost: 600, text: They keep the recorder and let you have the paper out of it.}
    goto: pod_log

  pod_log:
    text:
      - |
        Laid along the ward floor, the tape gives a straight line, and the line runs back to
        {has_the_position: the cross on your chart. You knew where they were. You had not known that they shoot those
        who leave.|a part of the chart with no star in it.}

        A Mrs Aske has been sitting in the porch since the boat was found. Her son was deck boy on the *Dorcas*. She
        meets every castaway, and she will go by what the Receiver gives out.
      - if: not pod_died
        text: '"Don''t give the court my name," Terpstra says. "It''ll be in the papers, and they''ll know where to find me. I''ve a little girl there, and she thinks I''m on nights."'
      - if: pod_died
        text: The Receiver will also want to know who chose the cure. Kojo has already written out his resignation.
      - if: crew.edda and not pod_died
        text: '"What he told us, he told from a bed," says Edda. "I don''t repeat those."'
      - if: crew.tull
        text: '"There will be other families," Tull says. "A ship that size, six or seven. I''m afraid they have a right to it."'
    set: {lead_candlemas: true}
    add: {leads: 1}
    choices:
      pod_name_him:
        label: "Give the Receiver the name, so that the families know (you get {pod_died: Cr2,000, and Kojo takes the blame|Cr3,200, and Terpstra can be found})"
        text:
          - The Receiver reads it out from the porch. Mrs Aske asks him to repeat the name of the ship, and then goes home to air a bed.
          - if: not pod_died
            text: Terpstra hears it through the window. He asks Kojo to move him away from the door.
        credits: if(pod_died, 2000, 3200)
        set: {pod: named}
      pod_hide_him:
        label: Swear that he remembers nothing, so that he is safe (you get Cr2,400)
        if: not pod_died
        text: |
          The Receiver writes *A man*. Mrs Aske thanks you for your trouble, and folds up her rug. A skipper with her debts
          chalked on the wheelhouse takes him on that week, without papers, and tells the Slate who sent him.
        credits: 2400
        set: {pod: nameless}
        add: {with_slate: 1}
      pod_take_blame:
        label: Give the name, and say that the mistake was yours (you get Cr1,200)
        if: pod_died
        text: The Receiver says what he thinks of amateurs. Kojo puts his letter in the stove, and goes out to give Mrs Aske his arm.
        credits: 1200
        set: {pod: named, pod_took_blame: true}
    goto: job_done

foes:
  pod_rifle:
    name: Big Sallow
    damage: 3D
    armor: 5
    hits: 2
    range: medium
    morale: flees
    says:
      attack: [{cycle: [Shingle jumps beside your foot., '"Seven hundred," he calls, reloading.']}]
      hurt: The breastplate rings like a dropped pan.
      fled: He goes off along the tide line, bent double.
  pod_crowbar:
    name: Little Sallow
    damage: 2D
    range: engaged
    morale: flees
    says:
      attack: He is much the larger, and has a crowbar.
      fled: He has gone to tell their mother.
