# The quarantine: the crew mends, Berit wakes, and GANYMEDE comes up the causeway.

vars:
  told_sister: false

routines:
  mend_the_body:
    text:
      - |
        The tank is a stone trough with a lid, fed from the spring at blood heat. Whatever has set wrong must be
        broken again first. Then it is three weeks in the water while it grows back.
      - if: edda.maimed
        text: |
          Edda reads her own chart and stops at the edge. "I can't," she says. "The last time I lay down in a
          box, everyone I knew died." Sister knocks the pins out of the hinges and carries the lid away.
      - if: echo.maimed
        text: Echo lays her left hand on the towel. "It hasn't closed for a month. I didn't tell anyone. I was afraid I'd be put ashore."
      - if: bram.maimed
        text: Bram asks who else is waiting, and is told nobody. The armour has to be cut off him at the shoulder.
      - if: ace.maimed
        text: Ace asks where they put the animals. Sister shows him his name, chalked on a tank like the others. He has no answer ready.
    choices:
      sleep_through_it:
        label: Take the draught, heal faster, and have a week left to walk the lake
        text: |
          You taste aniseed. Then the light is on the other wall and the pain is gone. You spend the spare week
          out on the lake with a stick, getting your legs back, and learn the colours. Blue ice bears and grey
          ice does not. Left of the causeway, over the spring, it is grey for an acre.
        set: {knows_spring: true, knows_thaw: true}
        note: You slept in Wellhead's tanks, woke whole, and learned to read the ice.
      stay_awake:
        label: Stay awake through it, next to the Sleeper
        text: |
          You feel the bone knit. For a week you can think of nothing else. In the second week you hear knocking
          through the stone, from the Sleeper's tank, and you knock back and say who you are. You answer every
          time she starts. On the last day you walk the length of the ward, and nothing hurts.
        set: {berit_steady: true}
        note: You stayed awake while the tanks mended you, and a Sleeper learned your voice.

  mend_the_mind:
    text:
      - |
        No tank mends the other thing. There is a room with a stove, and Sister sits in it from two until five
        every morning.
      - if: edda.broken
        text: Edda comes the first night. "I keep saying the names of streets," she says. "I know what that is. I can't stop it."
      - if: echo.broken
        text: Echo has been getting up every hour to put her ear to the pipes. On the fourth night she comes in and says, "I'm so tired."
      - if: bram.broken
        text: Bram stands guard outside the door for six nights. On the seventh he comes in and sits on the floor.
      - if: ace.broken
        text: Ace has not slept twice in one place since he was hurt. He comes in backwards and lies down facing the door.
    choices:
      tell_it:
        label: Tell her what happened, and learn how she listens
        text: |
          It takes fifteen tellings. She asks what came next, and waits, and never looks away. Around the tenth
          it begins to have an order, with a time before it and a time after. One morning the bell wakes you.
          You have slept the night through.
        set: {told_sister: true}
        note: You told Sister the worst of it, and slept.
      sit_with_it:
        label: Say nothing, and keep the stove in for the ice gang
        text: |
          You split birch and learn the damper. The old people come in off the night shift with ice in their
          eyebrows, and you pull their boots off for them. In the fifth week someone drops a saw behind you, and
          your hands stay steady.
        call: work_with_the_gang
        note: You kept the ice gang's stove in night after night, and came back to yourself.

scenes:
  wellhead:
    title: Wellhead
    text: |
      Winter on Candlemas lasts seventy years. This is the last of them. You come down through freezing rain onto
      a lake with no far shore, beside an island with a stone house on it. A causeway runs to the shore.
      Under the ice lies a shadow the length of a street.

      A small woman in oilskins meets you at the ramp. "Sister Pemberly. That's the *Marguerite*, from the old
      world. Three hundred and twelve still asleep in her. A waking costs twelve thousand, and I can raise that
      once a month. So nobody stays here free. Will you pay, or work?"
    choices:
      pay_for_beds:
        label: Pay, for a room by the boiler and the run of her stores (Cr1,000)
        needs: credits >= 1000
        why: You don't have it.
        text: She counts it in the rain. You get the one warm room, a first-aid kit and the key of the dispensary. The porter who brings your coal keeps his face turned away.
        credits: -1000
        give: [first_aid_kit]
        note: You paid your way at Wellhead.
      work_for_beds:
        label: Work with the ice gang, and get to know them
        text: |
          The gang keep open the shaft to the ship. There are thirty of them, all past sixty, and they saw for
          ten hours a day. You will join them as soon as you are passed fit. One of them looks at your hands and
          gives you her spare mittens.
        set: {sawed_ice: true}
        note: You worked your keep with Wellhead's ice gang.
      sign_a_note:
        label: Sign a note for the warm room (GANYMEDE buys such notes, and its lawyers will use it)
        if: credits < 1000 and not has.staff_pass
        text: She will sell it to the supply boat for coal. You get the room by the boiler, a first-aid kit and the key of the dispensary.
        give: [first_aid_kit]
        set: {lawyers_ready: true}
      charge_the_firm:
        label: Put the warm room on GANYMEDE's account (its lawyers will have the bill)
        if: has.staff_pass
        text: She reads both sides of the pass. "I turn nobody away," she says. You get the room by the boiler, a first-aid kit and the key of the dispensary. Nobody sits near you at meals.
        give: [first_aid_kit]
        set: {lawyers_ready: true}
    goto: quarantine

  quarantine:
    text:
      - if: has.post
        text: The sack of post goes into quarantine with you, under seal. The ice gang cannot have it for six weeks.
      - if: lantern_fate == 'sold'
        text: The saws stop as you cross the yard. You know some of those faces. You last saw them in a queue for the boats.
      - The door is barred behind you. That night the wind gets up and the lake booms, and sleep is a long time coming.
      - if: edda.lost or echo.lost or bram.lost or ace.lost
        text: You have laid out one blanket too many. You leave it where it is.
      - if: lantern_fate == 'saved' and crew.echo
        text: '"I keep listening for the Lantern''s tap," Echo says in the dark. "It''s the one thing I ever got wholly right."'
      - if: lantern_fate == 'saved' and crew.ace
        text: '"We saved a whole ring," Ace says, "and the prize is jail with soup. I''d like to try being a coward. I hear it pays."'
      - if: lantern_fate == 'saved' and crew.bram
        text: '{crew.ace: "You''d do it again," Bram tells him. "So would I."|"I''d do it again," Bram says. "I haven''t felt that about a job in years."}'
      - if: lantern_fate == 'saved' and crew.edda
        text: '"We were a day from losing them," Edda says. "I still wake up counting the beds."'
      - if: lantern_fate == 'sold' and crew.echo
        text: '"I put my name to *wear and tear*," Echo says in the dark. "I knew what had cut those pipes, and I signed."'
      - if: lantern_fate == 'sold' and crew.ace
        text: '"The ship''s ours," Ace says. "That''s what it was for. I thought it would feel like something."'
      - if: lantern_fate == 'sold' and crew.bram
        text: '"Osk towed us four days," Bram says. {crew.ace: Ace asks him to stop. "Four days," Bram says.}'
      - if: lantern_fate == 'sold' and crew.edda
        text: '"I heard those people coughing in the yard," Edda says. "I did that. I''m going to listen to it for six weeks."'
      - if: lantern_fate == 'walked' and crew.ace
        text: '"Everyone knows what GANYMEDE did," Ace says in the dark. "That''s because of us. It has to count for something."'
      - if: lantern_fate == 'walked' and crew.echo
        text: '"I had the core in my arms," Echo says. "I could have had that ring warm in a week." {crew.ace: Ace turns over to face the wall.}'
      - if: lantern_fate == 'walked' and crew.bram
        text: '"I left a post with people on it," Bram says. "I won''t do it here."'
      - if: lantern_fate == 'walked' and crew.edda
        text: '"I had patients on the Lantern," Edda says. "I didn''t even tell them I was going."'
      - if: lantern_fate == 'lost' and crew.echo
        text: '"I''ve worked it through again," Echo says in the dark. "Two more hours and the Lantern would be lit."'
      - if: lantern_fate == 'lost' and crew.edda
        text: '{crew.echo: "You didn''t have two hours," Edda says. "I''ve lost a world, Echo. The arithmetic never comes out. Go to sleep."|"That is two worlds I have seen shut down," Edda says. "I am not going to watch a third."}'
      - if: lantern_fate == 'lost' and crew.bram
        text: '"I counted them onto the boats," Bram says. "I was one short. I should have gone up to that garden and carried him."'
      - if: lantern_fate == 'lost' and crew.ace
        text: '"I saw the ring go dark in the stern camera," Ace says. "I''ve taped over the screen."'
      - if: lantern_fate == 'unknown' and crew.edda
        text: '"I came out of a ship like that one," Edda says in the dark. "I didn''t think I''d mind being so close. I do."'
      - if: lantern_fate == 'unknown' and crew.echo
        text: 'Echo has her palm on the floor. "I can feel her pumps from here. One of them is running rough." {crew.edda: She asks Edda if she would sooner not be told. "Tell me," Edda says.}'
      - if: lantern_fate == 'unknown' and crew.ace
        text: '"Six weeks on the ground," Ace says. "I''ll be eating the furniture."'
      - if: lantern_fate == 'unknown' and crew.bram
        text: 'Bram has moved his bed across the door. "One road in," he says. "They''ll come by it the day this ends." {crew.ace: He tells Ace to leave the furniture. They may need it.}'
    branch:
      - {if: anyone.maimed or anyone.broken, goto: mending}
      - {goto: night_duty}

  mending:
    title: Six Weeks
    text: |
      Sister watches you cross the ward in the morning. "You've carried that a long way," she says. "You can put
      it down here."

      There are six tanks. Five are for patients. In the sixth a Sleeper is being brought up from the cold, one
      degree a day. The house calls that the long thaw.
    steps:
      - text:
          - if: not everyone.hurt
            text: Those with nothing to mend haul coal, and sit with the others in the evenings.
      - branch:
          - {if: anyone.maimed, call: mend_the_body}
      - branch:
          - {if: anyone.broken, call: mend_the_mind}
      - recover: true
    goto: a_sprig

  night_duty:
    title: Six Weeks
    text:
      - |
        Sister passes you fit. {sawed_ice: You cut ice by day, and she gives you the night watch as well.|She gives you the night watch.} The ward has six stone tanks, fed from a hot
        spring. Five hold paying patients, growing back what they have lost. In the sixth a Sleeper is being
        brought up from the cold, one degree a day. The house calls this the long thaw.

        "They can hear, near the end," Sister says. "If they get to know a voice, they hold on to it
        afterwards." There is a stool by the tank and a chair by the window.
    choices:
      sit_the_watch:
        label: Take the stool, and talk to the Sleeper every night
        test:
          skill: [psychology, survival]
          situation: [patience]
          success:
            text: |
              {actor} runs out of talk in a week and goes on to the pilot book, port by port. The thermometer
              climbs. On the thirtieth night, in a pause, something knocks on the underside of the lid. She wants
              the next one.
            set: {berit_steady: true}
            note: You read to a Sleeper for a month of nights, and she learned your voice.
          failure:
            label: The nights are wasted, and she wakes among strangers
            text: |
              {actor} talks to a stone lid for twelve nights, and begins to find other work. When the Sleeper
              first knocks, the room is empty. She knocks for an hour.
      watch_the_lake:
        label: Take the chair, and learn to read the ice
        text: |
          You log her temperature on the hour, and in between you watch the lake. Blue ice bears. Grey ice is
          rotten through, and it ticks before it goes. Left of the causeway, over the spring, there is an acre of
          grey where the rain never freezes.
        set: {knows_spring: true, knows_thaw: true}
        note: You learned to read the ice, and found where the hot spring has thinned it.
    goto: a_sprig

  a_sprig:
    title: Number 174
    text: |
      In the fifth week Sister wakes you before dawn. One of the ship's cots has stopped. Five do, every year.

      You haul him up the shaft on a rope. He is about fifty, in pyjamas, and as hard as wood.
      Before he lay down he wrote on the back of his hand, to have it when he woke. *Ask about the piano.*
    choices:
      help_lay_him_out:
        label: Help Sister wash him, and learn what the cold does to a body
        text: |
          She shows you the blue under the nails, and where the fluid pools, and where to press if there had been
          any hope. She washes round the writing. Then she cuts a sprig of geranium to tie on the empty cot.

          "He had ten years to wait," she says. "I chose the order. I think about it every night."
        set: {knows_cold: true}
        note: You helped Sister lay out a Sleeper, and learned what the cold does.
      dig_for_him:
        label: Cut his grave with the ice gang, who will remember it
        text: |
          The ground is iron, so the dead lie in a gallery in the ice. There are a hundred of them. You saw out
          the next place while someone takes a sprig of geranium down to the empty cot. Water falls on your neck.
          The woman with the lamp raises it, and the whole roof is dripping.

          "It has never done that," she says.
        call: work_with_the_gang
        note: You cut a grave in the ice for a Sleeper whose cot had stopped.
    goto: waking

  waking:
    title: The Sixth Tank
    text: |
      On the thirty-eighth day they lift the Sleeper out. She is nineteen. There is an oven burn on her wrist that
      was fresh eight thousand years ago. She takes one breath, and her chest stays where it is.

      Sister is at the far end of the ward with both hands on an open artery. "One of us has to get to her," she
      calls. "Now."
    steps:
      - choices:
          start_her_breathing:
            label: Start her breathing yourself, and spare her the terror
            test:
              task: Clear her lungs
              skill: [biology, survival]
              situation: [medicine, diagnosis]
              free_edge: knows_cold
              free_edge_label: what Sister showed you
              success:
                text:
                  - if: actor == 'edda'
                    text: This was done to Edda once, badly. She tips the head back, presses up under the ribs, and waits for the throat to open by itself.
                  - if: actor != 'edda'
                    text: "{actor} rolls her on her side and drives a fist up under the ribs. Half a litre of blue fluid hits the floor."
                  - She drags in air. She gets hold of a sleeve and will not let it go.
                add: {nerve: 1}
              failure:
                label: A broken rib, and a day lost while it is strapped
                text: "{actor} works for two minutes and feels a rib go. Sister comes at a run, red to the elbows, and clears the throat with her thumb. The Sleeper will live. It will be a day longer before she can travel."
                tick: {ice: 1}
          swap_with_sister:
            label: Take over the artery, and let Sister go to her (slower, and sure)
            text: You put your fingers where hers were and bear down. It takes Sister most of a minute to get there. Behind you heels drum on stone, and then someone is coughing.
      - text: |
          "Berit Oduya," she says, when she can. "Galley hand. Am I late? I was down for breakfasts." She looks at
          the stone walls and the rain. "They told us four hundred years. Is it about that?"
        choices:
          tell_her_the_figure:
            label: Tell her now, and see her through it
            test:
              task: Tell Berit that it has been eight thousand years
              skill: [psychology, command, survival]
              situation: [old_world]
              free_edge: told_sister
              free_edge_label: the way Sister listened to you
              success:
                text:
                  - if: actor == 'edda'
                    text: Edda tells her in the old language. "It happened to me too," she says. "You will miss stupid things. I miss a bus. You're allowed to."
                  - if: actor != 'edda'
                    text: "{actor} says the number, and stays."
                  - Berit cries until dark. Then she washes her face and asks where the kitchen is.
                add: {nerve: 1}
                note: You told Berit how long she had slept, and saw her through it.
              failure:
                label: She turns to the wall
                text:
                  - if: actor == 'edda'
                    text: Edda gets the number out and hears it herself. She has to leave the room.
                  - if: actor != 'edda'
                    text: "{actor} says the number, and cannot bear the silence, and talks over it."
                  - Berit turns to the wall. She does not eat that day.
                add: {nerve: -1}
                note: You told Berit how long she had slept, and it went badly.
          spare_her:
            label: Spare her for now (it steadies her, until someone else tells her)
            text: '"A bit more," you say. She looks at the doorstep, which feet have worn into a bowl, and does not ask again. She eats, and she sleeps.'
            set: {spared_the_figure: true}
            add: {nerve: 1}
    goto: cot_290

  cot_290:
    text: |
      By the next evening she has found the list. The house wakes them in order. Her twin brother Tam is number
      290, and she will be thirty-six when his turn comes.

      "If his cot lasts. I heard about the man with the piano." Her voice is still raw. "I signed him on. He
      didn't want to come, and I made him. You know how things are done here. What's going to happen to him?"
    steps:
      - choices:
          promise_soon:
            label: Give her nerve, and promise that he will wake before she is thirty
            text: '"Thirty," she says. "I can do that. I can wait that long."'
            set: {word_to_berit: soon}
            add: {nerve: 1}
            note: You promised Berit that her brother would wake before she was thirty.
          promise_free:
            label: Give her nerve, and promise that he will wake free, however long it takes
            text: '"Free," she says. She had not known that it was in doubt. "All right. I''m holding you to it."'
            set: {word_to_berit: free}
            add: {nerve: 1}
            note: You promised Berit that nobody would ever own her brother.
          promise_nothing:
            label: Earn her trust, and say that you don't know
            text: She nods. "Everyone else told me not to worry," she says. "I'll believe you, then, when you do tell me something."
      - branch:
          - if: has.staff_pass
            text:
              - A galley hand is crew. The relay is at the end of the passage, and the house is asleep.
              - if: crew.edda
                text: '"She is my patient," Edda says. "If that message goes, I will never be easy again."'
              - if: crew.ace
                text: '"They''ll find out anyway," Ace says. "And they''ve been inside our ship. I''m frightened of them. {crew.edda: Aren''t you?}"'
            choices:
              drop_a_line:
                label: Report her (you get Cr3,000 and keep the pass; she may find out)
                text: It comes to seven words. The money is there before you are back in bed. In the morning Berit has kept your porridge warm.
                credits: 3000
                set: {informed: true}
                note: You told GANYMEDE about Berit.
              say_nothing:
                label: Go to bed (you lose the pass)
                text: GANYMEDE has it from the supply boat two days later. Your photograph fades off the pass while you hold it.
                take: [staff_pass]
                note: You kept Berit from GANYMEDE, and it struck you off.
    goto: recoveries

  recoveries:
    title: The Causeway
    text:
      - |
        The quarantine ends at six in the morning. At five past, the water shivers in the tanks.

        It comes out of the fog along the causeway, on four legs, nine metres tall. It is a salvage walker, built
        to take ships apart, and under its cab hangs a gun that fires steel bolts as long as a man. It stops over
        the *Good Intent* and pins her landing leg to the rock. Then the gun swings by itself to the house, and
        moves from window to window, and rests a moment on each one that has a person behind it.
      - |
        A woman walks up between its feet, bareheaded in the sleet. Frost has taken two of her fingers and the rim
        of one ear. "Rusk. GANYMEDE, Recoveries. When that ice goes, the *Marguerite* comes up with nobody awake
        in her. That makes her a wreck, and mine. This island is a work site now. The gun clears the site. It
        doesn't ask the driver, and it doesn't ask me."
      - if: knows_dunnock
        text: '"You know Dunnock. He lost you, so he''s back in the cab. I''ve had the lid sealed."'
      - if: not knows_dunnock
        text: Someone is breathing fast on the walker's loudspeaker. "Turn that off, Dunnock," she says.
      - if: lantern_fate == 'saved'
        text: She looks you over. "I had six tugs booked for the Lantern. I let you run to see where you'd go."
      - if: lantern_fate == 'sold'
        text: She looks you over. "You know what killed the Lantern. You'll leave here when I've decided about that."
      - if: lantern_fate == 'walked'
        text: She looks you over. "Four of my people went into cold storage over your story. I picked them myself."
      - if: lantern_fate == 'lost'
        text: She looks you over. "You saw too much on the Lantern. I'm glad to have you and the ship in one place."
      - if: (lantern_fate == 'walked' or lantern_fate == 'lost') and not debt_cleared
        text: '"We hold your debt now. That bolt is the notice."'
      - if: lantern_fate == 'unknown'
        text: She looks you over. "You owe me a wreck. I let you run to see where you'd go."
    note: Captain Rusk pinned your ship, and means to claim the Marguerite when the ice goes.
    choices:
      ask_about_sleepers:
        label: Face her, in front of Berit, and ask what becomes of the Sleepers
        text: |
          "They're cargo until they're warm. I'll warm them all inside a year, and they'll work it off in the
          yards, twelve years each. Any who refuse go back in the cot." She points at Sister. "Her way, ninety die
          in the queue. Ask her. I never lie."

          "Ninety-two," Sister says.
        test:
          task: Find the weak place in Rusk's case
          skill: psychology
          situation: [manipulation]
          success:
            text: |
              "If it's such a good offer, why bring the gun?" {actor} asks. Rusk looks up at the cloud, where her
              own superiors are in orbit. It lasts half a second. She is afraid, and she cannot survive losing
              this ship. Berit, in the doorway, has seen it too.
            set: {knows_deadline: true}
            add: {nerve: 1}
          failure:
            label: Berit sees you left without an answer
            text: "{actor} has no answer. Berit is in the doorway, and she was waiting to hear one."
            add: {nerve: -1}
      size_her_up:
        label: Let her talk, and study the machine
        text: |
          She tells Sister the terms. Every Sleeper will be warm inside a year, and will work it off in the yards,
          twelve years each. Sister's way, ninety-two die waiting. Sister does not dispute the figure.
        test:
          task: Find a weakness in the walker or its driver
          skill: [recon, psychology, tactics]
          situation: [read_people]
          success:
            text: |
              {actor} watches the legs. A valve knocks a full second before each step. Higher up, the cab lid
              lifts a finger's width against its seal, and a mouth is pressed to the gap. The driver is terrified
              of being shut in.
            set: {knows_dunnock: true, knows_gait: true}
            note: You learned the walker's step, and saw that Dunnock, its driver, dreads the closed cab.
          failure:
            label: You learn nothing, and will not see it this close again
            text: "{actor} takes one step sideways for a better view. The gun is there before the foot comes down. {actor} keeps still until Rusk has finished."
    goto: a_word_with_berit

  a_word_with_berit:
    steps:
      - branch:
          - if: spared_the_figure
            text: |
              Rusk has noticed Berit. "Have they told you? It's eight thousand years. Everyone you left is dust,
              and so is the place you left them." Berit looks at you. "A bit more," she says.
            add: {nerve: -1}
      - branch:
          - if: informed
            text: Rusk turns back to you. "Thank you for your message," she says, so that it carries. "I'd have missed the girl." Berit goes indoors.
            add: {nerve: -2}
    goto: the_plan

  the_plan:
    text: |
      Rusk nails her claim to the door and walks back into the fog. The walker stays in the yard.

      "A ship with one of her crew awake is no wreck," Sister says. "I've had twenty years of passengers, and now
      I have a galley hand. Get Berit in front of the Receiver of Wreck while the ice holds, and she is master of
      the *Marguerite*. He can free your ship too. But she'll have to speak for herself, and she'll need all the
      nerve you can give her."

      The Receiver sits at Outfall, ninety kilometres down the gorge. The vehicles are in the garage, behind the
      walker. The ice will not last the week. Sister has five minutes before her round.
    note: The Receiver of Wreck at Outfall must see Berit before the ice goes out.
    choices:
      ask_about_guns:
        label: Ask how to live through that gun
        text: |
          "It goes for warmth. I've dressed enough of its work to know. It took a man in the yards because he was
          holding a mug of tea." She shows you how the survivors did it, with snow packed between two coats. "That
          buys a few seconds. Nothing you can carry will hurt it."
        set: {knows_heat: true}
      ask_about_ninety:
        label: Ask about GANYMEDE's yards, for something to use against Rusk
        text: |
          "I've nursed two dozen people out of them." She unlocks a drawer and gives you the notes. Crushed hands,
          burnt lungs. "And I've opened a hundred cots that stopped. I don't know which is worse. I truly don't.
          But Rusk won't want those read aloud."
        give: [case_notes]
    goto: first_evening
