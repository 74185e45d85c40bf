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

      match_boy:
        once: true
        if: port == 'hush'
        text: |
          A boy of twelve or so pulls you into a niche behind the cistern. He has a girl with him, and Cr300 in a jar,
          and he has heard that spacers keep a match in the hem of the coat.

          "Only one," the girl says. "We're going to be married. We only want to know."

          There is one, as it happens. If they are caught it will be a whipping for them and a fine for you.
        choices:
          match_strike:
            label: Take the jar, and strike it
            text: |
              Two grey, downy, squinting children. They stare until it burns your fingers.

              "Is that all it is?" he says. "It's just the front of you."
            test:
              task: Get the smell of it away before anyone comes
              skill: [sneaking, chemistry, survival]
              success: {text: 'You flap your coat until it is gone. "I liked it," the girl says, much later, from down the passage.', credits: 300}
              failure: {text: 'A warden has smelt it from two floors down. She takes the jar, and Cr300 more, and the children by the ears.', credits: -300}
          match_describe:
            label: Keep the match, feel their faces, and tell each what the other looks like
            text: You make them both very handsome. They go off holding hands, a little shy of each other, and he comes back to ask what brown is.
