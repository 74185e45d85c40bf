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
            A footman holds a parasol over your ramp, and under it is Miss Minima Posthuma Ottershaw, who is ninety. She has painted the view from her window every day since she was eight. As the sun does not move, there are thirty thousand of the same picture.

            "Everyone here has to go on meeting me," she says. "You are leaving. I shall pay you six hundred now, so that it can make no difference, and you will tell me whether I am any good."

            She is not. But in one, near the bottom of the pile, somebody jogged her arm, and there is a streak across the sky that makes your heart turn over.
          - {if: crew.echo, text: 'Echo has gone over several with her fingers. "They''re very *level*," she says.'}
        credits: 600
        choices:
          heiress_flatter:
            label: Tell her that she is
            text: '"Yes," she says. "That is what they say." She has the footman put them back in order, and asks him what there is for lunch.'
          heiress_truth:
            label: Tell her that she is not
            text: She breathes out for a long time. "Then I needn't," she says. That afternoon she is seen on the tram, going to find out what is behind the house.
          heiress_streak:
            label: Show her the one with the streak
            text: '"That was Gerald," she says. "He came up behind me. I sent him away for it." She looks until the footman has to change arms. "Sixty-six years ago. And that is the good one?"'
