# A line that starts with # is a note to yourself. Indent with spaces, two at a time.
format: 1
id: my_adventure
title: My Adventure
summary: The great Madame Orlo is missing, the house is full, and you know all her lines.
rules: none
include: rules.yaml             # the name, the pronouns and the stats are in that file
start: stage_door               # the first scene

vars:                           # what the story remembers
  knows_why: false

journal:                        # the player can open it at any time. An entry appears once its `if` is true
  orlo:
    kind: person
    name: Madame Orlo
    text: "The star. Tonight is her farewell. {knows_why: She has begun to lose her lines.}"

achievements:                   # kept from game to game
  prompter: {name: Word Perfect, description: Get Madame Orlo through the last act.}

scenes:
  stage_door:
    title: The Stage Door
    text: |
      For three years you have been understudy to Madame Orlo, who has never had so much as a cold. Tonight is her
      farewell. It is ten minutes to curtain, and nobody can find her.

      The manager holds a wet brush over the poster. He has been paying you all this time, and he has to ask.
    call: introductions
    goto: wings

  wings:
    title: The Wings
    text: |
      "{name}," he says, painting it. "Can {you.they} do it?" He is asking the fireman.
    choices:
      boast:
        label: '"Better than she can."'     # text that starts with " or { goes in quotes of the other kind
        text: The fireman takes off his helmet.
        add: {bold: 20%, frank: 20%}
        goto: wardrobe
      soothe:
        label: '"She will turn up. Let me look."'
        text: You have always known where she goes. It is most of the job.
        add: {bold: -20%, frank: -20%}
        goto: wardrobe

  wardrobe:
    title: The Wardrobe
    text: |
      You go down for the crown. It is behind the winter cloaks, and Madame Orlo is under it, sitting on a hamper.

      "I am not here," she says, in a voice that reaches the gallery.
    choices:                    # this menu comes back until a choice leaves the scene
      sit:
        label: Sit down beside her
        once: true
        text: |
          After a while she says, "What comes after 'The snow is on the orchard'?"

          She has said it every night for nine years. You tell her. She nods, as if it were quite a good line.
        set: {knows_why: true}
        add: {frank: -20%}
      whisper:
        label: Offer to feed her the lines from under the throne
        if: knows_why           # hidden until this is true
        needs: is_tactful       # shown, but it cannot be picked until this is true
        why: She would hear the pity in it.
        achieve: [prompter]
        end: under_the_throne
      crown:
        label: Ask her for the crown
        text: She takes out the pins herself, one at a time.
        add: {bold: 20%}
        goto: stage

  stage:
    title: The Stage
    text:
      - "Nine hundred people see that you are somebody else. You {is_bold: let them look|look for the exit}."
      - if: knows_why
        text: Somebody in a winter cloak has slipped into the back row.
    choices:
      own_way:
        label: Play the queen as you have always thought she should be played
        needs: is_bold
        why: Your knees will not hear of it.
        end: a_new_queen
      her_way:
        label: Play it her way, breath for breath
        end: a_fair_copy

endings:
  under_the_throne:
    title: Under the Throne
    text: |
      You spend three hours folded like a deckchair. She needs you twice. At the ninth curtain call she drops a rose,
      and with one heel, not looking, sends it neatly back under the throne.
  a_new_queen:
    title: A New Queen
    text: |
      You take the orchard speech fast and angry, and in the hush you hear the fireman drop his helmet. "Who is
      {name}," asks the morning paper, "and where {you.has} {you.they} been?"
  a_fair_copy:
    title: A Fair Copy
    text: |
      You do the pause. You do the hand. By the second act the gallery has forgotten, and for years people will tell
      you that they saw Orlo's last night, and that she was never better.
