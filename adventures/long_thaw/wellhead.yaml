# The quarantine: the crew mends, Berit wakes, and GANYMEDE comes up the causeway.

routines:
  mend_the_body:
    text:
      - |
        The tank is a stone trough with a lid, fed from the spring. What has set wrong must be unset first,
        Sister says, and then it is three weeks of lying in the warm while it grows back.
      - if: edda.maimed
        text: Edda reads her own chart, corrects one figure, and finds that she cannot make herself climb in. The last time she lay down in a box, everyone she knew died. Sister takes the lid off its hinges and carries it away.
      - if: echo.maimed
        text: Echo has been hiding how little her left hand can do. She lays it on the towel like a part that she has broken and must own up to.
      - if: bram.maimed
        text: Bram says that there must be others who need it more. Sister says that there aren't, and waits. It takes him a long time to undo the armour.
      - if: ace.maimed
        text: Ace looks for the animal tank. There is only the one kind, and his name is already chalked on it, with *Mr* in front.
    choices:
      sleep_through_it:
        label: Take the draught, and sleep through it
        text: |
          There is a taste of aniseed, and then the light is on the other wall and somebody has cut your
          nails. You lie waiting for the pain to notice that you are awake. You have arranged everything round
          it for so long that you hardly know how to get up without it. You get up.
        note: You slept for three weeks in Wellhead's tanks, and woke whole.
      stay_awake:
        label: Refuse the draught, and stay awake
        text: |
          The first week is very bad. In the second it itches. In the third you notice a tapping from the next
          tank, where the Sleeper is, and you tap back. You keep it up every night, whenever she starts. On
          the last day you walk the length of the ward, and nothing hurts.
        set: {berit_steady: true}
        note: You stayed awake while the tanks mended you, and kept a Sleeper company through the wall.

  mend_the_mind:
    text:
      - |
        There is no tank for the other thing. There is a room with a stove, where Sister does the darning from
        two until five in the morning, because that is when people come.
      - if: edda.broken
        text: Edda comes the first night, to advise on other cases. She has begun saying the names of streets under her breath, and doesn't know that she does it.
      - if: echo.broken
        text: Echo comes because she can't stop listening to the pipes. She has been up every hour to check a boiler that isn't hers.
      - if: bram.broken
        text: Bram stands outside the door for six nights, guarding it. On the seventh Sister asks him to hold some wool.
      - if: ace.broken
        text: Ace has not slept in the same place twice since he was hurt. He comes in backwards, and lies down facing the door.
    choices:
      tell_it:
        label: Tell her what happened, as many times as it takes
        text: |
          It takes fifteen. She never says that it wasn't your fault, or that it was. Somewhere around the
          tenth it begins to have an order, with a part before and a part after. One morning you are woken by
          the breakfast bell, and realise what that means.
        note: You told Sister the worst of it, fifteen times, and slept.
      sit_with_it:
        label: Say nothing, and keep the stove in
        text: |
          She lets you. You split kindling, and learn the damper. Other people come and say terrible things
          and you put another log on for them. Then one day somebody drops a tray behind you, and you turn
          round to see if they need a hand.
        note: You kept Sister's stove in night after night, and came back to yourself.

scenes:
  wellhead:
    title: Wellhead
    text: |
      Winter on Candlemas lasts seventy years, and this is the last. You come down through rain onto a white
      lake, by an island with a stone house on it. Under the ice lies a shadow half a kilometre long.

      A small woman in galoshes brings a thermometer. "Sister Pemberly. Under the tongue. That's the
      *Marguerite*, from the old world. Three hundred and twelve still asleep in her, and we can afford to
      wake twelve a year. Don't talk. Can you pay, or will you work?"
    choices:
      pay_for_beds:
        label: Pay for your keep (Cr1,000)
        needs: credits >= 1000
        why: You don't have it.
        text: '"That''s a third of a Sleeper," she says, and puts it in her apron. You get a room over the boiler, and the key of the cupboard with the good bandages.'
        credits: -1000
        give: [first_aid_kit]
        note: You paid your way at Wellhead.
      work_for_beds:
        label: Say that you will work
        text: |
          She puts you down for the ice gang, as and when fit. They are forty old people with saws, who keep
          open the shaft to the ship. They look at your hands, and one of them goes to find you some mittens.
        set: {sawed_ice: true}
        note: You worked your keep with Wellhead's ice gang.
      charge_the_firm:
        label: Put it on GANYMEDE's account
        if: has.staff_pass
        text: She reads both sides of the pass. "We take anybody," she says. You get the best room in the house, and nobody comes into it.
    goto: quarantine

  quarantine:
    text:
      - if: has.post
        text: The sack of post is taken away to be baked. It is for the ice gang, and they can have it in forty days like everything else.
      - if: lantern_fate == 'sold'
        text: Some old people with saws have stopped work to watch you cross the yard. You last saw them in a queue.
    branch:
      - {if: anyone.maimed or anyone.broken, goto: mending}
      - {goto: night_duty}

  mending:
    title: Forty Days
    text: |
      Sister has been watching how you stand. "How long has that been going on?" she says. "No, don't tell me,
      I shall only be cross."

      She takes you through the ward. It has six tanks, five for patients and one in which a Sleeper is being
      brought up a degree a day. The house calls that the long thaw, and Sister does not see much difference.
      "You've been putting it off until you had time," she says. "Now you have forty days."
    steps:
      - text:
          - if: not everyone.hurt
            text: Whoever has nothing to mend is given a mop, and the visiting hours.
      - branch:
          - {if: anyone.maimed, call: mend_the_body}
      - branch:
          - {if: anyone.broken, call: mend_the_mind}
      - recover: true
    goto: a_sprig

  night_duty:
    title: Forty Days
    text:
      - |
        Sister can find nothing wrong with you, so you take a turn on the tank ward. It has six stone troughs,
        fed from a hot spring. Five hold paying patients, growing back what they have lost. In the sixth a
        Sleeper is being brought up one degree a day. The house calls this the long thaw, and somebody has to
        sit with it.
      - if: crew.ace
        text: Ace asks what else the job involves. Sister says that there is a cushion.
    choices:
      sit_the_watch:
        label: Sit by the sixth tank, night after night, and talk to her
        test:
          skill: [psychology, survival]
          situation: [patience]
          success:
            text: |
              {actor} runs out of conversation in a week, and goes on to the pilot book, port by port. On the
              thirtieth night, at a pause, something taps on the inside of the lid. She wants the next one.
            set: {berit_steady: true}
            note: You read to a Sleeper for thirty nights, and she heard.
          failure:
            text: |
              {actor} means to. But nothing happens in the tank, and goes on happening, and there is a gutter
              that needs seeing to. When she first knocks on the lid there is nobody in the room.
      watch_the_lake:
        label: Take the chair by the window, and learn the lake
        text: |
          You take her temperature on the hour, and look out in between. The ice groans all night. To the left
          of the causeway there is a patch where the rain never lies, and the birds won't land on it.
        set: {knows_spring: true}
        note: You found the place where the hot spring has thinned the ice.
    goto: a_sprig

  a_sprig:
    title: Number 174
    text: |
      In the fifth week Sister wakes you before dawn, and asks if you can lift. One of the ship's cots has
      stopped. About five a year do.

      He is fifty or so, in pyjamas. Before he lay down he wrote on the back of his hand, so as to have it
      when he woke: *ask about the piano*. You carry him in through the kitchen, because that is the shortest
      way.
    choices:
      help_lay_him_out:
        label: Stay, and help her wash him
        text: |
          She tells him what she is going to do next, and washes round the writing. Then she cuts a sprig of
          geranium, to tie on the empty cot.

          "Ten years, he had to go," she says. "Without the paying patients I could do six at a time, for a
          month, and then we'd starve. I do the sum most nights."
        note: You helped Sister lay out a Sleeper whose cot had stopped.
      dig_for_him:
        label: Go and help the ice gang with the grave
        text: |
          The ground is too hard, so a hundred like him lie in a gallery in the ice. You saw out the next
          place, while somebody takes a sprig of geranium down to the empty cot. This year, for the first
          time, the roof drips.

          "We shall have to think of something else," says the woman holding the lamp.
        set: {sawed_ice: true}
        note: You cut a grave in the ice for a Sleeper whose cot had stopped.
    goto: waking

  waking:
    title: The Sixth Tank
    text: |
      On the thirty-sixth day they lift the Sleeper out of the sixth tank. She is about nineteen, with a burn
      on her wrist that was fresh eight thousand years ago. She takes one breath, and seems to think better of
      it.

      Sister is at the far end of the ward with her arms in somebody else. "Well, go *on*," she calls.
    steps:
      - choices:
          start_her_breathing:
            label: Get her breathing
            test:
              skill: [biology, survival]
              situation: [medicine]
              success:
                text:
                  - if: actor == 'edda'
                    text: Edda had this done to her, badly, and has had years to think how it should go. She tips the head, and presses under the ribs, and waits longer than anyone else could bear to.
                  - if: actor != 'edda'
                    text: "{actor} turns her on her side and thumps, and a pint of old blue fluid comes up."
                  - The girl coughs, and swears, and has hold of your sleeve.
              failure:
                text: "{actor} works on her for two minutes, and cracks a rib, before Sister gets there and does something small with a thumb. She will live. It will be an extra day before she can be moved."
                tick: {ice: 1}
          swap_with_sister:
            label: Run and take over from Sister, so that she can come
            text: You are shown where to press on a retired judge. By the time you can look round, the girl is wrapped in a towel and being sick.
      - text: |
          "Berit Oduya," she says, when she can. "Galley hand. Am I late? I was meant to do the breakfasts."
          She looks at the stone walls, and the rain. "They said it'd be four hundred years. Is it about
          that?"
        choices:
          tell_her_the_figure:
            label: Tell her how long it has been
            test:
              skill: [psychology, command, survival]
              situation: [old_world]
              success:
                text:
                  - if: actor == 'edda'
                    text: Edda tells her in the old language, and then tells her the thing that she wishes someone had said, which is that it is all right to go on missing a bus route.
                  - if: actor != 'edda'
                    text: "{actor} says the number, and stays there while it goes in."
                  - Berit cries for most of an afternoon. Then she asks where the kitchen is.
                set: {berit_steady: true}
                note: You told Berit how long she had slept, and saw her through it.
              failure:
                text:
                  - if: actor == 'edda'
                    text: Edda gets the number out, and hears it as if for the first time, and has to leave the room.
                  - if: actor != 'edda'
                    text: "{actor} says the number, and then, to fill the silence, some things about how much has improved."
                  - Berit turns to the wall.
                set: {berit_steady: false}
                note: You told Berit how long she had slept, and it went badly.
          spare_her:
            label: Say that it is a bit more, and that it can wait
            text: '"A bit more," she says. She looks at the step by the door, which feet have worn into a dish, and doesn''t ask again.'
            set: {spared_the_figure: true}
    goto: cot_290

  cot_290:
    text: |
      That evening she has worked out the list. The house wakes them in order, and her brother Tam is number
      290. He is eight. She will be nearer forty than thirty.

      "If he lasts. I heard about the man with the piano." She has folded her napkin into a very small square.
      "I signed him on. He didn't want to come. You've got a ship, you know how things are done here. What'll
      happen to him?"
    steps:
      - choices:
          promise_soon:
            label: Promise that she will see him while she is still young
            text: '"How young?" she says, and holds you to thirty.'
            set: {word_to_berit: soon}
            note: You promised Berit that her brother would wake before she was thirty.
          promise_free:
            label: Promise that he will wake free, however long it takes
            text: '"Why wouldn''t he be free?" she says. You wish that you had put it another way.'
            set: {word_to_berit: free}
            note: You promised Berit that nobody would ever own her brother.
          promise_nothing:
            label: Tell her that you don't know
            text: She nods. "Everyone else said not to worry," she says, and unfolds the napkin.
      - branch:
          - if: has.staff_pass
            text: A galley hand is crew. The relay is at the end of the corridor, and at this hour nobody is using it.
            choices:
              drop_a_line:
                label: Send Sool his line (Cr3,000, and your pass stays good)
                text: It comes to seven words. The money arrives before you are back in bed. In the morning Berit has saved you the crust.
                credits: 3000
                set: {informed: true}
                note: You told GANYMEDE about Berit.
              say_nothing:
                label: Go to bed (GANYMEDE will cancel your pass)
                text: They get it from the laundry list instead, two days later. Your picture fades off the pass while you are looking at it.
                take: [staff_pass]
                note: You kept Berit from GANYMEDE, and it struck you off.
    goto: recoveries

  recoveries:
    title: The Forty-First Day
    text:
      - |
        It comes up the causeway at breakfast: a salvage walker, three storeys high, with a bolt gun for
        pinning hulls. It clamps the *Good Intent* in passing.
      - |
        A big, wind-burned woman climbs down and helps herself to toast. "Rusk. GANYMEDE, Recoveries. That's
        Dunnock, driving. When that ice goes, the *Marguerite* bobs up with nobody awake in her. That's a
        wreck, and I'm having it."
      - if: knows_dunnock
        text: The walker's loudspeaker starts to say hello to you, and turns it into a cough.
      - if: lantern_fate == 'saved'
        text: Rusk beams at you. "Six tugs, I had booked for the Lantern. And then you lead me to this. Call it interest."
      - if: lantern_fate == 'sold'
        text: Rusk nods to you. "Clamp's nothing personal. You know what killed the Lantern, and head office likes you where it can find you."
      - if: lantern_fate == 'walked'
        text: Rusk beams at you. "My pension was in company shares, till you sold your story. Thanks for showing us the way here."
      - if: lantern_fate == 'lost'
        text: Rusk nods to you. "You saw a bit much on the Lantern. We only meant to keep an eye on you, and look what you led us to."
      - if: (lantern_fate == 'walked' or lantern_fate == 'lost') and not debt_cleared
        text: '"We''ve bought your debt, by the way. Hence the clamp."'
      - if: lantern_fate == 'unknown'
        text: Rusk beams at you. "You owe me a wreck. Never thought you'd lead me to a better one."
    note: Captain Rusk clamped your ship, and means to claim the Marguerite when the ice goes.
    choices:
      ask_about_sleepers:
        label: Ask what happens to the people aboard
        text: |
          "Cargo, till they're warm. And I'll warm the lot inside a year, I've got the plant. They work it
          off, twelve years each." She points the toast at Sister. "Her way, ninety of them die in the queue.
          Ask her. I never tell lies, I haven't the memory."

          Sister says that it is ninety-two.
        test:
          skill: psychology
          situation: [manipulation]
          success:
            text: It is all true, so why bring a gun? {actor} watches the toast, which is not being eaten. Rusk cannot afford to lose this one.
            set: {knows_deadline: true}
          failure:
            text: "{actor} has no answer. Berit, in the kitchen doorway, was waiting to hear one."
            set: {berit_steady: false}
      size_her_up:
        label: Let her talk, and watch the machine
        test:
          skill: [recon, psychology, tactics]
          situation: [read_people]
          success:
            text: |
              She will wake them all inside a year, she says, and they will work it off, twelve years each.
              Sister's way, ninety die waiting. Behind her, {actor} sees the lid of the cab lift, and a nose
              put to the gap. The driver can hardly stand it in there.
            set: {knows_dunnock: true}
            note: You saw that Dunnock, who drives the walker, hates to be shut in.
          failure:
            text: |
              She will wake them all inside a year, she says, and they will work it off, twelve years each.
              Sister's way, ninety die waiting. {actor} goes over the machine plate by plate, and it is all
              plate.
    goto: the_plan

  the_plan:
    text: |
      Rusk nails her claim to the door, and leaves the walker in the yard.

      "A ship with one of her crew awake is not a wreck," says Sister. "Twenty years of passengers, and now we
      have a galley hand. If that child stands before the Receiver of Wreck while the ice holds, she's master
      of the *Marguerite*, and your clamp comes off."

      He sits at Outfall, ninety kilometres down the gorge. The ice might last a week.
    note: The Receiver of Wreck at Outfall must see Berit before the ice goes out.
    choices:
      ask_about_guns:
        label: Ask whether the house has anything that would dent the walker
        text: '"There''s a gun for bringing down avalanches, but it''s in the garage, and that object is standing in front of the garage. Anything you can carry will just annoy it. You will have to be clever. I''m sorry, I know you''ve been resting."'
      ask_about_ninety:
        label: Ask whether Rusk's way might be better
        text: |
          "I have opened a hundred cots that stopped," Sister says. "I wash them and I write to nobody. And
          I've nursed people out of GANYMEDE's yards." She takes off her glasses. "I don't know. I should like
          it to be decided by someone who was asked."
    goto: the_house
