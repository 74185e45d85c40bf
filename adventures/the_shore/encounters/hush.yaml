# People met on the stairs at Hush.

decks:
  quays:
    cards:
      widow_walk:
        once: true
        if: port == 'hush'
        text: |
          Somebody has followed you from the curtain, stopping when you stop.

          "I beg your pardon," she says. "It's the left heel. My husband came down on it just like that." He has been
          dead for two years. She has Cr400, and she would like you to take off your bell, come along the Sixth at
          the end of the shift, and go past her door. You need not come in.
        choices:
          widow_pass:
            label: Walk past her door (you get Cr400)
            text: |
              As you come near, a pan is moved on to the heat. You go by. Behind you the door opens, and stays open
              all the time it takes you to reach the stairs. The money is in your bell when you go back for it.
            credits: 400
          widow_enter:
            label: Walk to her door, go in, and tell her your own name
            text: |
              "No," she says. "No, of course." But there are two chops, so you sit. She tells you he was mean about
              money and ate with his mouth open, which she has had nobody to say to. You sleep in his chair, better
              than you have for weeks.
            rest: true
          widow_decline:
            label: Say that you would rather not
            text: She quite understands. You go on down, trying to walk like somebody else.

      match_couple:
        once: true
        if: port == 'hush'
        text: |
          A very old man pulls you into a niche behind the cistern. He has his wife with him, and Cr300 in a jar,
          and he has heard that spacers keep a match in the hem of the coat.

          "Sixty years on Thursday," he says, "and I should like a look at her." She waits until he is busy with the lid, and finds your ear. "He thinks I'm a beauty. I told him so when we met. Say it's damp."

          There is one, as it happens, and it is dry.
        choices:
          match_strike:
            label: Strike it (you get Cr300)
            text: |
              Two grey, downy, squinting faces. A burn has taken half of hers, long ago. They stare until it reaches your fingers.

              "Is that all it is?" he says. "It's just the front of you. I knew all that." She hits him with the jar.
            credits: 300
          match_describe:
            label: Tell him that it is damp, and that you saw her by the dock lamp and she is lovely
            text: '"I thought so," he says. When she has gone ahead he keeps you back. "It''s the left side, isn''t it? I''ve got hands. I only wanted her to see me not mind."'
