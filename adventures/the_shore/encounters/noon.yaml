# People met on the quay at Long Noon.

decks:
  quays:
    cards:
      shadow_bailiff:
        if: port == 'noon'
        once: true
        weight: 2
        text: |
          Your ship has a shadow, and within ten minutes there are thirty people in it: laundresses, mostly, asleep with
          their boots off. Along the edge walks a man with a tape measure. He is agent to Lord Umbraculus Parvenu, who has
          the shade rights of the whole field.

          "Yours by manufacture, ours by situation," he explains. "We generally go halves. I have a christening party that
          would give a thousand for it, cleared."

          One of the laundresses has opened an eye. "It's two hours on the tram to where we live," she says, "and we're on again in three."
        choices:
          shadow_let:
            label: Go halves (you get Cr500)
            text: They go without being told twice. The christening is very pretty, and the baby is named after four virtues and a mine.
            credits: 500
          shadow_pay:
            label: Rent your own shadow, and let them sleep
            cost: 250
            text: He gives you a ticket for it. When you come back, everything aboard that is made of cloth has been washed and ironed, and someone has chalked a friendly sign on the strut.
            add: {with_slate: 1}
          shadow_sign_on:
            label: Sign all thirty on as crew, who may lie where they like
            test:
              skill: [bureaucracy, command, deceive]
              situation: [officialdom]
              success: {text: "{actor} has twelve stokers and a chaplain before he rolls up his tape. They have a whip-round for their articles, which will work on any ship.", credits: 150, add: {with_slate: 1}}
              failure: {text: He is delighted. There is a landing tax on crew., credits: -450}

      heiress_asks:
        if: port == 'noon'
        once: true
        weight: 2
        text:
          - |
            A girl of eight is waiting at your ramp, under a parasol held by a footman. She is Miss Minima Posthuma Quillibet,
            and on her birthday she was given the Twelfth Gallery at Hush.

            "I've drawn it," she says. It has a pond. "Nobody will tell me if it's like. You go to places, so I'll give you
            six hundred to say. I have to sign something about it on Tuesday."

            The footman, over her head, is very slightly shaking his.
          - {if: crew.echo, text: 'Echo holds the drawing close to her face. "What''s the yellow thing?" she asks, and is told that it is the sun.'}
        choices:
          heiress_flatter:
            label: Tell her that it is very like (you get Cr600)
            text: '"I thought it would be," she says. She is going to sign in joined-up writing. The footman pays you, and looks at his glove afterwards.'
            credits: 600
            add: {with_umbral: 1}
          heiress_truth:
            label: Borrow the black crayon, and put it right
            text: It takes most of the crayon. She asks where the children go when it is cold, and you show her. She is removed, roaring, before she has paid. On Tuesday she bites a solicitor, and the paper is not signed.
            tick: {umbral: -1}
            add: {with_umbral: -1}
