# People met on the field at Tollgate.

decks:
  quays:
    cards:
      stone_lost:
        if: port == 'tollgate'
        once: true
        text:
          - |
            A junior clerk is on his hands and knees beside your berth. His name is Wick. He put down his stone to
            tie a lace, and he is on a plain made entirely of stones.

            "It's grey," he says. "About so big. There's a number underneath." Loss of a stone means going down a
            grade, and he is Grade Nine. He is to be married on Saturday, on the strength of the house.
          - {if: crew.tull, text: 'Tull''s hand has gone to his own pocket. "One in four million," he says, and kneels down.'}
        choices:
          stone_search:
            label: Help him to look
            test:
              skill: [recon, research, survival]
              situation: [patience]
              success:
                text: "{actor} looks for the only one with ink on it. Wick is in Fuel Duty, and it turns out that you have been overcharged."
                credits: 400
              failure:
                text: You turn over stones until dark. When he stands up to thank you, it falls out of his turn-up.
                add: {days: -1}
          stone_forge:
            label: Have the chandler cut his number on another
            cost: 100
            text: He weighs it in his palm. "It's a nicer one," he says wretchedly. Next morning there is a slice of wedding cake on your ramp, four days early, standing on a drum of fuel.
            add: {fuel: 1}
          stone_leave: {label: Step round him, text: When you look back he has begun putting the ones that he has tried in a row.}

      survey_of_wind:
        if: port == 'tollgate'
        once: true
        text:
          - |
            Miss Crane, of Umbral, needs a witness to a thermometer. The Grade Nine terrace has applied to have its heat turned down, for the rebate, and she may allow it only if the houses are warm.

            They are twenty-four degrees. Every tenant is in shirtsleeves, fanning himself, and every oven door is open. Their spokesman, Mr Oddie, takes you aside. They have voted. Three cold winters will buy the freehold, and then no one can turn them out.

            "They're burning the banisters," Miss Crane says, in your other ear. "It's six degrees in here on other days. I did a street like this before, and I went to the funerals."
          - {if: crew.edda, text: '"Two of these will not see three winters," says Edda. "I expect that they voted for it too."'}
        choices:
          survey_sign:
            label: Witness the reading, as the tenants ask (the Slate will approve, and Umbral's cuts go forward)
            text: They cheer, and run to put out the ovens. Miss Crane goes from door to door with her own mufflers, and has three.
            add: {with_slate: 1}
            tick: {umbral: 1}
          survey_drawer:
            label: Come back at midnight with Miss Crane, and witness that (Umbral will approve, and the Slate will not)
            text: The application fails. The pipes knock and grow warm, and Mr Oddie stands in his rented doorway with the heat coming out round him. "I'm fifty-eight," he says. "I'd have liked to be asked."
            add: {with_umbral: 1, with_slate: -1}

      cookhouse:
        if: port == 'tollgate' and lantern_dead
        once: true
        weight: 4
        text:
          - |
            Your berth is by the wire of the transit camp, where the Lantern's people have been in transit for a
            year. Mira Holt, who used to govern them, is outside the cookhouse scraping a pan.
          - if: lantern_betrayed
            text: |
              "I know what you got for us," she says. "I divided it by the huts, one night. I don't want to talk
              about it. The flour has been stopped, over a form, and I'd take money from anyone."
          - if: not lantern_betrayed
            text: |
              "You stayed to the end," she says, "so I'm sorry to ask. The flour has been stopped. We can't be fed
              as transients after twelve months, and we can't be residents without an address."
        choices:
          cookhouse_pay:
            label: Buy a month's flour
            cost: 700
            text: "{lantern_betrayed: She writes you a receipt, and under *For* she puts *Flour*, and underlines it so that it cannot be taken for anything else.|She makes you stay and eat some of it. The huts have heard by evening, and so has the Slate.}"
            add: {with_slate: "if(lantern_betrayed, 0, 1)"}
          cookhouse_address:
            label: Paint street names on the huts, and take the form back
            test:
              skill: [bureaucracy, deceive, command]
              situation: [officialdom]
              hindrance: lantern_betrayed
              hindrance_label: the camp will not back you
              success: {text: "The clerk can find no rule against it. Holt names the rows after the decks. She stands for some time at the corner of Garden Street, and then goes in to light the ovens.", add: {with_slate: 1}}
              failure: {label: You are fined, text: "It is ruled to be an unlicensed town. You pay the fine, and the flour is released as evidence.", credits: -500}
          cookhouse_pass: {label: Tell her that you have nothing to spare, text: "She nods, and goes on with the pan."}
