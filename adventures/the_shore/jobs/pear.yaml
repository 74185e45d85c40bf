# Pear cuttings for Hush. The card in Dilly's writing says how to keep them.

vars:
  pear: {start: open, options: [open, carrying, planted, registered, dead]}
  pear_slips: {max: 6}
  pear_due: {min: -20, max: 72}

decks:
  work_lantern:
    cards:
      pear:
        label: "{lantern_dead: A child|Osk} wants six pear cuttings taken to Hush alive (you get Cr500 each, within 7 days)"
        if: days > short_days
        once: true
        goto: pear_tree
  lanes:
    cards:
      pear_night:
        if: pear == 'carrying'
        once: true
        priority: 1
        text:
          - In the middle of the jump you look in on the cuttings. They have gone dull and faintly wrinkled, and there is a bead of something brown on each cut end. They look like things that you would sweep up.
          - if: crew.edda
            text: Edda has taken their temperature. "I would operate," she says, "but then I always would."
          - if: crew.echo
            text: '"They''re in the dark and nobody''s talking to them," says Echo. "I''d be thriving."'
        choices:
          pear_warm:
            label: Give them an hour under the galley lamp
            text: They plump up wonderfully. Two put out a leaf apiece, the size of a mouse's ear, and by morning have died of the effort.
            add: {pear_slips: -2}
          pear_trim:
            label: Cut the ends back to clean wood, and seal them
            test:
              skill: [biology, survival, chemistry]
              situation: [medicine]
              success: {text: "{actor} pares each one and dips it in candle wax. They are green inside, and were perfectly well."}
              failure: {label: You lose one, text: "They are green inside, and were perfectly well. {actor} finds this out by splitting one from end to end.", add: {pear_slips: -1}}
          pear_leave:
            label: Wrap them up again, and go back to bed
            text: You lie awake, listening to some sticks.
  business_hush:
    cards:
      pear_deliver: {label: Take the pear cuttings to Counts-the-Drip, if: pear == 'carrying', goto: pear_garden}

journal:
  pear_promise:
    kind: promise
    if: pear != 'open'
    text: "Take the pear cuttings to Counts-the-Drip, the gardener at Hush. {pear == 'carrying': {days >= pear_due: They will keep for {days - pear_due} more {days - pear_due: day|days}.|They are drying out.}}"
    kept: pear == 'planted' or pear == 'registered'
    broken: pear == 'dead'

scenes:
  pear_tree:
    title: Dilly's Pear
    text:
      - if: not lantern_dead
        text: |
          Osk is up a ladder in the garden deck, with a knife. "My wife's under this," he says. "{lantern_saved: You
          know that.|Dilly. Mind your feet.} It's the only one of its kind, and last winter I had it down to one bud. I lay
          there thinking, that's a stupid way to keep anything. There's a gardener at Hush has rootstock, and will pay for
          what arrives."
      - if: not lantern_dead and lantern_saved
        text: "Pim Brack is holding the ladder. {fitter_rescued: Her father has made a tin for the journey, with a better hinge than any on your ship.|She is here most days, in a green hat that is too big for her, and Osk finds her things to hold.}"
      - if: lantern_dead
        text: |
          The squatters have dragged Osk's pear tree into the laundry, in a bath. It is black and split. His coat is still
          buttoned round the trunk, where he put it, and out of the collar have come six green shoots.

          "It won't do it twice," says Pim Brack, who is ten. "{fitter_rescued: Dad says|I looked it up, and} the roots are dead.
          There's a gardener at Hush who'll pay for what arrives."
      - if: lantern_betrayed
        text: She has not offered you her hand. "I know who you are. I asked all the other ships first. These are only five hundred each, so you'll have to be careful on purpose."
      - A card hangs from the trunk, in the writing of Osk's wife, who planted it. *Slips. Cold but never frozen. Damp. Dark. They will look dead. DO NOT FUSS.*
      - Six cuttings weigh about as much as a letter. They will have to ride somewhere.
    set: {pear: carrying, pear_slips: 6, pear_due: days - 7}
    choices:
      pear_in_the_freezer:
        label: In the meat freezer, wrapped in a wet cloth
        text: Within the hour the cloth is as stiff as a board. You move them to the top shelf of the larder, and the two outside ones have already gone glassy.
        add: {pear_slips: -2}
      pear_by_the_tank:
        label: Behind the water tank, in a wet sock
        text: "It is as cold as a cellar there, and the tank sweats. {crew.bram: Bram gives the sock, and posts a notice.} {crew.pepper: Pepper asks how long it takes to get a pear out of one, is told, and walks off.}"
      pear_in_the_lock:
        label: In the airlock, in a dry box, where nobody will knock them
        text: It is cold and dark, and the air is as dry as biscuit. By the time you think of a wet sock, the thinnest of them snaps like a match.
        add: {pear_slips: -1}
      pear_decline:
        label: Hand them back, and say that you are not going that way
        text: "{lantern_dead: Pim writes the name of your ship under some others.|Osk supposes that there will be another ship, and looks to see how far on the buds are.}"
        set: {pear: open, pear_slips: 0}
    goto: port

  pear_garden:
    title: Six Sticks
    steps:
      - branch:
          - {if: days < pear_due - 7, set: {pear_slips: 0}}
          - {if: days < pear_due, text: You are late. Their wrapping has dried to the shape of them., add: {pear_slips: -2}}
      - text: Counts-the-Drip gardens in the lower galleries, by touch, and tries each cutting against a lip to feel whether it is cool.
        branch:
          - if: pear_slips == 0
            text: '"No," six times over. "Well, you brought them, when you could have put them out of the lock and said nothing. Here is something for the fuel."'
            credits: 300
            set: {pear: dead}
            goto: job_done
    goto: pear_lease

  pear_lease:
    text:
      - |
        "{pear_slips == 6: All six. You left them alone! Nobody ever does.|{pear_slips == 1: One is alive|Not all. But
        some}. That will do.}" The rootstocks are
        ready, in a row, with their tops slit.

        A young man from Umbral has followed you down, bumping into things. He is sorry to bring it up. Under the lease, a
        gallery with a registered orchard in it must be heated for the life of the trees, and he has looked up pears, and
        it is two hundred years. It would come out of the allowance for some other cold place, and he would have to
        write the letter. {with_umbral <= -2: He has been warned that you will do it out of spite.}
      - if: crew.tull
        text: '"He''s right," Tull whispers. "It''s Schedule Four. I have always wanted to see it used."'
      - '"I only wanted a pear," says Counts-the-Drip. "But they are yours until they are in."'
    choices:
      pear_plant:
        label: Plant them, and promise him that they will go down as ornamental (you get {money(pear_slips * 500)})
        text: He is so grateful that he holds the twine.
        credits: pear_slips * 500
        add: {with_umbral: 1}
        set: {pear: planted}
      pear_register:
        label: "Plant them, and stay to register an orchard (you get {money(pear_slips * 500)}; Umbral may have to heat it, and will resent it)"
        credits: pear_slips * 500
        cost: {days: 1}
        add: {with_umbral: -1}
        test:
          skill: [bureaucracy, biology, research]
          task: Prove that some sticks are an orchard
          situation: [officialdom]
          free_edge: pear_slips >= 5
          free_edge_label: enough for a row
          success:
            text: The lease does not say how tall. {actor} makes him read it twice, and he stamps the form, and asks in a low voice what they are supposed to taste like.
            tick: {umbral: -1}
            set: {pear: registered}
          failure:
            label: Umbral is not bound
            text: Head office rules that an orchard is something you can stand under. You may apply again when you can.
            set: {pear: planted}
    goto: pear_grafted

  pear_grafted:
    text: |
      When the last graft is bound, the gardener takes your hand and puts it on the join, so that you will know it again.
      "You can be trusted with something slow," says Counts-the-Drip. "I have other work, that I have not liked to give to
      anyone. Look for my mark among the notices, here at Hush."
    set: {sent_to_hush: true, pear_slips: 0, looked: false}
    note: Dilly's pear is growing at Hush. Counts-the-Drip has work for you there.
    goto: job_done
